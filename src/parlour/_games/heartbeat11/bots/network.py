"""A small neural network that gives a seat's chance to win a duel, just after its move.

`scripts/train_heartbeat11.py` learns the weights. To be quick without numpy, a layer's units lie
side by side in one long integer, so that one addition does the work of a hundred.
"""

import struct
import zlib
from collections.abc import Iterable
from functools import cache
from itertools import compress
from math import exp
from operator import mul
from pathlib import Path

from parlour._games.heartbeat11.board import Layout
from parlour._games.heartbeat11.bots.network_inputs import INPUTS

#: The units in the two hidden layers.
FIRST, SECOND = 128, 32
#: A weight is stored as a whole number of 16 bits, so many times its value.
SCALE = 512


class Lanes:
    """Packs so many signed numbers into one integer. A sum of those holds the numbers' sums."""

    def __init__(self, count: int, code: str) -> None:
        self._signed = struct.Struct(f"<{count}{code}")
        self._top_bit = 8 * struct.calcsize(f"<{code}") - 1
        self._top_bits = sum(1 << (self._top_bit + 1) * lane for lane in range(count))
        self._top_bits <<= self._top_bit

    def pack(self, numbers: Iterable[int]) -> int:
        raw = int.from_bytes(self._signed.pack(*numbers), "little")
        return (raw ^ self._top_bits) - self._top_bits

    def positive_parts(self, packed: int) -> tuple[int, ...]:
        """The numbers, with 0 for those below 0."""
        raised = packed + self._top_bits
        not_negative = raised & self._top_bits
        kept = raised & (not_negative - (not_negative >> self._top_bit))
        return self._signed.unpack(kept.to_bytes(self._signed.size, "little"))


_FIRST_LANES, _SECOND_LANES = Lanes(FIRST, "h"), Lanes(SECOND, "i")


class Network:
    def __init__(self, stored: bytes) -> None:
        """The rows of the first layer, those of the second and its bias, and the last layer."""
        first_size = 2 * INPUTS * FIRST
        first = struct.iter_unpack(f"<{FIRST}h", stored[:first_size])
        *second, bias, self._last = struct.iter_unpack(f"<{SECOND}h", stored[first_size:])
        self._first = [*map(_FIRST_LANES.pack, first)]
        self._second = [*map(_SECOND_LANES.pack, second)]
        self._bias = SCALE * _SECOND_LANES.pack(bias)

    def signal(self, inputs: Iterable[int]) -> int:
        """What these inputs send to the first layer. Signals add up."""
        return sum(map(self._first.__getitem__, inputs))

    def chance(self, signal: int) -> float:
        first = _FIRST_LANES.positive_parts(signal)
        onward = sum(map(mul, filter(None, first), compress(self._second, first)), self._bias)
        total: int = sum(map(mul, _SECOND_LANES.positive_parts(onward), self._last))
        return 1 / (1 + exp(-total / SCALE**3))


def weights_file(home: str) -> Path:
    """Each value of the house rule `home` has a network. The other rules are among its inputs."""
    return Path(__file__).with_name(f"network_{home}.bin")


@cache
def network_for(home: str) -> Network:
    return Network(zlib.decompress(weights_file(home).read_bytes()))


def rule_bits(layout: Layout) -> int:
    rules = layout.seven_may_stay_whole, layout.owes_laps, layout.start_trade, layout.suit_each
    return sum(rule << at for at, rule in enumerate(rules))
