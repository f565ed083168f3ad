"""Puzzles. They need no token, and the server keeps nothing of who solved what."""

from contextlib import suppress
from datetime import date

from pydantic import Field
from starlette.requests import Request
from starlette.responses import Response

from parlour._core.refusals import brief, refusal
from parlour._games import definition_of
from parlour._puzzles import sets
from parlour._puzzles.attempts import attempt
from parlour._server.http.bodies import Body, answer, read_json
from parlour._server.http.calls import charge
from parlour._server.http.waiting import in_turn


class Try(Body):
    moves: list[str] = Field(default=[], max_length=20)
    hint: bool = False


async def games(request: Request) -> Response:
    charge(request, "drawings")
    names = sets.games_with_puzzles()
    return answer(
        {"games": [{"game": name, "count": len(sets.puzzles_of(name))} for name in names]}
    )


async def of_game(request: Request) -> Response:
    charge(request, "drawings")
    game = request.path_params["game"]
    return answer({"game": game, "puzzles": [*map(_heading, sets.puzzles_of(game))]})


async def daily(request: Request) -> Response:
    charge(request, "drawings")
    day = _date(request.path_params["date"])
    puzzle = sets.daily(request.path_params["game"], day)
    return answer({"date": day.isoformat(), **_heading(puzzle)})


async def play(request: Request) -> Response:
    charge(request, "drawings")
    game = request.path_params["game"]
    puzzle = sets.puzzle_by_id(game, request.path_params["id"])
    body = await read_json(request, Try)

    def work() -> Response:
        played = attempt(definition_of(game), puzzle, body.moves, body.hint)
        return answer({**_heading(puzzle), **played})

    return await in_turn(request, work)


def _heading(puzzle: sets.Puzzle) -> dict[str, object]:
    return {"id": puzzle["id"], "grade": puzzle["grade"], "goal": puzzle["goal"]}


def _date(text: str) -> date:
    with suppress(ValueError):
        # Python also reads forms such as 2027-W01-1.
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    raise refusal("puzzle-refusals", "bad_date", date=brief(text))
