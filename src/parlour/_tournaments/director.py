"""Does whatever a hall's record still calls for: makes the tables, reads their results, and so on.

Every step compares what is stored with what should be. So it may be broken off anywhere, and any
number of processes may take it at once.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import TypeVar
from weakref import WeakKeyDictionary

from parlour._core.refusals import Refusal
from parlour._core.tournament import FinishedTournament
from parlour._store.contract import Damaged
from parlour._tables.commands import deadlines, starting
from parlour._tables.extension import follow_up
from parlour._tables.live_table import LiveTable
from parlour._tables.registry import Tables
from parlour._tables.services import warn_now_and_then
from parlour._tables.state.room import Room, RoundPlace
from parlour._tables.state.table_state import Change, TableState
from parlour._tables.table import Table
from parlour._tournaments import record as records
from parlour._tournaments import results, round_rooms, sides, stand_ins
from parlour._tournaments.record import Record, RoundGame

T = TypeVar("T")

#: Writes a finished tournament into the score book, once however often it is called.
WriteInBook = Callable[[Table, FinishedTournament], Awaitable[None]]


@dataclass
class _Watch:
    """What is kept in memory for one hall."""

    #: The step that has yet to begin, if there is one.
    waiting: object = None
    #: Since when some player has been connected, by `monotonic`.
    attended_since: float | None = None
    #: The tables that are playing, as the last step found them.
    tables: list[LiveTable] = field(default_factory=list)


class Director:
    def __init__(self, tables: Tables, write_in_book: WriteInBook) -> None:
        self._tables = tables
        self._write_in_book = write_in_book
        self._watches: WeakKeyDictionary[Table, _Watch] = WeakKeyDictionary()

    def wake(self, hall: LiveTable) -> None:
        """Have a step taken soon. Many calls make one step."""
        watch = self._watches.setdefault(hall, _Watch())
        _note_attendance(hall, watch)

        async def step() -> None:
            if watch.waiting is step:
                watch.waiting = None
            try:
                if hall.state.room.tournament and not hall.unloaded:
                    await self._step(hall, watch)
            except Refusal as cause:
                # The next sweep tries again.
                warn_now_and_then(cause, f"The tournament at {hall.code} waits. %s")

        if watch.waiting is None and not hall.services.closing:
            watch.waiting = step
            follow_up(hall, step)

    async def book(self, hall: Table) -> None:
        """Write the tournament into the score book, if it is over and not yet there."""
        record = records.read(hall)
        if record.phase == "over" and not record.booked:
            await self._write_in_book(hall, results.finished(record))

            def mark(now: Record) -> None:
                now.booked |= now.id == record.id

            await records.change(hall, mark)

    async def _step(self, hall: LiveTable, watch: _Watch) -> None:
        record = records.read(hall)
        if record.phase == "playing":
            await self._run_round(hall, record, watch)
        else:
            # Their end screens may still be open on a device that has since been dropped.
            watch.tables = []
            for table in filter(None, map(self._tables.in_memory.get, records.round_tables(hall))):
                await follow_hall(table, hall)
        await records.change(hall, lambda now: _follow_people(now, hall))
        await hall.change_room(lambda room: _show_rules_in_force(room, hall))
        await self.book(hall)

    async def _run_round(self, hall: LiveTable, record: Record, watch: _Watch) -> None:
        number, current = len(record.rounds), record.rounds[-1]
        places = [
            RoundPlace(hall.code, record.id, number, table + 1)
            for table in range(len(current.games))
        ]
        if not current.opened:
            made = await _all([self._open(hall, record, place) for place in places])
            await records.change(hall, lambda now: self._note_opening(now, record, made))
            return
        found = await _all([self._tend(hall, record, place, watch) for place in places])
        watch.tables = [each for each in found if isinstance(each, LiveTable)]

        def take_results(now: Record) -> None:
            for place, table in zip(places, found, strict=True):
                if (game := _game_at(now, place)) and not game.is_done:
                    if table is None:
                        game.lost = True
                    elif isinstance(table, LiveTable):
                        results.take(now, game, table.state)
            _follow_people(now, hall)

        await records.change(hall, take_results)

    async def _open(self, hall: LiveTable, record: Record, place: RoundPlace) -> bool:
        """Makes the table unless it is there. False if its code is another table's."""
        current = record.rounds[-1]
        game = current.games[place.table - 1]
        room = round_rooms.new_room(hall, record, game, place)
        round_rooms.follow_hall(room, hall, hall.attendance.company())
        try:
            table = await self._tables.create_at(game.code, room)
        except Refusal:
            return False
        if table.state.room.round != place:
            return False

        def start(state: TableState) -> Change | None:
            return None if state.match else starting.start_change(state.room, {}, current.deadline)

        await table.commit(start)
        return True

    def _note_opening(self, record: Record, tried: Record, made: list[bool]) -> None:
        if not record.rounds or (current := record.rounds[-1]).games != tried.rounds[-1].games:
            # Another process has been quicker.
            return
        current.opened |= all(made)
        for game, is_made in zip(current.games, made, strict=True):
            if not (is_made or current.opened):
                game.code = self._tables.new_code()

    async def _tend(
        self, hall: LiveTable, record: Record, place: RoundPlace, watch: _Watch
    ) -> LiveTable | Exception | None:
        """Gives the table; None if it is lost; or what keeps it closed for now."""
        current = record.rounds[-1]
        game = current.games[place.table - 1]
        try:
            if game.is_done:
                if table := self._tables.in_memory.get(game.code):
                    await follow_hall(table, hall)
                return table
            # Twice, since the first may share a read that began before the table was made.
            table = await self._tables.find(game.code) or await self._tables.find(game.code)
            if table is None or table.state.room.round != place or table.state.match is None:
                return None
            await follow_hall(table, hall)
            if current.cut_short:
                await deadlines.end_on_time(table)
            elif table.state.phase == "playing":
                await _see_to_stand_ins(table, hall, watch)
        except (Refusal, Damaged) as error:
            code = error.code if isinstance(error, Refusal) else "table_damaged"
            is_lost = code == "table_damaged" or (current.cut_short and code != "store_away")
            return None if is_lost else error
        return table


async def follow_hall(table: LiveTable, hall: Table) -> None:
    place = table.state.room.round
    if place and place.hall == hall.code:
        company = table.attendance.company
        await table.change_room(lambda room: round_rooms.follow_hall(room, hall, company()))


async def _see_to_stand_ins(table: LiveTable, hall: LiveTable, watch: _Watch) -> None:
    def edit(room: Room) -> None:
        attended_for = None if watch.attended_since is None else monotonic() - watch.attended_since
        stand_ins.call_and_dismiss(room, table, hall.attendance.company(), attended_for)

    await table.change_room(edit)


def _note_attendance(hall: LiveTable, watch: _Watch) -> None:
    """Only players count: a host's laptop stays connected when the room's network is down."""
    online = hall.attendance.company().people
    is_attended = any(each.id in online for each in hall.state.room.seated()) or any(
        table.attendance.present.credentials for table in watch.tables
    )
    watch.attended_since = (watch.attended_since or monotonic()) if is_attended else None


def _follow_people(record: Record, hall: LiveTable) -> None:
    if record.ended_at is None:
        sides.follow_room(record, hall.state.room)
        online = hall.attendance.company().people
        record.missing = [each for each in record.missing if each not in online]


def _show_rules_in_force(room: Room, hall: Table) -> None:
    """A preset may have set a house rule that the tournament decides."""
    if room.tournament:
        room.house_rules |= records.read(hall).lineup.house_rules


def _game_at(record: Record, place: RoundPlace) -> RoundGame | None:
    """None once the hall has moved on."""
    if (record.id, len(record.rounds)) != (place.tournament, place.round):
        return None
    return record.rounds[-1].games[place.table - 1]


async def _all(jobs: list[Awaitable[T]]) -> list[T]:
    """All run to their end, also where one fails, so that none outlives its step."""
    tasks = [asyncio.ensure_future(each) for each in jobs]
    await asyncio.gather(*tasks, return_exceptions=True)
    return [each.result() for each in tasks]
