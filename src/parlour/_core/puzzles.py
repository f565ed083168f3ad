"""What a game says of its puzzles. In each, one seat moves alone and gains as much as it can."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from parlour._core.game import AnyGame
from parlour._core.types import Event, View

G = TypeVar("G", bound=AnyGame)


@dataclass(frozen=True, kw_only=True)
class PuzzleRules(Generic[G]):
    """Gains are counted in `Definition.scores`, which no move of a puzzle may lower."""

    #: Written by `scripts/find_puzzles.py`.
    file: Path
    #: What the solver is to do, for the command line.
    task: str
    #: A puzzle lasts for as long as this stays the same.
    turn: Callable[[G], Hashable]
    #: Within one puzzle, games that are equal in this have the same moves and gains ahead.
    outcome: Callable[[G], Hashable]
    #: The seat's screen without any move on offer, for a goal that is reached before the end.
    still_screen: Callable[[G, int], View]
    #: The solver's last screen and events, from the game before the last move, the seat and that
    #: move. Only for a game whose next turn would show something that is no part of the puzzle.
    last_move: Callable[[G, int, str], tuple[View, list[Event]]] | None = None
