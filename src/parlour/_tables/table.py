"""One table: a log in the store, and in memory the state that it adds up to.

An entry is stored first, then folded into the state, and only then do the subscribers hear of it.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import NamedTuple, TypeVar

import orjson

from parlour._core.definition import UnknownRevision
from parlour._core.refusals import Refusal, refusal
from parlour._store.contract import Conflict, StoreError, Unavailable
from parlour._tables import limits
from parlour._tables.log_shares import LogShares
from parlour._tables.services import TableServices, log, warn_now_and_then
from parlour._tables.state.entries import Entry
from parlour._tables.state.match import Match
from parlour._tables.state.room import Room
from parlour._tables.state.stored_room import copy_of, room_entry
from parlour._tables.state.table_state import (
    AbsentGame,
    Change,
    ChangedGame,
    TableState,
    Timing,
    finished_matches,
)

T = TypeVar("T")

PREFIX = "table/"
_MOST_CONFLICTS = 100


class Update(NamedTuple):
    """What a subscriber is told once an entry is stored and the state has taken it in."""

    entry: Entry
    new_version: bool
    timing_before: Timing
    timing_changed: bool
    #: False for another process's entry.
    written_here: bool


class Table:
    def __init__(self, services: TableServices, code: str, entries: list[bytes]) -> None:
        self.services = services
        self.code = code
        self.log = PREFIX + code
        self.length = len(entries)
        self.state = TableState.from_entries([orjson.loads(each) for each in entries])
        self.used_at = monotonic()
        #: Whether the store may hold entries that memory lacks.
        self.stale = False
        #: The log holds an entry that this server cannot take in.
        self.unreadable = False
        #: It has left memory, and may have been loaded again as another object.
        self.unloaded = False
        #: Held by the extensions' work after a start or an end, which is done in that order.
        self.following_up = asyncio.Lock()
        #: The entry of the last append that failed, which may have landed all the same.
        self._unconfirmed: bytes | None = None
        self._bytes = sum(map(len, entries))
        self._shares = LogShares()
        self._lock = asyncio.Lock()
        self._waiters: set[asyncio.Future[None]] = set()
        self._subscribers: list[Callable[[Update], None]] = []

    @property
    def in_use(self) -> bool:
        return self._lock.locked() or self.following_up.locked() or bool(self._waiters)

    def touch(self) -> None:
        """Count it as used just now, so that it stays in memory."""
        self.used_at = monotonic()

    def subscribe(self, subscriber: Callable[[Update], None]) -> None:
        """It is called for every new entry, after those who subscribed before it."""
        self._subscribers.append(subscriber)

    async def commit(self, decide: Callable[[TableState], Change | None]) -> None:
        """Store the change that `decide` makes of the state, if it makes one.

        `decide` only reads, and runs again whenever another process got there first.
        """
        if self.unloaded:
            raise refusal("tables", "store_away")
        async with self._lock:
            if self.stale:
                await self._catch_up()
            for _ in range(_MOST_CONFLICTS):
                try:
                    change = decide(self.state)
                except Refusal:
                    # The refusal may rest on an old state.
                    if await self._catch_up():
                        continue
                    raise
                if change is None or await self._append(change):
                    return
                await self._catch_up()
            raise refusal("tables", "store_away")

    async def change_room(self, edit: Callable[[Room], T]) -> T:
        """Store the room as `edit` leaves a copy of it, and give what `edit` gave."""
        given: list[T] = []

        def decide(state: TableState) -> Change | None:
            room = copy_of(state.room)
            given.append(edit(room))
            return None if room == state.room else Change(room_entry(room))

        await self.commit(decide)
        return given[-1]

    async def refresh(self, length: int | None = None) -> None:
        """Take in what other processes stored, unless the log is known up to that length."""
        async with self._lock:
            if length is None or length > self.length:
                await self._catch_up()

    async def refresh_if_stale(self) -> None:
        """Find out whether an append that failed has landed all the same."""
        async with self._lock:
            if self.stale:
                with suppress(Unavailable):
                    await self._catch_up()

    async def next_version(self, seconds: float) -> None:
        """Wait for it, but no longer than that."""
        waiter = asyncio.get_running_loop().create_future()
        self._waiters.add(waiter)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await waiter
        finally:
            self._waiters.discard(waiter)

    def wake_waiters(self) -> None:
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(None)

    async def finished_matches(self) -> list[Match]:
        entries = await self.services.store.read(self.log)
        return finished_matches([orjson.loads(each) for each in entries])

    def close_as_unreadable(self) -> None:
        self.unreadable = True

    async def _append(self, change: Change) -> bool:
        """False if another process has taken this place in the log."""
        text, counts, began = orjson.dumps(change.entry), self.services.counts, monotonic()
        is_move = change.entry["t"] == "move"
        most = limits.MOST_TABLE_BYTES_WITH_MOVES if is_move else limits.MOST_TABLE_BYTES
        # A game that is out of time takes no more moves, so it must be able to end.
        if self._bytes + len(text) > most and change.entry["t"] != "time":
            raise refusal("tables", "table_worn_out")
        if not is_move and "result" not in change.entry:
            self._shares.charge(self.state.room, self._bytes, len(text))
        # A failed append may have landed all the same.
        self.stale = True
        try:
            await self.services.store.append(self.log, self.length, text)
        except Conflict:
            return False
        except StoreError as error:
            self._unconfirmed = text
            counts.failed_commits += 1
            warn_now_and_then(error)
            raise
        self.stale = False
        counts.commits += 1
        counts.moves += is_move
        counts.commit_seconds += monotonic() - began
        self._take_in(change, len(text), written_here=True)
        return True

    async def _catch_up(self) -> bool:
        """Tells whether the store had entries that memory lacked."""
        if self.unreadable:
            raise refusal("tables", "table_damaged")
        self.stale = True
        try:
            entries = await self.services.store.read(self.log, self.length)
            for text in entries:
                self._take_in(Change(orjson.loads(text)), len(text), text == self._unconfirmed)
        except Unavailable:
            raise
        except Exception as error:
            self.close_as_unreadable()
            raise unreadable_refusal(self.code, error) from None
        self.stale, self._unconfirmed = False, None
        return bool(entries)

    def _take_in(self, change: Change, size: int, written_here: bool) -> None:
        state = self.state
        version, timing = state.version, state.timing
        state.apply(change)
        self.length += 1
        self._bytes += size
        self.used_at = monotonic()
        update = Update(
            change.entry, state.version > version, timing, state.timing != timing, written_here
        )
        for subscriber in self._subscribers:
            try:
                subscriber(update)
            except Exception:
                # The entry is stored, so its sender and the other subscribers must still hear.
                log.exception("Could not pass on a change at table %s.", self.code)
        if update.new_version or change.entry["t"] == "lobby":
            self.wake_waiters()


def unreadable_refusal(code: str, error: Exception) -> Refusal:
    """Tells the operator why a table's log cannot be read, and gives the refusal for its guests."""
    if isinstance(error, AbsentGame):
        warn_now_and_then(error, f"Table {code} waits for its game, '%s'. Add it with --game FILE.")
        return refusal("tables", "game_absent", game=error.game)
    if isinstance(error, ChangedGame):
        log.warning("Table %s waits for '%s' as it was. %s", code, error.game, error.cause)
        return refusal("tables", "game_changed", game=error.game)
    if isinstance(error, UnknownRevision):
        # The built-in games keep every earlier revision, so this one is from a later release.
        log.warning("Table %s stays closed. %s", code, error)
        return refusal("tables", "table_too_new")
    # Only the kind of error: its text could quote a hand.
    log.warning("Table %s is damaged and stays closed (%s).", code, type(error).__name__)
    return refusal("tables", "table_damaged")
