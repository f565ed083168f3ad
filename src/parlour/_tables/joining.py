"""People and bots join a table. A join repeated with the same key happens once."""

from typing import NamedTuple

from parlour._tables import access, seating
from parlour._tables.refusals import refused
from parlour._tables.room import Person, Room, hashed
from parlour._tables.table import Table


class Joined(NamedTuple):
    person: int
    seat: int | None
    token: str


async def join(
    table: Table, key: str | None, name: str, retry_key: str | None, seat: bool | None = None
) -> Joined:
    """`seat` is True to insist on one, False to watch, and None to sit if there is room."""
    name = seating.checked_name(name)

    def edit(room: Room) -> Joined:
        if retry_key and (known := _earlier(room, retry_key)):
            if known.bot or (seat and known.name != name):
                raise refused(422, "key_reused")
            return Joined(known.id, known.seat, seating.token_from(known, retry_key))
        if seat:
            access.require_phase(table, "lobby")
        if room.locked and not (key and room.is_managed_by(key)):
            raise refused(403, "locked")
        person, token = seating.admit(room, name, retry_key)
        if seat or (seat is None and table.phase == "lobby" and seating.has_free_seat(room)):
            seating.sit(room, person)
        if key in room.host_keys and room.by_id(room.host) is None:
            room.host = person.id
        return Joined(person.id, person.seat, token)

    return await table.change_room(edit)


async def add_bot(table: Table, key: str | None, level: str, retry_key: str | None) -> int | None:
    """Gives its seat."""

    def edit(room: Room) -> int | None:
        access.require_host(room, key)
        if retry_key and (known := _earlier(room, retry_key)):
            if known.bot != level:
                raise refused(422, "key_reused")
            return known.seat
        seating.checked_level(level)
        access.require_phase(table, "lobby")
        return seating.add_bot(room, level, retry_key).seat

    return await table.change_room(edit)


def _earlier(room: Room, retry_key: str) -> Person | None:
    receipt = hashed(retry_key)
    return next((each for each in room.people if each.receipt == receipt), None)
