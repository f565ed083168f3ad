"""People come and go, take over a seat, and pass the host's role on."""

from collections.abc import Sequence

from parlour._bots.bot import LEVELS
from parlour._core.refusals import refusal
from parlour._tables.commands import credentials, names, seating
from parlour._tables.limits import MOST_PEOPLE
from parlour._tables.state.company import Company
from parlour._tables.state.room import STAND_IN, Credential, Person, Room


def checked_bot(bot: str, own_bots: Sequence[str] = ()) -> str:
    """A level, or one of these own bots."""
    known = (*LEVELS, *own_bots)
    if bot not in known:
        raise refusal("tables", "unknown_bot", level=repr(bot)[:40], known=", ".join(known))
    return bot


def admit(room: Room, name: str) -> Person:
    """A new watcher, who has no device yet."""
    if len(room.people) >= MOST_PEOPLE:
        raise refusal("tables", "table_full")
    person = Person(room.next_id, name, names.free_face(room), names.free_colour(room))
    room.next_id += 1
    room.people.append(person)
    return person


def leave(room: Room, company: Company, person: Person, in_lobby: bool) -> None:
    room.leavers = [*room.leavers, (person.id, person.name)][-MOST_PEOPLE:]
    if room.host == person.id and _heir(room, company, person) is None:
        # With nobody to take the role, the device that opened the table goes on managing it.
        for each in room.credentials:
            each.tied_to = None
    remove(room, company, person, in_lobby)


def remove(room: Room, company: Company, person: Person, in_lobby: bool) -> None:
    """Their tokens stop working. A game under way goes on, with a bot in their seat."""
    if room.host == person.id:
        heir = _heir(room, company, person)
        room.host, room.deputy = heir.id if heir else None, None
    _forget(room, person)
    if person.seat is not None and not in_lobby:
        person.bot, person.stand_in, person.left = person.playing_bot or STAND_IN, None, True
        return
    seating.unseat(room, person)
    if not person.bot:
        room.people.remove(person)


def hand_over(room: Room, owner: Person, newcomer: Person) -> None:
    """The newcomer plays on in the owner's seat. The owner stays, as a watcher."""
    if newcomer.seat is not None:
        raise refusal("tables", "already_seated")
    if (seat := owner.seat) is None:
        raise refusal("tables", "seats_changed")
    # Or they would be told that their own request for this seat has failed.
    seating.withdraw_request(room, newcomer)
    seating.vacate(room, owner)
    seating.put_in_seat(room, newcomer, seat)
    room.notify(newcomer, "seat_granted", owner.name)
    room.notify(owner, "seat_taken", newcomer.name)
    if room.take_back and room.take_back.by == seat:
        room.take_back = None
    # The public routes promise that a token ends with its seat. One who had left is gone by now.
    if owner.is_program and not owner.left:
        if room.host == owner.id:
            room.host = newcomer.id
        _forget(room, owner)
        room.people.remove(owner)
        room.leavers = [*room.leavers, (owner.id, owner.name)][-MOST_PEOPLE:]


def set_stand_in(
    room: Room, company: Company, asker: Credential, person: Person, level: str | None
) -> None:
    """For oneself and for the host. Any player may also call the usual bot for one who is away."""
    player = room.by_id(asker.person)
    helps_out = player and player.seat is not None and level == STAND_IN and company.is_away(person)
    if not (player is person or room.manages(asker) or helps_out):
        raise refusal("tables", "host_only")
    if person.bot:
        raise refusal("tables", "already_a_bot")
    person.stand_in = None if level is None else checked_bot(level)
    person.stand_in_until_back = room.round is not None and player is not person


def pass_host(room: Room, giver: Credential, heir: Person) -> None:
    if heir.bot:
        raise refusal("tables", "bot_cannot_host")
    if not room.hosts(giver) and any(map(room.hosts, room.credentials)):
        # A deputy passes on only what they have, so the host can still come back.
        room.deputy = heir.id
    else:
        credentials.revoke(room, lambda each: each.manages)
        room.host, room.deputy = heir.id, None


def _forget(room: Room, person: Person) -> None:
    """Ends all that lets a device be this person, and all that they have asked."""
    waiting = {
        each.asker for each in room.requests if each.kind == "device" and each.target == person.id
    }
    credentials.revoke(room, lambda each: each.person == person.id or each.id in waiting)
    seating.withdraw_request(room, person)
    room.notices = [each for each in room.notices if each.person != person.id]
    person.link_hashes, person.idempotency_key_hash = [], None
    if room.deputy == person.id:
        room.deputy = None


def _heir(room: Room, company: Company, host: Person) -> Person | None:
    """The deputy, or else a player who is here, or else the next best."""
    others = [each for each in room.people if each.is_guest and each is not host]
    return min(
        others,
        key=lambda each: (each.id != room.deputy, each.seat is None, each.id not in company.people),
        default=None,
    )
