"""Turning a lobby into a tournament's hall and back. In a hall, to have a seat is to take part."""

from parlour._tables.commands import access, names, seating, settings
from parlour._tables.limits import TOURNAMENT_PEOPLE
from parlour._tables.state.company import Company
from parlour._tables.state.room import Room
from parlour._tables.state.table_state import TableState


def require_possible(state: TableState) -> None:
    settings.tournament_rules(state.room.definition)
    access.require_phase(state, "lobby")


def make_hall(room: Room) -> None:
    """For the room's next tournament. Nobody's seat changes."""
    settings.tournament_rules(room.definition)
    room.tournament_count += 1
    room.tournament, room.most_seats = room.tournament_count, TOURNAMENT_PEOPLE[1]


def open_hall(room: Room) -> None:
    """Bots go, programs watch, since no page takes them to a table, and all who wait take part."""
    make_hall(room)
    for person in [each for each in room.people if not each.is_guest]:
        person.prefers_watching = True
        if person.seat is not None:
            seating.unseat(room, person)
    room.requests = [each for each in room.requests if each.kind != "seat"]
    for person in room.people:
        # Also those whose phone is asleep, who would otherwise have to ask.
        if not person.prefers_watching and seating.has_free_seat(room):
            seating.sit(room, person)


def close_hall(room: Room, company: Company) -> None:
    room.tournament, room.most_seats = None, room.definition.player_counts[-1]
    seating.fill_seats(room, company)
    for person in reversed(room.seated()):
        names.keep_colours_apart(room, person)
