"""Who has which seat. Like the other edits of a room, these change a copy that is then stored."""

from parlour._core.refusals import refusal
from parlour._tables.commands import presets, teams
from parlour._tables.commands.names import keep_colours_apart
from parlour._tables.state.company import Company
from parlour._tables.state.room import Person, Room


def find(room: Room, person: int) -> Person:
    if (found := room.by_id(person)) is None:
        raise refusal("tables", "no_person")
    return found


def occupant(room: Room, seat: int) -> Person:
    if (found := room.by_seat(seat)) is None:
        raise refusal("tables", "no_person")
    return found


def has_free_seat(room: Room) -> bool:
    return len(room.seated()) < room.most_seats


def sit(room: Room, person: Person) -> None:
    if person.seat is None:
        if not has_free_seat(room):
            if room.tournament:
                raise refusal("tables", "tournament_full", most=room.most_seats)
            raise refusal("tables", "table_full")
        _take_seat(room, person, len(room.seated()))
        settle(room)


def put_in_seat(room: Room, person: Person, seat: int) -> None:
    """In somebody's place, also in their team. Nobody else moves, so a game may be under way."""
    _take_seat(room, person, seat)
    teams.remember(room)


def settle(room: Room) -> None:
    """In the lobby, after seats or house rules have changed: all that depends on them follows."""
    if room.tournament:
        # A hall's seats are not those of a game.
        return
    presets.follow_head_count(room)
    if regrouped := teams.regrouped(room):
        room.teams = regrouped
        _give_seats_in_order(room, [find(room, each) for each in teams.seat_order(regrouped)])


def withdraw_request(room: Room, watcher: Person) -> None:
    room.requests = [
        each for each in room.requests if not (each.kind == "seat" and each.asker == watcher.id)
    ]


def vacate(room: Room, person: Person) -> None:
    """Leaves a gap in the seats, and ends the requests for this one. A bot goes altogether."""
    person.seat = person.stand_in = None
    for request in list(room.requests):
        if request.kind == "seat" and request.target == person.id:
            room.requests.remove(request)
            room.notify(find(room, request.asker), "seat_declined", person.name)
    if person.bot:
        room.people.remove(person)


def unseat(room: Room, person: Person) -> None:
    """In the lobby: the seats after theirs move up."""
    # A room that was stored without its teams has them only in its seats.
    room.teams = room.teams or teams.as_seated(room)
    _close_up(room, person)
    settle(room)


def send_to_watch(room: Room, company: Company, person: Person) -> None:
    """They go on watching, unless this only makes room for another or is because they are away."""
    makes_room = not has_free_seat(room) and bool(_waiting_for_a_seat(room, company))
    person.prefers_watching = not (makes_room or company.is_away(person))
    unseat(room, person)


def order(room: Room, ids: list[int]) -> None:
    if sorted(ids) != sorted(each.id for each in room.seated()):
        raise refusal("tables", "seats_changed")
    _give_seats_in_order(room, [find(room, each) for each in ids])
    room.teams = teams.as_seated(room)


def fill_seats(room: Room, company: Company) -> None:
    """Seats go to those who are here, then to those who are away, then to bots.

    Among equals, whoever had a seat comes before whoever waited.
    """
    queue = room.seated() + _waiting_for_a_seat(room, company)
    queue.sort(key=lambda each: (each.bot is not None, company.is_away(each)))
    for person in queue[room.most_seats :]:
        _close_up(room, person)
    for person in queue[: room.most_seats]:
        if person.seat is None:
            _take_seat(room, person, len(room.seated()))
    # Only once, or the head counts on the way would split teams that end up complete.
    settle(room)


def line_up(room: Room, company: Company) -> None:
    """Between two games: leavers go, stand-ins end, and whoever is here gets a seat."""
    room.take_back = None
    for person in room.seated():
        if person.left or (person.stand_in and company.is_away(person)):
            _close_up(room, person)
        person.stand_in = None
    fill_seats(room, company)


def follow_chosen_people(room: Room) -> None:
    """A house rule that names a seat, such as who begins, stays with the person who was meant."""
    for option, person_id in room.chosen_people.get(room.game, {}).items():
        person, default = room.by_id(person_id), room.definition.house_rule_values[option][0]
        room.house_rules[option] = default if person is None or person.seat is None else person.seat


def _waiting_for_a_seat(room: Room, company: Company) -> list[Person]:
    return [
        each
        for each in room.people
        if each.seat is None and not each.prefers_watching and not company.is_away(each)
    ]


def _take_seat(room: Room, person: Person, seat: int) -> None:
    person.seat, person.prefers_watching, person.sent_to_watch = seat, False, False
    withdraw_request(room, person)
    keep_colours_apart(room, person)
    follow_chosen_people(room)


def _close_up(room: Room, leaver: Person) -> None:
    vacate(room, leaver)
    _give_seats_in_order(room, room.seated())


def _give_seats_in_order(room: Room, people: list[Person]) -> None:
    for seat, person in enumerate(people):
        person.seat = seat
    follow_chosen_people(room)
