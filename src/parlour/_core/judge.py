"""What a game tells the replay so that its moves can be judged. All of it is read from a view."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from typing_extensions import TypedDict

from parlour._core.types import Reason, View

V = TypeVar("V", bound=View)

#: Only a finished game is certain.
SUREST = 0.999


class Missed(TypedDict):
    """What a move overlooked."""

    #: A threat is true of the position after the move, and a chance of the one before it.
    kind: Literal["threat", "chance"]
    reason: Reason
    #: What to draw: the game's own `Sketch`.
    sketch: Mapping[str, object]
    #: The code of the reason that sums up several mistakes of this sort.
    habit: str


@dataclass(frozen=True)
class Judge(Generic[V]):
    #: The mover's chance to win after each legal move. The same view always gets the same figures.
    chances_after: Callable[[V], Mapping[str, float]]
    #: What the first move overlooks, which the second and better one does not.
    missed: Callable[[V, str, str], Missed]
    #: In log-odds: moves that differ by less are too close for `chances_after` to tell apart.
    margin: float
    #: Only for a duel in which all luck comes from guesses: moves whose odds are known exactly, and
    #: after which the same seat moves again.
    is_guess: Callable[[str], bool] | None = None


def uncertain(chance: float) -> float:
    return max(1 - SUREST, min(SUREST, chance))
