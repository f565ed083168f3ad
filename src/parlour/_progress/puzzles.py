"""The puzzles that linked devices have solved. `_web/puzzles/progress.js` keeps the same shape."""

from collections.abc import Iterable
from typing import Literal, TypedDict, get_args

#: Of two marks for one puzzle, the later in this list stands.
PuzzleMark = Literal["hinted", "helped", "alone"]
MOST_MARKS = 2_000
MOST_DAILIES = 10_000
_RANK = {mark: rank for rank, mark in enumerate(get_args(PuzzleMark), 1)}


class Solved(TypedDict):
    #: By "GAME/ID".
    marks: dict[str, PuzzleMark]
    #: Each as "YYYY-MM-DD/GAME".
    dailies: list[str]


def merged(copies: Iterable[Solved]) -> Solved:
    marks, dailies = dict[str, PuzzleMark](), set[str]()
    for copy in copies:
        marks |= _better_marks(copy["marks"], marks)
        dailies.update(copy["dailies"])
    return {"marks": marks, "dailies": sorted(dailies)}


def news_in(given: Solved, known: Solved) -> Solved:
    return {
        "marks": _better_marks(given["marks"], known["marks"]),
        "dailies": sorted(set(given["dailies"]).difference(known["dailies"])),
    }


def _better_marks(
    given: dict[str, PuzzleMark], known: dict[str, PuzzleMark]
) -> dict[str, PuzzleMark]:
    return {
        puzzle: mark
        for puzzle, mark in given.items()
        if puzzle not in known or _RANK[mark] > _RANK[known[puzzle]]
    }
