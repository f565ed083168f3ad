"""The puzzles that come with each game, and which of them is a day's."""

import json
from datetime import date
from functools import cache

from typing_extensions import TypedDict

from parlour._core.definition import AnyDefinition
from parlour._core.game import AnyGame
from parlour._core.puzzles import PuzzleRules
from parlour._core.refusals import brief, refusal
from parlour._core.types import Json
from parlour._games import BUILT_IN, definition_of

GRADES = {1: "easy", 2: "medium", 3: "hard"}


class Puzzle(TypedDict):
    #: A hash of the position.
    id: str
    grade: int
    #: The most that the seat to move can add to its score.
    goal: int
    #: To the end of the turn.
    solution: list[str]
    position: Json


def games_with_puzzles() -> list[str]:
    return [name for name in BUILT_IN if definition_of(name).puzzles]


def rules_of(definition: AnyDefinition) -> PuzzleRules[AnyGame]:
    if definition.puzzles is None:
        known = ", ".join(games_with_puzzles())
        raise refusal("puzzle-refusals", "no_puzzles", title=definition.title, known=known)
    return definition.puzzles


@cache
def puzzles_of(game: str) -> list[Puzzle]:
    """The easiest first. Refuses an unknown game, and one without puzzles."""
    puzzles: list[Puzzle] = json.loads(rules_of(definition_of(game)).file.read_bytes())
    return puzzles


def puzzle_by_id(game: str, puzzle_id: str) -> Puzzle:
    for puzzle in puzzles_of(game):
        if puzzle["id"] == puzzle_id:
            return puzzle
    raise refusal("puzzle-refusals", "unknown_puzzle", id=brief(puzzle_id))


def daily(game: str, day: date) -> Puzzle:
    """The days go round the whole set. Ids are hashes, so their order mixes the grades."""
    mixed = sorted(puzzles_of(game), key=lambda puzzle: puzzle["id"])
    return mixed[day.toordinal() % len(mixed)]
