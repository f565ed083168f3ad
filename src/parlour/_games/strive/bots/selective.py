"""The upper levels' search: the expert's, with a network that says which lines deserve depth."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import tanh

from parlour._games.strive.board import Formation, formations
from parlour._games.strive.bots.evaluation import urgency
from parlour._games.strive.bots.network import Network
from parlour._games.strive.bots.search import EPSILON, UNBEATABLE, Node, OutOfNodes, Search
from parlour._games.strive.bots.survey import Survey, Surveyor
from parlour._games.strive.grid import Grid, indexes

#: How many cells are tried with one card left to look ahead, with two, and with more.
_WIDTHS = (6, 8, 12)
#: How far a deeper look may lower a position's advantage, and how much more for each card of it.
_MARGIN = 0.15
_MARGIN_A_CARD = 0.1
#: It may raise it further, since the mover chooses.
_HOPE = 3
#: Positions are remembered until their tables have so many cells in all, which bounds the memory.
_REMEMBERED_CELLS = 30_000_000

#: The mover's legal cells and those that score. Without the latter, a survey and the advantage.
_Sight = tuple[int, int, Survey | None, float]


class SelectiveSearch(Search):
    evaluator: Surveyor

    def __init__(
        self, grid: Grid, athlete_flips: int, odds: Sequence[float], network: Network
    ) -> None:
        super().__init__(grid, athlete_flips, odds, weights=())
        self.evaluator = Surveyor(grid)
        self.network = network
        self._sights: dict[tuple[Node, int], _Sight] = {}
        # For each seat and cell, how well it has done so far.
        self._merits = [[0] * self.evaluator.half for _ in range(2)]

    def value(self, node: Node, last: int, depth: int, alpha: float, beta: float) -> float:
        self.nodes_left -= 1
        if self.nodes_left < 0:
            raise OutOfNodes
        if not node[5][0]:
            return self.after_pass(node, depth, alpha, beta)
        sight = self._sights.get((node, last))
        if not sight:
            if len(self._sights) * self.evaluator.half > _REMEMBERED_CELLS:
                self._sights.clear()
            sight = self._sights[node, last] = self._look(node, last)
        legal, scoring, survey, advantage = sight
        if scoring:
            options = self._scores(node, scoring)
            return self._best(node, options, last if depth > 0 else 0, depth, alpha, beta)
        if not survey:
            passed = self.after_pass(node, depth, -UNBEATABLE, UNBEATABLE)
            odds = self.odds[node[0]] if last else 0.0
            return passed + odds * self._gain(node, last, depth, passed) if odds else passed
        weight = urgency(node[4])
        margin = _MARGIN + _MARGIN_A_CARD * depth
        if (
            depth <= 0
            or tanh((advantage - margin) * weight) >= beta
            or tanh((advantage + _HOPE * margin) * weight) <= alpha
        ):
            return tanh(advantage * weight)
        options = islice(self._promising(node, legal, survey, depth), _WIDTHS[min(depth, 3) - 1])
        return self._best(node, options, last, depth, alpha, beta)

    def _look(self, node: Node, last: int) -> _Sight:
        seat, mine, theirs, flipped, needs, left, _ = node
        evaluator = self.evaluator
        cells = evaluator.cell_sets(seat, mine, theirs, flipped)
        legal = cells[3] & evaluator.low
        scoring = legal & cells[4]
        if scoring or not legal:
            return legal, scoring, None, 0.0
        odds = self.odds[seat] if last else 0.0
        counts, survey = evaluator.survey(cells, needs, left, last, odds, not self.flips_between)
        return legal, 0, survey, self.network.advantage(counts)

    def _best(
        self,
        node: Node,
        options: Iterator[tuple[int, Formation | None]],
        last: int,
        depth: int,
        alpha: float,
        beta: float,
    ) -> float:
        """As the expert's, but it bets that the cover is no good, which keeps the window narrow."""
        odds = self.odds[node[0]] if last else 0.0
        best = cover = -UNBEATABLE
        best_cell = 0
        for tried, (cell, formation) in enumerate(options):
            to_beat = max(alpha, best)
            value = UNBEATABLE
            if tried > 3 and depth > 2 and not formation:
                value = self.after_lay(node, cell, None, depth - 2, to_beat, to_beat + EPSILON)
            if value > to_beat:
                value = self.after_lay(node, cell, formation, depth, to_beat, beta)
            if odds and not tried and value < beta:
                covered = self._cover(node, last, depth, max(alpha, value))
                if covered > max(alpha, value):
                    # The bet is lost: with such a cover, a lesser cell will do.
                    cover = covered
                    alpha = (alpha - odds * cover) / (1 - odds)
                    beta = min(beta, (beta - odds * cover) / (1 - odds))
                    if alpha < value <= to_beat:
                        value = self.after_lay(node, cell, formation, depth, alpha, beta)
            if value > best:
                best, best_cell = value, cell
                if value >= beta:
                    self._killers[depth] = cell
                    break
        if best > alpha and depth > 0:
            self._merits[node[0]][best_cell.bit_length() - 1] += depth * depth
        self._best_cells[node[1:3]] = best_cell
        return best + odds * (cover - best) if cover > best else best

    def _cover(self, node: Node, last: int, depth: int, to_beat: float) -> float:
        """What covering that card is worth, if more than `to_beat`. It gets a shallower look."""
        found = formations(last.bit_length() - 1, node[1], node[2], self.evaluator.width)
        for formation in found or (None,):
            value = self.after_lay(node, last, formation, max(1, depth - 1), to_beat, UNBEATABLE)
            to_beat = max(to_beat, value)
        return to_beat

    def _promising(
        self, node: Node, untried: int, survey: Survey, depth: int
    ) -> Iterator[tuple[int, None]]:
        """The legal cells, the most promising first."""
        half = self.evaluator.half
        threats, safe, set_ups, traps, building = survey
        for group in (self._best_cells.get(node[1:3], 0), threats, self._killers.get(depth, 0)):
            if group := group & untried:
                untried ^= group
                for index in indexes(group):
                    yield 1 << index, None
        their_set_ups = set_ups >> half
        hints = ((traps >> half) & safe, set_ups & safe, building & their_set_ups, building)
        for tier in (traps & safe, safe, untried):
            if tier := tier & untried:
                untried ^= tier
                cells = []
                for hint in (*hints, their_set_ups, tier):
                    if group := hint & tier:
                        tier ^= group
                        cells += indexes(group)
                # The hints decide between cells that have done equally well.
                cells.sort(key=self._merits[node[0]].__getitem__, reverse=True)
                for index in cells:
                    yield 1 << index, None
