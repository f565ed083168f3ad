"""What a progress keeps in the store. These logs and shapes are stored for good.

An ID is the hash of the secret that a browser made. The secret itself is never stored.

progress/ID             `Entry`s. Merged logs name each other, and are read as one
progress-game/ID/GAME   one entry {text}: that game as a saved game's file
progress-due/ID/AT/CODE one empty entry, while the game begun then at that table has yet to come
progress-erased/ID      one empty entry, so that no other device or table brings it back
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypedDict

import orjson

from parlour._core.refusals import Refusal, refusal
from parlour._progress import puzzles
from parlour._progress.entries import KeptGame
from parlour._progress.puzzles import Solved
from parlour._store.contract import Conflict, Damaged, Store

MOST_GAMES = 5_000
MOST_MERGED = 20
#: Each is a table to look at whenever the progress is read, and abandoned games never come.
MOST_AWAITED = 5


class Entry(TypedDict, total=False):
    """One of these; the entry that begins a log may be empty."""

    played: KeptGame
    #: What had not been solved before.
    puzzles: Solved
    #: Another progress's id.
    merged: str


@dataclass
class Progress:
    #: The id that was asked for first, then those of all that are merged with it.
    logs: dict[str, list[Entry]] = field(default_factory=dict)

    @property
    def exists(self) -> bool:
        return any(self.logs.values())

    def entries(self) -> list[Entry]:
        """In the same order for each of its secrets."""
        return [entry for each in sorted(self.logs) for entry in self.logs[each]]

    def games(self) -> list[KeptGame]:
        """The oldest first."""
        played = [entry["played"] for entry in self.entries() if "played" in entry]
        return sorted({each["id"]: each for each in played}.values(), key=lambda each: each["at"])

    def solved(self) -> Solved:
        return puzzles.merged(entry["puzzles"] for entry in self.entries() if "puzzles" in entry)


class ProgressStorage:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def read(self, progress_id: str) -> Progress:
        """Empty for an id that is not known."""
        if await self.is_erased(progress_id):
            raise refusal("progress", "progress_erased")
        return await self._read_merged(progress_id)

    async def is_erased(self, progress_id: str) -> bool:
        return bool(await self._read(f"progress-erased/{progress_id}"))

    async def begin(self, progress_id: str) -> None:
        await self._add(progress_id, lambda known: None if known.exists else Entry())

    async def keep(self, progress_id: str, game: KeptGame, text: str) -> None:
        """Once, however often it is asked. `text` is the game as a file."""

        def entry_for(known: Progress) -> Entry | None:
            games = known.games()
            if any(each["id"] == game["id"] for each in games):
                return None
            if len(games) >= MOST_GAMES:
                raise refusal("progress", "progress_full")
            return Entry(played=game)

        if entry_for(await self.read(progress_id)):
            # The file first, so that every game in the list can be opened.
            await self._put(f"progress-game/{progress_id}/{game['id']}", {"text": text})
            await self._add(progress_id, entry_for)

    async def saved_game(self, progress: Progress, game_id: str) -> str:
        for progress_id, entries in progress.logs.items():
            if any("played" in each and each["played"]["id"] == game_id for each in entries):
                for entry in await self._read(f"progress-game/{progress_id}/{game_id}"):
                    return str(orjson.loads(entry)["text"])
        raise refusal("progress", "no_kept_game")

    async def add_solved(self, progress_id: str, given: Solved) -> None:
        def entry_for(known: Progress) -> Entry | None:
            solved = known.solved()
            news = puzzles.news_in(given, solved)
            if known.exists and not (news["marks"] or news["dailies"]):
                return None
            marks, dailies = solved["marks"] | news["marks"], solved["dailies"] + news["dailies"]
            if len(marks) > puzzles.MOST_MARKS or len(dailies) > puzzles.MOST_DAILIES:
                raise refusal("progress", "too_many_puzzles")
            return Entry(puzzles=news)

        await self._add(progress_id, entry_for)

    async def merge(self, progress_id: str, other_id: str) -> None:
        """From now on each secret opens both. Asking again completes a merge that broke off."""
        own, other = await self.read(progress_id), await self.read(other_id)
        if not other.exists or progress_id == other_id:
            return
        if len(own.logs | other.logs) > MOST_MERGED:
            raise refusal("progress", "too_many_merged", most=MOST_MERGED)
        await self._name_merged(progress_id, other_id)
        await self._name_merged(other_id, progress_id)

    async def erase(self, progress_id: str) -> None:
        """With all that is merged with it. Asking again completes an erasure that broke off."""
        progress = await self._read_merged(progress_id, even_damaged=True)
        if not progress.exists:
            return
        ids = list(progress.logs)
        for each in ids:
            await self._put(f"progress-erased/{each}", {})
        # The farthest first, since each log is the way to those behind it.
        for each in reversed(ids):
            await self._delete(each)

    async def expect(self, progress_id: str, started_at: int, code: str) -> None:
        await self._put(_due_log(progress_id, started_at, code), {})
        for earlier in (await self.expected(progress_id))[:-MOST_AWAITED]:
            await self.stop_expecting(progress_id, *earlier)

    async def stop_expecting(self, progress_id: str, started_at: int, code: str) -> None:
        with suppress(Damaged):
            await self._store.delete(_due_log(progress_id, started_at, code))

    async def expected(self, progress_id: str) -> list[tuple[int, str]]:
        """When each game began and its table's code, the oldest first."""
        logs = await self._names(f"progress-due/{progress_id}/")
        return sorted((int(at), code) for *_, at, code in (log.split("/") for log in logs))

    async def _name_merged(self, progress_id: str, other_id: str) -> None:
        entry = Entry(merged=other_id)
        await self._add(progress_id, lambda now: None if entry in now.logs[progress_id] else entry)

    async def _add(self, progress_id: str, entry_for: Callable[[Progress], Entry | None]) -> None:
        """Appends what `entry_for` makes of the progress, which runs again after a lost race."""
        try:
            while (entry := entry_for(known := await self.read(progress_id))) is not None:
                with suppress(Conflict):
                    number = len(known.logs[progress_id])
                    await self._store.append(f"progress/{progress_id}", number, orjson.dumps(entry))
                    break
        finally:
            # It may have been erased while this was under way.
            if await self.is_erased(progress_id):
                await self._delete(progress_id)

    async def _read_merged(self, progress_id: str, even_damaged: bool = False) -> Progress:
        progress, waiting = Progress(), [progress_id]
        for each in waiting:
            if each not in progress.logs:
                entries = progress.logs[each] = await self._entries(each, even_damaged)
                waiting += [entry["merged"] for entry in entries if "merged" in entry]
        return progress

    async def _entries(self, progress_id: str, even_damaged: bool) -> list[Entry]:
        try:
            return [orjson.loads(each) for each in await self._read(f"progress/{progress_id}")]
        except Refusal:
            if even_damaged:
                return [Entry()]
            raise

    async def _delete(self, progress_id: str) -> None:
        games = await self._names(f"progress-game/{progress_id}/")
        due = await self._names(f"progress-due/{progress_id}/")
        for log in (*games, *due, f"progress/{progress_id}"):
            with suppress(Damaged):
                await self._store.delete(log)

    async def _put(self, log: str, entry: object) -> None:
        """For a log of one entry, which may be there already."""
        with suppress(Conflict, Damaged):
            await self._store.append(log, 0, orjson.dumps(entry))

    async def _read(self, log: str) -> list[bytes]:
        try:
            return await self._store.read(log)
        except Damaged:
            raise refusal("progress", "progress_damaged") from None

    async def _names(self, prefix: str) -> list[str]:
        try:
            return await self._store.names(prefix)
        except Damaged:
            return []


def _due_log(progress_id: str, started_at: int, code: str) -> str:
    return f"progress-due/{progress_id}/{started_at}/{code}"
