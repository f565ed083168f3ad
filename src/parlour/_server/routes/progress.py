"""Progress without an account. Its secret is made by a browser, and travels like a token."""

import re
from asyncio import to_thread
from typing import Annotated

from pydantic import Field
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from parlour._core.refusals import refusal
from parlour._progress import puzzles, reports
from parlour._progress.entries import game_id
from parlour._progress.reports import Career
from parlour._progress.storage import Progress
from parlour._server.http.bodies import Body, answer, read_json
from parlour._server.http.calls import bearer, charge, context_of, require_password, table_call
from parlour._tables.state.tokens import hashed

#: 128 random bits.
_SECRET = re.compile(r"[0-9a-f]{32}")
_MOST_PUZZLE_BYTES = 500_000
#: A long history costs more to read: one more permit for each so many entries.
_ENTRIES_A_PERMIT = 50
_NAME = r"[a-z0-9_]{1,32}"

Puzzle = Annotated[str, Field(pattern=rf"^{_NAME}/{_NAME}$")]
Daily = Annotated[str, Field(pattern=rf"^[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}/{_NAME}$")]


class Secret(Body):
    secret: str


class SolvedPuzzles(Body):
    marks: dict[Puzzle, puzzles.PuzzleMark] = Field(max_length=puzzles.MOST_MARKS)
    dailies: list[Daily] = Field(max_length=puzzles.MOST_DAILIES)
    #: The server's, if it has one and this progress has no game yet.
    password: str | None = None


async def claim(request: Request) -> Response:
    """Says whose progress a solo game goes into. Once it has ended, the answer says how it went."""
    context, call = context_of(request), await table_call(request)
    person, progress_id = call.require_person(), _id_of((await read_json(request, Secret)).secret)
    charge(request, "heavy")
    context.services.require_space()
    match = await context.progress_keeper.claim(call.table, person.id, progress_id)
    progress = await _read(request, progress_id)
    career = await to_thread(Career, progress, match.game)
    game = career.find(game_id(call.table.code, match))
    return answer({"game": game, "standing": career.standing(), "full": reports.is_full(progress)})


async def overview(request: Request) -> Response:
    """A secret that has no game yet, or none at all, gets what holds for a newcomer."""
    context, progress = context_of(request), Progress()
    if (secret := bearer(request)) is not None:
        keeper, progress_id = context.progress_keeper, _id_of(secret)
        for merged_id in (await _read(request, progress_id)).logs:
            await keeper.collect(context.tables, merged_id)
        # Again, for what has just been collected. The first reading paid for both.
        progress = await keeper.storage.read(progress_id)
    return answer(await to_thread(reports.overview, progress))


async def history(request: Request) -> Response:
    name, skip = request.path_params["game"], request.query_params.get("skip", "0")
    if name not in reports.rated_games():
        raise refusal("tables", "bad_field", field="game")
    if not re.fullmatch(r"[0-9]{1,9}", skip):
        raise refusal("tables", "bad_field", field="skip")
    career = await to_thread(Career, await _read(request, _own_id(request)), name)
    return answer(career.history(int(skip)))


async def saved_game(request: Request) -> Response:
    storage = context_of(request).progress_keeper.storage
    progress = await _read(request, _own_id(request))
    return PlainTextResponse(await storage.saved_game(progress, request.path_params["id"]))


async def exchange_puzzles(request: Request) -> Response:
    """Takes what this device has solved, and gives what all linked devices have."""
    context, progress_id = context_of(request), _own_id(request)
    given = await read_json(request, SolvedPuzzles, _MOST_PUZZLE_BYTES)
    solved = puzzles.Solved(marks=given.marks, dailies=given.dailies)
    progress = await _read(request, progress_id)
    if not progress.exists:
        # Whoever may not open a table here may not take up room in the store either.
        require_password(request, given.password)
    known = progress.solved()
    if not progress.exists or any(puzzles.news_in(solved, known).values()):
        charge(request, "heavy")
        context.services.require_space()
        await context.progress_keeper.storage.add_solved(progress_id, solved)
    return answer(puzzles.merged([known, solved]))


async def merge(request: Request) -> Response:
    """Whoever holds two secrets makes one progress of them."""
    context, progress_id = context_of(request), _own_id(request)
    other_id = _id_of((await read_json(request, Secret)).secret)
    charge(request, "heavy")
    if not (await _read(request, progress_id)).exists:
        raise refusal("progress", "no_progress")
    context.services.require_space()
    await context.progress_keeper.storage.merge(progress_id, other_id)
    return answer({})


async def erase(request: Request) -> Response:
    progress_id = _own_id(request)
    charge(request, "heavy")
    await context_of(request).progress_keeper.storage.erase(progress_id)
    return answer({})


async def _read(request: Request, progress_id: str) -> Progress:
    charge(request, "drawings")
    progress = await context_of(request).progress_keeper.storage.read(progress_id)
    if permits := len(progress.entries()) // _ENTRIES_A_PERMIT:
        charge(request, "drawings", permits)
    return progress


def _own_id(request: Request) -> str:
    return _id_of(bearer(request) or "")


def _id_of(secret: str) -> str:
    if not _SECRET.fullmatch(secret):
        raise refusal("progress", "bad_progress_secret")
    return hashed(secret)
