"""The class that the author of a game fills in."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from parlour._core.types import HouseRules, Json, Result, RuleValue
from parlour._kit.chance import Chance


class Rules(ABC):
    """A game of your own. Your subclass's docstring tells the players how it is played.

    An instance is one game in progress. Keep its state in attributes that `copy.deepcopy` can
    copy, and change them only in `play`. Seats are numbered from 0.
    """

    #: What commands, routes and saved games call it: small letters, digits, "_" and "-".
    name: ClassVar[str]
    #: What people call it. By default the name, with a capital.
    title: ClassVar[str] = ""
    #: The numbers of players that it is for, from 1 to 12.
    player_counts: ClassVar[Sequence[int]] = (2,)
    #: The values that each house rule can have, the default first.
    house_rule_values: ClassVar[Mapping[str, Sequence[RuleValue]]] = {}
    #: False promises that everyone may know every move and every roll, which lets bots search.
    has_secrets: ClassVar[bool] = True
    #: Raise it with a change that would replay a stored game differently.
    revision: ClassVar[int] = 1

    @abstractmethod
    def __init__(self, players: int, house_rules: HouseRules, chance: Chance) -> None:
        """Set the game up. Raise `ValueError` if the house rules do not suit the head count."""

    @abstractmethod
    def to_move(self) -> Sequence[int]:
        """The seats that may move now. None at all ends the game."""

    @abstractmethod
    def legal_moves(self, seat: int) -> Sequence[str]:
        """The moves of a seat that is to move: at least one, each as the label of its button."""

    @abstractmethod
    def play(self, seat: int, move: str) -> None:
        """Make the move, which is always one of that seat's legal moves."""

    @abstractmethod
    def view(self, seat: int | None) -> Json:
        """All that this seat may know and no more, as JSON data. `None` is a spectator."""

    @staticmethod
    @abstractmethod
    def text(view: Json) -> str:
        """The view as players read it. "{0}", "{1}" and so on become the names of those seats."""

    @abstractmethod
    def result(self) -> Result:
        """The seats that are `winners` (none for a draw), and each seat's `scores`, at the end."""

    def is_public(self, seat: int, move: str) -> bool:
        """Whether everyone may be told this move, which is about to be played."""
        return not self.has_secrets

    @staticmethod
    def choose(view: Json, chance: Chance) -> str:
        """Override this to pick the move of every bot but `random` yourself."""
        moves: list[str] = view["legal_moves"]
        return chance.choice(moves)
