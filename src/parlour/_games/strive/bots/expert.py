"""The expert: counts cards for its guess, and searches ever deeper until its nodes run out."""

import contextlib
from collections.abc import Sequence
from random import Random

from parlour._games.strive import rules
from parlour._games.strive.bots.knowledge import guess_counts, mover_in, state_from
from parlour._games.strive.bots.search import EPSILON, UNBEATABLE, Node, OutOfNodes, Search
from parlour._games.strive.bots.weights import WEIGHTS
from parlour._games.strive.grid import snug_grid
from parlour._games.strive.notation import parse
from parlour._games.strive.types import SeatView

DEFAULT_NODES = 10_000
_DEEPEST = 24
# On a table far wider than any real game's, each node costs more, so fewer are searched.
_USUAL_CELLS = 10_000


def choose(view: SeatView, chance: Random, nodes: int | None) -> str:
    if view["guessable"]:
        return best_guess(view, chance)
    return Analysis(view).best_move(view["legal_moves"], chance, nodes or DEFAULT_NODES)[0]


def best_guess(view: SeatView, chance: Random) -> str:
    """A guess costs nothing, so it is always made: the kind with the most unseen cards."""
    counts = guess_counts(view, mover_in(view))
    most = max(counts.values())
    return "guess " + chance.choice([kind for kind in counts if counts[kind] == most])


def guess_odds(view: SeatView, seat: int) -> float:
    counts = guess_counts(view, seat).values()
    return max(counts, default=0) / max(1, sum(counts))


class Analysis:
    """A search from a view of a game that is not over."""

    def __init__(self, view: SeatView, weights: Sequence[float] = tuple(WEIGHTS.values())) -> None:
        self.state = state = state_from(view, snug_grid(view["board"], room=3))
        self.seat = seat = mover_in(view)
        odds = [guess_odds(view, each) for each in (0, 1)]
        self.search = Search(state.grid, state.house_rules.athlete_flips, odds, weights)
        target, left = state.house_rules.target, view["cards_left"]
        self.root: Node = (
            seat,
            state.down[seat],
            state.down[1 - seat],
            state.flipped,
            (target - state.scores[seat], target - state.scores[1 - seat]),
            (left[seat], left[1 - seat]),
            state.passes,
        )

    def best_move(
        self, moves: Sequence[str], chance: Random, nodes: int, spare: int = 0
    ) -> tuple[str, float]:
        """The best of these cells (or the pass), and its value for the mover.

        The first look at each move may overrun `nodes` by `spare`, however wide the table.
        """
        grid = self.state.grid
        cost = 1 + self.search.evaluator.half // _USUAL_CELLS
        self.search.nodes_left = nodes // cost + spare
        order = sorted(moves)
        chance.shuffle(order)
        order.sort(key=lambda move: not (grid.bit(parse(move).cell) & self.state.scoring))
        best, best_value = order[0], 0.0
        with contextlib.suppress(OutOfNodes):
            for depth in range(1, _DEEPEST):
                values: dict[str, float] = {}
                to_beat = -UNBEATABLE
                # The best so far goes first, so a depth that is cut short can only improve on it.
                for move in order:
                    value = self.value_after(move, depth, to_beat)
                    if value > to_beat + EPSILON:
                        best, best_value, to_beat = move, value, value
                    values[move] = min(value, to_beat)
                if abs(best_value) >= 1:
                    break
                order.sort(key=values.__getitem__, reverse=True)
                if depth == 1:
                    self.search.nodes_left -= spare
        return best, best_value

    def quick_value(self) -> float:
        """The position's value for the mover, one card ahead."""
        state, search = self.state, self.search
        search.nodes_left = DEFAULT_NODES
        try:
            if state.coverable:
                return max(
                    self.value_after(each, 1, -UNBEATABLE)
                    for each in rules.legal_moves(state, self.seat)
                )
            return search.value(
                self.root, state.grid.bit(state.guessable), 1, -UNBEATABLE, UNBEATABLE
            )
        except OutOfNodes:
            # Only a seat with more ways to score than can be counted gets here.
            return 1.0 if state.scoring else -1.0

    def value_after(self, move: str, depth: int, to_beat: float) -> float:
        if move == "pass":
            return self.search.after_pass(self.root, depth, to_beat, UNBEATABLE)
        cell = self.state.grid.bit(parse(move).cell)
        formation = rules.formation_scored(self.state, self.seat, move)
        return self.search.after_lay(self.root, cell, formation, depth, to_beat, UNBEATABLE)
