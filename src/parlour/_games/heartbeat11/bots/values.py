"""How far a seat is from winning, in the cards that it can expect to be dealt until it has.

The estimate is a weighted sum of features. `scripts/tune_heartbeat11.py` learns the weights.
"""

import json
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import exp, fsum
from pathlib import Path

from parlour._games.heartbeat11.board import HOME, ON_START, Layout, Pawns
from parlour._games.heartbeat11.cards import FORWARD

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

#: Tables of weights by name: one for the pawns of each `family`, and "odds" for chances to win.
Weights = Mapping[str, Mapping[str, float]]

#: What a group of features depends on. For home: its pawns, how many are on the track, and `None`.
#: For a pawn on the track: the pawns at home, its progress, and whether it is the foremost.
_Term = tuple[Pawns, int, bool | None]

#: Distances from home that each have a weight. Those in between are interpolated.
_KNOTS = (1, 7, 13, 20, 32, 48, 64, 100, 200, 300)
#: Rivals gang up on a runaway leader. So of a lead beyond this (the logarithm of its odds against
#: the runner-up), a share does not count: the "doubt" among the odds.
CLEAR_LEAD = 1.5
_COUNTS = frozenset(FORWARD.values())


class Values:
    def __init__(self, layout: Layout, weights: Weights) -> None:
        self.layout = layout
        self._weights = weights[family(layout)]
        self._odds = weights["odds"]
        self._costs: dict[_Term, float] = {}
        #: Minus the cards to go, so that more is better and a full home is 0.
        self.worth: Callable[[Pawns], float] = lru_cache(maxsize=1 << 15)(self._worth)

    def _worth(self, pawns: Pawns) -> float:
        total = 0.0
        for term in _terms(self.layout.track, pawns):
            cost = self._costs.get(term)
            if cost is None:
                cost = self._costs[term] = fsum(
                    self._weights.get(name, 0.0) * amount
                    for name, amount in _term_features(self.layout, term)
                )
            total -= cost
        return total

    def chances(self, worths: Sequence[float]) -> list[float]:
        """Each seat's chance to win. A lead counts for more the nearer the end is."""
        kind, sides = odds_kind(self.layout), side_worths(self.layout, worths)
        best = max(sides)
        steepness = self._odds[f"{kind} scale"] / (
            (self._odds[f"{kind} offset"] + max(0.0, -best)) ** self._odds[f"{kind} power"]
        )
        steepness *= (self.layout.players / 4) ** self._odds[f"{kind} crowd"]
        logs = [steepness * (worth - best) for worth in sides]
        excess = max(0.0, -sorted(logs)[-2] - CLEAR_LEAD)
        logs[sides.index(best)] -= self._odds[f"{kind} doubt"] * excess
        odds = [exp(each) for each in logs]
        return [odds[seat % len(odds)] / sum(odds) for seat in range(len(worths))]


@lru_cache(maxsize=8)
def values_for(layout: Layout) -> Values:
    return Values(layout, _shipped_weights())


@cache
def _shipped_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_bytes())
    return weights


def family(layout: Layout) -> str:
    """Which table of weights values the pawns. Of the house rules, `home` changes them most."""
    size = "duel" if layout.players == 2 else "table"
    return size if layout.may_lap else f"wait {size}"


def odds_kind(layout: Layout) -> str:
    return family(layout).replace("table", "teams") if layout.teams else family(layout)


def side_worths(layout: Layout, worths: Sequence[float]) -> list[float]:
    if not layout.teams:
        return list(worths)
    return [worths[seat] + worths[layout.partner(seat)] for seat in range(layout.players // 2)]


def features(layout: Layout, pawns: Pawns) -> Iterator[tuple[str, float]]:
    """Names that start with "base" give the rough shape, and the others correct it."""
    for term in _terms(layout.track, pawns):
        yield from _term_features(layout, term)


def _terms(track: int, pawns: Pawns) -> list[_Term]:
    """The features come in groups that each depend on little, so their sums can be cached."""
    running = bisect_left(pawns, track)
    home = pawns[running:]
    terms: list[_Term] = [(home, running, None)]
    for pawn in pawns[:running]:
        terms.append((home, pawn, pawn == pawns[running - 1]))
    return terms


def _term_features(layout: Layout, term: _Term) -> Iterator[tuple[str, float]]:
    home, number, leads = term
    slots = [pawn - layout.track for pawn in home]
    left = layout.pawns - len(home)
    if leads is not None:
        role = "last" if left == 1 else "lead" if leads else "next"
        free_slots = slots[0] if slots else len(HOME)
        yield from _runner_features(layout, number, role, free_slots)
        if not layout.may_lap:
            yield from _no_lap_features(layout, number, role, free_slots)
    elif left:
        yield from _home_features(layout, slots, left, number)


def _home_features(
    layout: Layout, slots: list[int], left: int, running: int
) -> Iterator[tuple[str, float]]:
    yield "base", 1
    yield "base left", left
    yield "base waiting", left - running
    yield "base waiting laps", (left - running) * layout.track / 64
    yield "base in the way", sum(slot < left + below for below, slot in enumerate(slots))
    yield f"home {layout.pawns}: {' '.join(HOME[slot] for slot in slots)}", 1
    yield f"running {running} of {left}", 1
    if not layout.may_lap:
        # The more rivals, the likelier that a pawn is taken while it waits before its home.
        yield "base left laps", left * (layout.track / 64 - 1)


def _runner_features(
    layout: Layout, pawn: int, role: str, free_slots: int
) -> Iterator[tuple[str, float]]:
    track = layout.track
    to_go = track - pawn
    yield "base distance", to_go / 16
    above = bisect_right(_KNOTS, to_go)
    low, high = _KNOTS[above - 1], _KNOTS[above]
    yield f"{role} about {low}", (high - to_go) / (high - low)
    yield f"{role} about {high}", (to_go - low) / (high - low)
    if pawn == ON_START:
        yield "on start", track / 64
        yield f"{role} on start", 1
    elif ON_START < pawn < 4 and not layout.owes_laps:
        # A 4 takes it to the door of its home, as from the start.
        yield f"{role} on start", 1
    elif pawn <= 4:
        yield "owing" if pawn < 0 else "off start" if pawn < 4 else "four from start", 1
    elif to_go <= 13:
        yield f"{'last' if role == 'last' else 'pawn'} at {to_go}", 1
        yield f"{role} near {free_slots} free", 1
        yield f"{role} ways in", sum(to_go + slot in _COUNTS for slot in range(free_slots))
        yield f"{role} way to the top", free_slots > 0 and to_go + free_slots - 1 in _COUNTS


def _no_lap_features(
    layout: Layout, pawn: int, role: str, free_slots: int
) -> Iterator[tuple[str, float]]:
    """For `home="wait"`, where a pawn before its home can use few cards, and may be taken."""
    to_go = layout.track - pawn
    if to_go <= 13:
        yield f"{role} waits at {to_go} for {min(free_slots, 2)}", 1
    elif pawn == ON_START:
        yield "on start to trade", layout.start_trade
    elif ON_START < pawn < 4 and not layout.owes_laps:
        yield f"shortcut from {pawn}", layout.track / 64
