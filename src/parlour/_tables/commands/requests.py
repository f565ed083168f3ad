"""Requests for somebody's seat, or to be that somebody on a new device, and who may say yes."""

from parlour._core.refusals import refusal
from parlour._tables.commands import credentials, people, seating
from parlour._tables.limits import MOST_DEVICE_REQUESTS
from parlour._tables.state.company import Company
from parlour._tables.state.room import Credential, Person, Request, Room


def ask_for_seat(room: Room, company: Company, asker: Credential, seat: int) -> None:
    """Takes the place of the watcher's earlier request. The host need not ask."""
    watcher, owner = room.by_id(asker.person), seating.occupant(room, seat)
    if watcher is None:
        raise refusal("tables", "players_only")
    if watcher.seat is not None:
        raise refusal("tables", "already_seated")
    if not any(is_asked_by(each, asker) and each.target == owner.id for each in room.requests):
        seating.withdraw_request(room, watcher)
        room.requests.append(request := Request(room.new_serial(), "seat", watcher.id, owner.id))
        if may_answer(room, company, request, asker):
            grant(room, request)


def ask_to_be(room: Room, credential: Credential, person: Person) -> Request:
    """Of too many such requests the oldest goes, so that none can block the door."""
    waiting = [each.asker for each in room.requests if each.kind == "device"]
    if len(waiting) >= MOST_DEVICE_REQUESTS:
        credentials.revoke(room, lambda each: each.id == waiting[0])
    room.requests.append(request := Request(room.new_serial(), "device", credential.id, person.id))
    return request


def answer(room: Room, company: Company, by: Credential, request_id: int, agree: bool) -> None:
    """Whoever asked can only say no, which withdraws it."""
    request = next((each for each in room.requests if each.id == request_id), None)
    if request is None:
        raise refusal("tables", "no_request")
    withdraws = is_asked_by(request, by) and not agree
    if not withdraws and not may_answer(room, company, request, by):
        raise refusal("tables", "not_yours_to_answer")
    if agree:
        grant(room, request)
    elif request.kind == "device":
        credentials.revoke(room, lambda each: each.id == request.asker)
    else:
        room.requests.remove(request)
        if not withdraws:
            owner = seating.find(room, request.target)
            room.notify(seating.find(room, request.asker), "seat_declined", owner.name)


def grant(room: Room, request: Request) -> None:
    room.requests.remove(request)
    target = seating.find(room, request.target)
    if request.kind == "seat":
        people.hand_over(room, target, seating.find(room, request.asker))
    else:
        credential = next(each for each in room.credentials if each.id == request.asker)
        credentials.attach(room, credential, target)


def may_answer(room: Room, company: Company, request: Request, credential: Credential) -> bool:
    """The person whom it is about; or the host; or without either, any player of a game."""
    target = seating.find(room, request.target)
    if credential.person == target.id:
        return True
    # A new device would see their hand and their songs, so while they are here they alone decide.
    if request.kind == "device" and target.id in company.people:
        return False
    if room.manages(credential):
        return True
    # A hall seats any stranger at any time, and its players are each other's rivals.
    if room.tournament:
        return False
    player = room.by_id(credential.person)
    is_player = player is not None and player.seat is not None
    return is_player and not company.manager_online and _cannot_answer(room, company, target)


def granted_in(room: Room, company: Company, request: Request) -> float | None:
    """The seconds until all who could answer are gone; None while one is here, or with a lock."""
    target = seating.find(room, request.target)
    could_answer = {target.id, *(each.id for each in room.seated())}
    if room.locked or company.manager_online or not could_answer.isdisjoint(company.people):
        return None
    # A program needs no connection, so no wait shows that it is gone.
    if not _cannot_answer(room, company, target) and target.id not in company.absent_for:
        return None
    awaited = {*could_answer, room.deputy}
    absences = [seconds for each, seconds in company.absent_for.items() if each in awaited]
    if company.host_absent_for is not None:
        absences.append(company.host_absent_for)
    return max(0.0, company.pace.host_grace - min(absences, default=company.pace.host_grace))


def unanswerable(room: Room, company: Company) -> Request | None:
    """The first request that waits only for people who are gone."""
    for request in room.requests:
        if asker_is_here(company, request) and granted_in(room, company, request) == 0:
            return request
    return None


def asker_is_here(company: Company, request: Request) -> bool:
    return request.asker in (company.people if request.kind == "seat" else company.credentials)


def is_asked_by(request: Request, credential: Credential) -> bool:
    return request.asker == (credential.person if request.kind == "seat" else credential.id)


def _cannot_answer(room: Room, company: Company, target: Person) -> bool:
    """The bots at a program's table are that program's to give away."""
    return company.is_away(target) or (target.bot is not None and not room.hosted_by_program)
