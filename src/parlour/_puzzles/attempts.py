"""A try at a puzzle, played on the real rules and then forgotten."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from parlour._core.chance import hex_seed
from parlour._core.definition import AnyDefinition
from parlour._core.refusals import refusal
from parlour._core.types import Event, Result, View
from parlour._puzzles.search import Search
from parlour._puzzles.sets import Puzzle, rules_of


class Attempt(TypedDict):
    seat: int
    players: int
    view: View
    #: Of the last move.
    events: list[Event]
    #: Empty once the goal is reached or the turn has ended.
    to_move: list[int]
    result: Result | None
    gained: int
    #: Whether the goal can still be reached, has been, or no longer can.
    status: Literal["open", "reached", "missed"]
    #: Whether the turn has ended. The status can be settled before that.
    over: bool
    #: The next move of a solution, if it was asked for and the status is "open".
    hint: str | None


def attempt(definition: AnyDefinition, puzzle: Puzzle, moves: Sequence[str], hint: bool) -> Attempt:
    """Refuses an illegal move, and any move after the end."""
    before = game = definition.from_position(puzzle["position"], hex_seed(0))
    search = Search(definition, game)
    seat, first_score = search.seat, search.score(game)
    events: list[Event] = []
    for move in moves:
        if search.is_over(game):
            raise refusal("puzzle-refusals", "puzzle_over")
        before, game = game, game.copy()
        events = definition.narrate(game, seat, move).events

    rules, over = rules_of(definition), search.is_over(game)
    gained = search.score(game) - first_score
    lacking = puzzle["goal"] - gained
    if over and rules.last_move:
        view, events = rules.last_move(before, seat, moves[-1])
    elif not over and not lacking:
        view = rules.still_screen(game, seat)
    else:
        view = definition.screen(game, seat)

    next_move = None
    if not moves:
        # The search from the start is by far the longest, and its answer is stored.
        next_move = puzzle["solution"][0]
    elif lacking and not over and (step := search.steps(game)[0]).best == lacking:
        next_move = step.move
    return {
        "seat": seat,
        "players": puzzle["position"].get("players", definition.default_players),
        "view": view,
        "events": events,
        "to_move": [seat] if lacking and not over else [],
        "result": game.result(),
        "gained": gained,
        "status": "open" if next_move else "missed" if lacking else "reached",
        "over": over,
        "hint": next_move if hint else None,
    }
