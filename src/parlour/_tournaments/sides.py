"""Who would play the next round, and with whom. People come and go, and a side keeps its line."""

from typing import NamedTuple

from parlour._core.refusals import refusal
from parlour._tables.commands import names, seating
from parlour._tables.state.room import Room
from parlour._tournaments.record import Entrant, Record, Side


class Entry(NamedTuple):
    """A side as it would enter the next round."""

    #: None for one that has yet to play.
    side: int | None
    #: Only those who would play. A pair of one gets a bot.
    people: list[int]


def players(record: Record, room: Room) -> list[int]:
    """In the order of their arrival."""
    seated = (each.id for each in room.seated() if each.is_guest)
    return sorted(each for each in seated if each not in record.missing)


def newcomers(record: Record, room: Room) -> list[int]:
    return [each for each in players(record, room) if record.side_of(each) is None]


def entries(record: Record, room: Room) -> list[Entry]:
    playing, loose = players(record, room), newcomers(record, room)
    found = [
        Entry(side, people)
        for side, each in enumerate(record.sides)
        if (people := [person for person in each.people if person in playing])
    ]
    if not record.pairs:
        return found + [Entry(None, [each]) for each in loose]

    for pair in record.arranged:
        for one, other in (pair, pair[::-1]):
            alone = next((each for each in found if each.people == [one]), None)
            if other in loose and one in loose:
                found.append(Entry(None, [one, other]))
            elif other in loose and alone:
                alone.people.append(other)
            else:
                continue
            loose = [each for each in loose if each not in pair]

    vacant = [each for each in found if _has_vacancy(record, room, each)][: len(loose)]
    # Two who come together stay together, unless parting them saves a bot.
    if vacant and (len(loose) - len(vacant)) % 2:
        vacant.pop()
    for each in vacant:
        each.people.append(loose.pop(0))
    return found + [Entry(None, loose[first : first + 2]) for first in range(0, len(loose), 2)]


def enrol(record: Record, room: Room, entry: Entry) -> int:
    """Notes in the record that they play, and gives their side's id."""
    for person in (seating.find(room, each) for each in entry.people):
        record.entrants[person.id] = Entrant(person.name, person.face, person.colour)
        record.namesakes.pop(person.id, None)
    if entry.side is None:
        record.sides.append(Side(list(entry.people)))
        return len(record.sides) - 1
    side = record.sides[entry.side]
    if any(each not in side.people for each in entry.people):
        played = [record.namesakes.pop(each, each) for each in side.people]
        everyone = dict.fromkeys([*side.former, *played])
        side.former = [each for each in everyone if each not in entry.people]
        side.people = list(entry.people)
    return entry.side


def arrange(record: Record, room: Room, pairs: list[tuple[int, int]]) -> None:
    named, playing = [each for pair in pairs for each in pair], players(record, room)
    if len(set(named)) < len(named):
        raise refusal("tables", "bad_field", field="pairs")
    for pair in pairs:
        people = [seating.find(room, each) for each in pair]
        sides = {record.side_of(each) for each in pair} - {None}
        for side in (each for each in sides if each is not None):
            parted = [each for each in record.sides[side].people if each not in pair]
            if len(sides) > 1 or any(each in playing for each in parted):
                name = next(each.name for each in people if each.id in record.sides[side].people)
                raise refusal("tables", "pairs_fixed", name=name)
    record.arranged = pairs


def follow_room(record: Record, room: Room) -> None:
    """Takes in new names and looks. Who joins again under their name carries on their line."""
    _release_lines(record, room)
    for person in room.people:
        if person.is_guest and record.side_of(person.id) is None:
            _carry_on(record, room, person.id, person.name)
        if person.id in record.entrants or record.side_of(person.id) is not None:
            record.entrants[person.id] = Entrant(person.name, person.face, person.colour)
    record.missing = [each for each in record.missing if room.by_id(each)]


def _carry_on(record: Record, room: Room, person: int, name: str) -> None:
    for side in record.sides:
        for place, earlier in enumerate(side.people):
            if not room.by_id(earlier) and names.read_alike(record.entrants[earlier].name, name):
                side.people[place], record.namesakes[person] = person, earlier
                return


def _release_lines(record: Record, room: Room) -> None:
    """Or anyone could take a leaver's name for a moment, and keep the points under their own."""
    for namesake, leaver in list(record.namesakes.items()):
        person = room.by_id(namesake)
        if not (person and names.read_alike(person.name, record.entrants[leaver].name)):
            del record.namesakes[namesake]
            for side in record.sides:
                side.people = [leaver if each == namesake else each for each in side.people]


def _has_vacancy(record: Record, room: Room, entry: Entry) -> bool:
    """A partner who only sits out keeps their place."""
    if entry.side is None or len(entry.people) > 1:
        return False
    return sum(room.by_id(each) is not None for each in record.sides[entry.side].people) == 1
