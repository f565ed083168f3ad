"""The built-in bots, which keep no memory and so can take over any seat at any time."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import cast

from parlour._core.chance import checked_seed
from parlour._core.ladder import LADDER_LEVELS
from parlour._core.refusals import brief, refusal
from parlour._core.types import View
from parlour._games import definition_of

LEVELS = ("random", "casual", "expert", *LADDER_LEVELS)


@dataclass(frozen=True, repr=False)
class Bot:
    """Get one from `parlour.bot`."""

    _level: str
    _seed: int
    _nodes: int | None

    def choose(self, view: Mapping[str, object]) -> str:
        """A legal move, from the view alone. The same seed and view give the same move."""
        if not isinstance(view, Mapping) or "legal_moves" not in view:
            raise ValueError("A bot chooses from what game.view(seat) gives.")
        checked = cast(View, dict(view))
        moves = checked["legal_moves"]
        if not moves:
            raise ValueError("This view has no legal move: it is not that seat's turn.")
        if len(moves) == 1:
            return moves[0]
        chance = Random(f"{self._seed:x}/{json.dumps(checked, sort_keys=True)}")
        strategy = definition_of(view.get("game")).strategies.get(self._level)
        return strategy(checked, chance, self._nodes) if strategy else chance.choice(moves)

    def __repr__(self) -> str:
        return f"<parlour.bot {self._level!r}>"


def bot(level: str, seed: int | None = None, *, nodes: int | None = None) -> Bot:
    """A player: "level1" to "level8", "random", "casual" or "expert".

    `nodes` sets how long the expert thinks, and the levels that search.
    """
    if level not in LEVELS:
        raise refusal("common", "unknown_bot", level=brief(level), known=", ".join(LEVELS))
    if nodes is not None and (type(nodes) is not int or nodes < 1):
        raise ValueError(f"nodes must be a whole number from 1 up, not {brief(nodes)}.")
    return Bot(level, checked_seed(seed), nodes)
