"""How long a game takes: its turns, which are counted, and a person's time for one, assumed."""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import combinations
from math import prod
from pathlib import Path
from typing import NamedTuple

from parlour._core.spelling import spelled
from parlour._core.types import HouseRules


class GameLength(NamedTuple):
    #: Of all seats together, on average.
    turns: float
    #: What people take over one, on average.
    seconds_a_turn: float

    def seconds(self, bot_share: float = 0.0, bot_pause: float = 0.0) -> float:
        """With bots in this share of the seats, which each take `bot_pause` over a turn."""
        return self.turns * ((1 - bot_share) * self.seconds_a_turn + bot_share * bot_pause)


class MeasuredLength:
    """A `Definition.length` from a file that `scripts/measure_lengths.py` has written.

    The file has factors for the turns with a choice, and for those with one legal move. Each count
    is the product of the factors whose condition holds.
    """

    def __init__(self, file: Path, *, seconds_a_choice: float, seconds_if_forced: float) -> None:
        self.file = file
        self._seconds = {"choices": seconds_a_choice, "forced": seconds_if_forced}

    @cached_property
    def _factors(self) -> Mapping[str, Mapping[str, float]]:
        factors: Mapping[str, Mapping[str, float]] = json.loads(self.file.read_bytes())
        return factors

    def __call__(self, players: int, house_rules: HouseRules) -> GameLength:
        holding = list(conditions(players, house_rules))
        counts = {
            kind: prod(factors.get(condition, 1.0) for condition in holding)
            for kind, factors in self._factors.items()
        }
        turns = sum(counts.values())
        return GameLength(turns, sum(self._seconds[kind] * counts[kind] for kind in counts) / turns)


def conditions(players: int, house_rules: HouseRules) -> Iterator[str]:
    """What holds at this table: "always", each setting, and each two, as "pawns=2 players=4"."""
    chosen = {"players": players, **house_rules}
    settings = sorted(f"{option}={spelled(value)}" for option, value in chosen.items())
    yield "always"
    yield from settings
    yield from map(" ".join, combinations(settings, 2))
