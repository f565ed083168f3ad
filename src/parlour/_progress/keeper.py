"""The table extension that writes each solo game into the progress of whoever played it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypedDict
from weakref import WeakKeyDictionary

from parlour._core.refusals import Refusal, refusal
from parlour._progress.entries import Mark, kept_game, marks_of, solo_person, took_part
from parlour._progress.storage import ProgressStorage
from parlour._store.contract import Damaged, StoreError
from parlour._tables.extension import Extension, follow_up
from parlour._tables.notes import Note
from parlour._tables.registry import Tables
from parlour._tables.state.match import Match
from parlour._tables.state.viewer import Viewer
from parlour._tables.table import Table


class Claim(TypedDict):
    """Where one person's solo games at a table go. It is stored for good."""

    #: The id of the progress.
    progress: str
    #: The number of the last match that a device spoke for. That match stays with this progress.
    match: int
    #: The matches up to this number have been seen to.
    settled: int


class ShownSolo(TypedDict):
    """`extras.progress` in a table's message, for the person who plays alone."""

    person: int
    #: Why the game is not rated, as far as it has come.
    marks: list[Mark]


#: By a person's id.
CLAIMS = Note[dict[str, Claim]]("progress.claims", {})


class ProgressKeeper(Extension):
    name = "progress"

    def __init__(self, storage: ProgressStorage, as_file: Callable[[Match], str]) -> None:
        """`as_file` gives a finished match as a saved game."""
        self.storage = storage
        self._as_file = as_file
        self._locks: WeakKeyDictionary[Table, asyncio.Lock] = WeakKeyDictionary()

    async def loaded(self, table: Table) -> None:
        # The table may have moved on, and the server stopped, before a game was written.
        if _unsettled(table):
            follow_up(table, lambda: self._settle(table))

    def extra(self, table: Table, viewer: Viewer) -> ShownSolo | None:
        match, person = table.state.match, _solo_person_at(table)
        if match and person is not None and any(each.id == person for each in viewer.people):
            return {"person": person, "marks": marks_of(match)}
        return None

    async def started(self, table: Table, match: Match) -> None:
        # A rematch goes where the last game went, unless a device says otherwise.
        if (claim := CLAIMS.read(table).get(str(solo_person(match)))) is None:
            return
        with suppress(Refusal):
            if not await self.storage.is_erased(claim["progress"]):
                await self.storage.expect(claim["progress"], match.started_at, table.code)

    async def ended(self, table: Table, match: Match) -> None:
        if _unsettled(table):
            await self._settle(table)

    async def claim(self, table: Table, person: int, progress_id: str) -> Match:
        """This person's solo games here go into that progress, also those that have ended.

        Gives the match that the table shows.
        """
        async with self._lock(table):
            if (match := table.state.match) is None or _solo_person_at(table) != person:
                raise refusal("progress", "not_solo")
            await self.storage.begin(progress_id)
            earlier = CLAIMS.read(table).get(str(person))
            is_void = earlier is not None and await self.storage.is_erased(earlier["progress"])
            if earlier and earlier["progress"] != progress_id:
                # Games that ended before this device spoke belong to the one before it.
                await self._write_due(table)

            def claimed(claims: dict[str, Claim]) -> dict[str, Claim]:
                old = claims.get(str(person))
                if old and old["match"] >= match.number and not is_void:
                    return claims
                settled = old["settled"] if old else 0
                new = Claim(progress=progress_id, match=match.number, settled=settled)
                return claims | {str(person): new}

            await CLAIMS.change(table, claimed)
            if (claim := CLAIMS.read(table)[str(person)])["settled"] < match.number:
                await self.storage.expect(claim["progress"], match.started_at, table.code)
            await self._write_due(table)
            return match

    async def collect(self, tables: Tables, progress_id: str) -> None:
        """Write in the finished games that a stopped server still owed this progress."""
        for started_at, code in await self.storage.expected(progress_id):
            # The progress still opens while the store is full, or one of its tables is closed.
            with suppress(Refusal, StoreError):
                if table := await tables.find(code):
                    is_playing = table.state.phase == "playing"
                    await self._settle(table)
                    if is_playing:
                        continue
                await self.storage.stop_expecting(progress_id, started_at, code)

    async def _settle(self, table: Table) -> None:
        async with self._lock(table):
            await self._write_due(table)

    async def _write_due(self, table: Table) -> None:
        last, shown = _last_closed(table), table.state.match
        for person, claim in _unsettled(table).items():
            if shown and shown.number == last == claim["settled"] + 1:
                finished = [shown]
            else:
                # A game that was broken off is not among them.
                finished = await table.finished_matches()
            for match in finished:
                if claim["settled"] < match.number <= last and solo_person(match) == int(person):
                    await self._write(table, match, int(person), claim["progress"])
            await _note_settled(table, person, last)

    async def _write(self, table: Table, match: Match, person: int, progress_id: str) -> None:
        if took_part(match, person):
            # A progress that is full, damaged or erased says so when it is opened.
            with suppress(Refusal, Damaged):
                game = kept_game(table.code, match)
                await self.storage.keep(progress_id, game, self._as_file(match))
        await self.storage.stop_expecting(progress_id, match.started_at, table.code)

    def _lock(self, table: Table) -> asyncio.Lock:
        return self._locks.setdefault(table, asyncio.Lock())


def _solo_person_at(table: Table) -> int | None:
    """A tournament has standings of its own, so its games are nobody's solo games."""
    match = table.state.match
    return solo_person(match) if match and not table.state.room.round else None


def _last_closed(table: Table) -> int:
    """The number of the last match that has ended or was broken off."""
    return table.state.match_count - (table.state.phase == "playing")


def _unsettled(table: Table) -> dict[str, Claim]:
    last = _last_closed(table)
    return {person: each for person, each in CLAIMS.read(table).items() if each["settled"] < last}


async def _note_settled(table: Table, person: str, number: int) -> None:
    def settled(claims: dict[str, Claim]) -> dict[str, Claim]:
        claim = claims[person].copy()
        claim["settled"] = max(claim["settled"], number)
        return claims | {person: claim}

    await CLAIMS.change(table, settled)
