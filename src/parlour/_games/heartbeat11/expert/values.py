"""How far a seat is from winning, in the cards that it can expect to be dealt until it has.

The estimate is a weighted sum of features. `scripts/tune_heartbeat11.py` learns the weights.
"""

import json
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import exp
from pathlib import Path

from parlour._games.heartbeat11.board import HOME, Layout, Pawns
from parlour._games.heartbeat11.cards import FORWARD

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

#: Tables of weights by name: "duel" and "table" for pawns, and "odds" for chances to win.
Weights = Mapping[str, Mapping[str, float]]

_KNOTS = (1, 7, 13, 20, 32, 48, 64, 100, 200)
_COUNTS = frozenset(FORWARD.values())


class Values:
    def __init__(self, layout: Layout, weights: Weights) -> None:
        self.layout = layout
        self._weights = weights[family(layout)]
        self._odds = weights["odds"]
        #: Minus the cards to go, so that more is better and a full home is 0.
        self.worth: Callable[[Pawns], float] = lru_cache(maxsize=1 << 15)(self._worth)

    def _worth(self, pawns: Pawns) -> float:
        weight = self._weights.get
        total = 0.0
        for name, amount in features(self.layout, pawns):
            total -= weight(name, 0.0) * amount
        return total

    def chances(self, worths: Sequence[float]) -> list[float]:
        """Each seat's chance to win. A lead counts for more the nearer the end is."""
        kind, sides = odds_kind(self.layout), side_worths(self.layout, worths)
        best = max(sides)
        steepness = self._odds[f"{kind} scale"] / (
            (self._odds[f"{kind} offset"] + max(0.0, -best)) ** self._odds[f"{kind} power"]
        )
        odds = [exp(steepness * (worth - best)) for worth in sides]
        return [odds[seat % len(odds)] / sum(odds) for seat in range(len(worths))]


@lru_cache(maxsize=8)
def values_for(layout: Layout) -> Values:
    return Values(layout, _shipped_weights())


@cache
def _shipped_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_bytes())
    return weights


def family(layout: Layout) -> str:
    return "duel" if layout.players == 2 else "table"


def odds_kind(layout: Layout) -> str:
    return "teams" if layout.teams else family(layout)


def side_worths(layout: Layout, worths: Sequence[float]) -> list[float]:
    return [worths[0] + worths[2], worths[1] + worths[3]] if layout.teams else list(worths)


def features(layout: Layout, pawns: Pawns) -> Iterator[tuple[str, float]]:
    """Names that start with "base" give the rough shape, and the others correct it."""
    track = layout.track
    slots = [pawn - track for pawn in pawns if pawn >= track]
    runners = [pawn for pawn in reversed(pawns) if pawn < track]
    left, waiting = layout.pawns - len(slots), layout.pawns - len(pawns)
    if not left:
        return
    yield "base", 1
    yield "base left", left
    yield "base waiting", waiting
    yield "base waiting laps", waiting * track / 64
    yield "base in the way", sum(slot < left + below for below, slot in enumerate(slots))
    yield f"home {layout.pawns}: {' '.join(HOME[slot] for slot in slots)}", 1
    yield f"running {len(runners)} of {left}", 1
    free_slots = slots[0] if slots else len(HOME)
    for place, pawn in enumerate(runners):
        role = "last" if left == 1 else "next" if place else "lead"
        yield from _runner_features(track, pawn, role, free_slots)


def _runner_features(
    track: int, pawn: int, role: str, free_slots: int
) -> Iterator[tuple[str, float]]:
    to_go = track - pawn
    yield "base distance", to_go / 16
    above = bisect_right(_KNOTS, to_go)
    low, high = _KNOTS[above - 1], _KNOTS[above]
    yield f"{role} about {low}", (high - to_go) / (high - low)
    yield f"{role} about {high}", (to_go - low) / (high - low)
    if pawn == 0:
        yield "on start", track / 64
        yield f"{role} on start", 1
    elif pawn <= 4:
        yield "owing" if pawn < 0 else "off start" if pawn < 4 else "four from start", 1
    elif to_go <= 13:
        yield f"{'last' if role == 'last' else 'pawn'} at {to_go}", 1
        yield f"{role} near {free_slots} free", 1
        yield f"{role} ways in", sum(to_go + slot in _COUNTS for slot in range(free_slots))
        yield f"{role} way to the top", free_slots > 0 and to_go + free_slots - 1 in _COUNTS
