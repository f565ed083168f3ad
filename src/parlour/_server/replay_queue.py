"""Where the coach's work on saved games waits for a worker."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from typing import TypeVar

from parlour._core.refusals import refusal
from parlour._replays.jobs import with_verdicts
from parlour._replays.reading import MOST_MOVES
from parlour._replays.verdicts import Verdicts
from parlour._tables.processes.jobs import REVIEW
from parlour._tables.processes.workers import Workers

#: Jobs that may wait for their turn; any more are refused at once.
MOST_WAITING = 16
MOST_KEPT_BYTES = 16_000_000
MOST_KEPT_ANSWERS = 500
#: Enough for every waiting job to be about another game of the greatest length.
MOST_KEPT_VERDICTS = MOST_WAITING * MOST_MOVES

T = TypeVar("T")
JudgingJob = Callable[[bytes, int, Verdicts], bytes]
Work = Callable[[], Awaitable[bytes]]


@dataclass
class _SharedJob:
    task: asyncio.Task[bytes]
    callers: int = 0


class ReplayQueue:
    """Everyone at a table opens the same replay at once, so answers are shared and kept a while."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._running: dict[bytes, _SharedJob] = {}
        self._kept: dict[bytes, bytes] = {}
        self._verdicts: dict[bytes, Verdicts] = {}
        self._judging = asyncio.Lock()

    async def answer(
        self, job: Callable[[bytes, T], bytes], data: bytes, asked: T, charge: Callable[[], None]
    ) -> bytes:
        """The job's JSON for this saved game. `charge` is called for new work, and may refuse."""
        work = partial(self._workers.run, REVIEW, job, data, asked)
        return await self._shared(f"{job.__name__} {asked!r}", data, work, charge)

    async def judge(
        self, job: JudgingJob, data: bytes, asked: int, charge: Callable[[], None]
    ) -> bytes:
        """The same for a job that goes on from the game's verdicts so far, and adds to them."""
        game = blake2b(data).digest()

        async def work() -> bytes:
            # One at a time, so that each goes on from the last and no move is judged twice.
            async with self._judging:
                known = dict(self._verdicts.get(game, {}))
                run = self._workers.run
                made, known = await run(REVIEW, with_verdicts, job, data, asked, known)
                if known:
                    self._remember(game, known)
            return made

        # With more verdicts the same question gets further, so it is not the same job.
        question = f"{job.__name__} {asked} {len(self._verdicts.get(game, {}))}"
        return await self._shared(question, data, work, charge)

    def _remember(self, game: bytes, known: Verdicts) -> None:
        verdicts = self._verdicts
        verdicts[game] = verdicts.pop(game, {}) | known
        while sum(map(len, verdicts.values())) > MOST_KEPT_VERDICTS:
            del verdicts[next(iter(verdicts))]
            # An answer from halfway would be given for ever, once its verdicts were gone.
            self._kept.clear()

    async def _shared(
        self, question: str, data: bytes, work: Work, charge: Callable[[], None]
    ) -> bytes:
        digest = blake2b(f"{question}\n".encode() + data).digest()
        if digest in self._kept:
            return self._kept[digest]
        if digest not in self._running:
            if len(self._running) >= MOST_WAITING:
                raise refusal("replay", "coach_busy")
            charge()
            task = asyncio.create_task(self._work(digest, work))
            self._running[digest] = _SharedJob(task)
        shared = self._running[digest]
        shared.callers += 1
        try:
            # Shielded, since only the last caller's leaving may cancel it.
            return await asyncio.shield(shared.task)
        finally:
            shared.callers -= 1
            if not shared.callers:
                self._running.pop(digest).task.cancel()

    async def _work(self, digest: bytes, work: Work) -> bytes:
        made = await work()
        kept = self._kept
        kept[digest] = made
        while len(kept) > MOST_KEPT_ANSWERS or sum(map(len, kept.values())) > MOST_KEPT_BYTES:
            del kept[next(iter(kept))]
        return made
