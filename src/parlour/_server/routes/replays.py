"""The replay's routes: a table's last finished game as a file, and the coach's work on a file."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from parlour._core.refusals import refusal
from parlour._replays import jobs
from parlour._replays.lines import MOST_BYTES
from parlour._replays.reading import MOST_MOVES
from parlour._replays.record import Record
from parlour._server.http.bodies import read_body
from parlour._server.http.calls import charge, context_of, table_call
from parlour._server.http.waiting import while_connected

_LONGEST_MOVE = 200


async def last_finished(request: Request) -> Response:
    call = await table_call(request)
    if call.table.state.room.locked and not call.token_hash:
        raise refusal("tables", "locked")
    match = call.table.state.match
    if match is None or match.result is None:
        charge(request, "heavy")
        if not (finished := await call.table.finished_matches()):
            raise refusal("replay", "no_finished_game")
        match = finished[-1]
    return PlainTextResponse(Record.of(match).text())


async def offered_file(request: Request) -> Response:
    if (record := context_of(request).replay_file) is None:
        raise refusal("replay", "no_replay_file")
    return PlainTextResponse(record.text())


async def run_job(request: Request) -> Response:
    queue, job = context_of(request).replay_queue, request.path_params["job"]
    ask: Callable[..., Awaitable[bytes]]
    if job in ("outline", "frames"):
        paged = jobs.outline if job == "outline" else jobs.frames
        ask = partial(queue.answer, paged, asked=_number(request, "start", "0"))
    elif job == "better":
        ask = partial(queue.judge, jobs.better, asked=_number(request, "start", "0"))
    elif job == "summary":
        ask = partial(queue.judge, jobs.summary, asked=_number(request, "seat"))
    elif job == "retry":
        ask = partial(queue.answer, jobs.retry, asked=(_number(request, "number"), _moves(request)))
    else:
        raise refusal("tables", "bad_field", field="job")
    work = ask(await read_body(request, MOST_BYTES), charge=lambda: charge(request, "heavy"))
    return Response(await while_connected(request, work), media_type="application/json")


def _number(request: Request, field: str, default: str = "") -> int:
    text = request.query_params.get(field, default)
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) > MOST_MOVES:
        raise refusal("tables", "bad_field", field=field)
    return int(text)


def _moves(request: Request) -> list[str]:
    """A move, or a guess and the move after it."""
    moves = request.query_params.getlist("move")
    if not 1 <= len(moves) <= 2 or max(map(len, moves)) > _LONGEST_MOVE:
        raise refusal("tables", "bad_field", field="move")
    return moves
