"""The calls through which every game is played."""

from abc import ABC, abstractmethod
from typing import Any, Self

Json = dict[str, Any]


class Game(ABC):
    """A game in progress. Get one from `parlour.new_game` or `parlour.from_position`."""

    __slots__ = ()

    @abstractmethod
    def to_move(self) -> list[int]:
        """The seats that may move now, rising; empty once the game is over."""

    @abstractmethod
    def legal_moves(self, seat: int) -> list[str]:
        """This seat's moves in the game's notation; empty if it may not move."""

    @abstractmethod
    def play(self, seat: int, move: str) -> None:
        """Play the move, or raise `IllegalMove` and change nothing."""

    @abstractmethod
    def view(self, seat: int | None) -> Json:
        """All that this seat may know, and no more. `None` is a spectator."""

    @abstractmethod
    def position(self) -> Json:
        """Everything, secrets included; `parlour.from_position` carries on from it exactly."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent game."""

    @abstractmethod
    def result(self) -> Json | None:
        """`None` until the end, then `winners` and `scores`."""

    def is_over(self) -> bool:
        return not self.to_move()
