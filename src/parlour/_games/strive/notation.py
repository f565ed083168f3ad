"""Reads and writes a move's text. Whether the board allows it is for the rules to say."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from parlour._games.strive.board import Formation
from parlour._games.strive.cards import GUESSES
from parlour._games.strive.grid import Grid, coordinates
from parlour._games.strive.refusals import not_a_move

#: By the house rule `guess`.
GUESS_MOVES = {rule: [f"guess {kind}" for kind in kinds] for rule, kinds in GUESSES.items()}

_LAY = re.compile(r"(\S+)( (?:farm|soldier|athlete) \S+\.\.\S+)?")
_LONGEST = 200


@dataclass(frozen=True, slots=True)
class Move:
    #: To cover a card is to lay one on its cell.
    kind: Literal["lay", "guess", "pass"]
    cell: str = ""
    names_formation: bool = False
    #: The suit or rank that is guessed.
    guess: str = ""


def parse(text: str) -> Move:
    """Raises `IllegalMove` for a text that is no move on any board."""
    # Cut short, so that the cache never holds a long text.
    return _parse(text[:_LONGEST])


@lru_cache(maxsize=4096)
def _parse(text: str) -> Move:
    if text == "pass":
        return Move("pass")
    word, _, guess = text.partition(" ")
    if word == "guess":
        return Move("guess", guess=guess)
    match = _LAY.fullmatch(text)
    if not match or not coordinates(match[1]):
        raise not_a_move(text)
    return Move("lay", match[1], names_formation=bool(match[2]))


def is_guess(text: str) -> bool:
    return parse(text).kind == "guess"


def formation_text(grid: Grid, index: int, formation: Formation) -> str:
    """The move that names a formation by its lowest and highest cell: "2,1 farm 1,1..2,2"."""
    own = formation.own
    lowest, highest = (own & -own).bit_length() - 1, own.bit_length() - 1
    return f"{grid.name(index)} {formation.kind} {grid.name(lowest)}..{grid.name(highest)}"
