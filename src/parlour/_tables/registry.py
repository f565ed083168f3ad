"""All the tables: it opens them, loads them on demand, and lets idle ones leave memory."""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from time import monotonic

import orjson

from parlour._core.refusals import Refusal, refusal
from parlour._games import definition_of
from parlour._store.contract import Conflict, Damaged, Unavailable
from parlour._tables import limits
from parlour._tables.commands import credentials, halls, settings
from parlour._tables.extension import Extension
from parlour._tables.live_table import LiveTable
from parlour._tables.services import TableServices, log
from parlour._tables.state.room import Room
from parlour._tables.state.stored_room import room_entry
from parlour._tables.store_watch import watch_store
from parlour._tables.table import PREFIX, unreadable_refusal

#: No vowels, so that no code is a word, and no digits to take for letters.
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_SHORTEST_CODE, _LONGEST_CODE = 5, 7
_MEASURE_EVERY = 60
_HOUR = 3600


class Tables:
    def __init__(
        self, services: TableServices, extensions: Sequence[Extension] = (), limited: bool = True
    ) -> None:
        """`limited`: whether the number of tables has a limit."""
        self.services = services
        self.in_memory: dict[str, LiveTable] = {}
        self._store = services.store
        self._extensions = list(extensions)
        self._limited = limited
        self._loading: dict[str, asyncio.Future[LiveTable | None]] = {}

    def extend(self, *extensions: Extension) -> None:
        """Before `open`, for extensions that need these tables themselves."""
        self._extensions += extensions

    async def open(self) -> None:
        self._store.listen(self)
        # Damage to the file must not keep the sound tables closed.
        with suppress(Damaged):
            await self._measure_store()
        self.services.spawn(self._sweep_regularly())
        self.services.spawn(self._resume())
        self.services.spawn(watch_store(self.services, self._show_tables))

    def stop(self) -> None:
        """Answer the long polls, and start nothing new."""
        self.services.closing = True
        for table in self.in_memory.values():
            table.autoplay.plan()
            table.wake_waiters()

    async def close(self) -> None:
        self.stop()
        await self.services.close()

    async def create(
        self,
        game: object,
        players: object,
        house_rules: Mapping[str, object],
        by_program: bool,
        as_hall: bool = False,
    ) -> tuple[LiveTable, str]:
        """A new table, and its host's token."""
        definition = definition_of(game)
        most_seats = definition.player_counts[-1] if players is None else players
        room = Room(
            game=definition.name,
            most_seats=definition.checked_players(most_seats),
            house_rules={},
            hosted_by_program=by_program,
        )
        settings.set_house_rules(room, house_rules)
        if as_hall:
            halls.make_hall(room)
        token = credentials.issue_manager(room)
        return await self.add(room), token

    async def add(self, room: Room) -> LiveTable:
        """A new table with this room, under a free code."""
        self.require_room()
        entry = orjson.dumps(room_entry(room))
        while True:
            code = self.new_code()
            with suppress(Conflict):
                await self._store.append(PREFIX + code, 0, entry)
                break
        self.services.counts.stored_tables += 1
        return await self._admit(LiveTable(self.services, self._extensions, code, [entry]))

    async def create_at(self, code: str, room: Room) -> LiveTable:
        """The table with this code, which is made with this room unless it exists already."""
        while True:
            with suppress(Conflict):
                await self._store.append(PREFIX + code, 0, orjson.dumps(room_entry(room)))
                self.services.counts.stored_tables += 1
            # It may share a read that began before the table was there.
            if table := await self.find(code):
                return table

    def new_code(self) -> str:
        """Most likely a free one."""
        return _new_code(self.services.counts.stored_tables)

    def require_room(self) -> None:
        self.services.require_space()
        if self._has_most_tables():
            raise refusal("tables", "too_many_tables")

    async def get(self, code: str) -> LiveTable:
        """The table as the store has it now. The code may be in any letter case."""
        if (table := await self.find(code)) is None:
            raise refusal("tables", "no_table")
        return table

    async def find(self, code: str) -> LiveTable | None:
        if not code.isascii() or not code.isalnum() or len(code) > _LONGEST_CODE:
            return None
        code = code.upper()
        table = self.in_memory.get(code)
        if table is None or table.unreadable:
            if code not in self._loading:
                loading = self._loading[code] = asyncio.ensure_future(self._load(code))
                loading.add_done_callback(lambda _: self._loading.pop(code))
            table = await asyncio.shield(self._loading[code])
        if table:
            table.used_at = monotonic()
            if self._store.shared:
                await table.refresh()
        return table

    async def _load(self, code: str) -> LiveTable | None:
        self.in_memory.pop(code, None)
        try:
            entries = await self._store.read(PREFIX + code)
            table = LiveTable(self.services, self._extensions, code, entries) if entries else None
        except Unavailable:
            raise
        except Exception as error:
            raise unreadable_refusal(code, error) from None
        return table and await self._admit(table)

    async def _admit(self, table: LiveTable) -> LiveTable:
        await table.prepare()
        table = self.in_memory.setdefault(table.code, table)
        table.resume()
        return table

    async def recent(self, most: int, windows: tuple[int, ...]) -> list[LiveTable]:
        """Up to `most` tables: those played at within the first window's seconds, then the next.

        Those of a tournament's rounds are not counted, since their hall sees to them.
        """
        remaining, found = set(await self._store.names(PREFIX)), list[LiveTable]()
        for seconds in windows:
            within = remaining.difference(await self._store.idle(PREFIX, seconds))
            remaining -= within
            for name in sorted(within):
                if len(found) >= most:
                    return found
                with suppress(Refusal):
                    table = await self.get(name.removeprefix(PREFIX))
                    if not table.state.room.round:
                        found.append(table)
        return found

    async def _resume(self) -> None:
        """After a restart, bots play on without waiting for somebody to look."""
        await self.recent(limits.MOST_TABLES_IN_MEMORY // 5, (60, _HOUR))

    # The store calls these three with what other processes do; see its `Listener`.

    def appended(self, log: str, number: int) -> None:
        table = self._table_of(log)
        if table and number >= table.length:
            self.services.spawn(table.refresh(number + 1))

    def published(self, topic: str, message: bytes) -> None:
        if table := self._table_of(topic):
            table.audience.hear(message)

    def missed(self) -> None:
        for table in self.in_memory.values():
            self.services.spawn(table.refresh())
            table.audience.ask_other_processes()

    def _show_tables(self) -> None:
        for table in self.in_memory.values():
            table.audience.show_table()

    def _table_of(self, name: str) -> LiveTable | None:
        return self.in_memory.get(name.removeprefix(PREFIX)) if name.startswith(PREFIX) else None

    async def _sweep_regularly(self) -> None:
        measured_at = monotonic()
        while True:
            await asyncio.sleep(self.services.pace.sweep)
            self.sweep(now := monotonic())
            if now - measured_at > _MEASURE_EVERY:
                measured_at = now
                self.services.spawn(self._measure_store())

    def sweep(self, now: float) -> None:
        idle = self.services.pace.idle
        if len(self.in_memory) > limits.MOST_TABLES_IN_MEMORY:
            idle = min(idle, limits.IDLE_WHEN_CROWDED)
        for table in list(self.in_memory.values()):
            if table.unreadable or (now - table.used_at > idle and not table.in_use):
                self.in_memory.pop(table.code).unloaded = True
            else:
                table.sweep(now)

    def _has_most_tables(self) -> bool:
        return self._limited and self.services.counts.stored_tables >= limits.MOST_TABLES

    async def _measure_store(self) -> None:
        """Count what is stored, and at a limit make room."""
        counts = self.services.counts
        counts.stored_tables = await self._store.count(PREFIX)
        counts.stored_bytes = await self._store.size()
        if self._has_most_tables() or counts.stored_bytes >= limits.MOST_STORED_BYTES:
            forgotten = (await self._store.idle(PREFIX, limits.FORGOTTEN_AFTER))[:500]
            for name in forgotten:
                if self._table_of(name) is None:
                    await self._store.delete(name)
                    counts.stored_tables -= 1
            log.warning("The store is at its limit: %d long-idle tables go.", len(forgotten))


def _new_code(tables: int) -> str:
    # Longer on a crowded server, so that a guess keeps hitting less than once in 10,000.
    lengths = range(_SHORTEST_CODE, _LONGEST_CODE)
    length = next((n for n in lengths if len(LETTERS) ** n > tables * 10_000), _LONGEST_CODE)
    return "".join(secrets.choice(LETTERS) for _ in range(length))
