"""A small neural network that judges a position from its `survey.COUNTS`.

Python is slow at many small sums and quick at one long one. So all hidden units lie side by side
in one big integer, a lane of bits each, and one addition serves them all.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from operator import add, getitem

from parlour._games.strive.bots.survey import COUNTS

#: The first half of the hidden units add to the value, and the second half take from it.
UNITS = 48
#: A count has one weight for each stretch between these, so that a first threat and a third need
#: not count alike. Beyond the last, more makes no difference.
BENDS = (0, 1, 2, 4, 8, 16, 48)
#: Weights are whole numbers, of which this many make 1.
SCALE = 1024

#: For "bias" one row of a weight for each unit, and for each count a row for each stretch.
Weights = Mapping[str, Sequence[Sequence[int]]]

# No count can be higher: 52 cards and a deck have 24 cells each within three steps.
_HIGHEST_COUNT = 53 * 25
_LANE = 20
_FULL_LANE = (1 << _LANE) - 1
_HALF = _LANE * UNITS // 2
_FIRST_HALF = (1 << _HALF) - 1


def _packed(row: Sequence[int]) -> int:
    return sum(weight << (_LANE * unit) for unit, weight in enumerate(row))


# Each lane starts from its top bit, which therefore stays set unless the lane's sum is negative.
_TOP_BITS = _packed([1 << (_LANE - 1)] * UNITS)


class Network:
    def __init__(self, weights: Weights) -> None:
        self._start = _TOP_BITS + _packed(weights["bias"][0])
        self._tables = [_table(weights[name]) for name in COUNTS]

    def advantage(self, counts: Sequence[int]) -> float:
        """How far the seat to move is ahead, in about points."""
        lanes: int = sum(map(getitem, self._tables, counts), self._start)
        positive = lanes & _TOP_BITS
        lanes &= positive - (positive >> (_LANE - 1))
        # This remainder is the sum of the lanes, as that by 9 is the sum of a number's digits.
        return ((lanes & _FIRST_HALF) % _FULL_LANE - (lanes >> _HALF) % _FULL_LANE) / SCALE


def _table(rows: Sequence[Sequence[int]]) -> list[int]:
    """What each value of one count adds to the units."""
    table, base = [0], [0] * UNITS
    for (low, high), row in zip(pairwise(BENDS), rows, strict=True):
        for step in range(1, high - low + 1):
            added = [weight * step // (high - low) for weight in row]
            sums = list(map(add, base, added))
            table.append(_packed(sums))
        base = sums
    return table + table[-1:] * _HIGHEST_COUNT


@cache
def shipped() -> Network:
    """The network that scripts/train_strive.py wrote."""
    return Network(json.loads((files(__package__) / "network.json").read_text()))
