"""Bots that play for whoever has gone from a round's table, so that no round waits for ever."""

from parlour._tables.live_table import LiveTable
from parlour._tables.state.company import Company
from parlour._tables.state.room import STAND_IN, Person, Room


def call_and_dismiss(
    room: Room, table: LiveTable, in_hall: Company, attended_for: float | None
) -> None:
    """`attended_for`: the seconds for which some phone has been connected without a break, or None.

    Only that time counts. Or a room whose network was down would find its games played by bots.
    """
    company, pace = table.attendance.company(), table.services.pace

    def has_gone(person: Person) -> bool:
        if person.id in company.people or attended_for is None:
            return False
        patience = pace.away if in_hall.is_gone(person) else pace.host_grace
        return min(company.absent_for.get(person.id, 0), attended_for) >= patience

    for person in room.seated():
        if person.stand_in_until_back and (person.id in company.people or not person.stand_in):
            person.stand_in, person.stand_in_until_back = None, False
        elif not person.playing_bot and person.seat in table.state.to_move and has_gone(person):
            person.stand_in, person.stand_in_until_back = STAND_IN, True
