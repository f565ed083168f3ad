"""The ladder: each level has lost some of the blind spots of the one below."""

from dataclasses import replace
from random import Random

from parlour._games.heartbeat11.board import Board, layout_for
from parlour._games.heartbeat11.bots import expert
from parlour._games.heartbeat11.bots.duellist import DuelSearch
from parlour._games.heartbeat11.bots.evaluation import Evaluator
from parlour._games.heartbeat11.bots.habits import Habits
from parlour._games.heartbeat11.bots.plan import Hand
from parlour._games.heartbeat11.bots.search import Search
from parlour._games.heartbeat11.bots.values import Values, values_for
from parlour._games.heartbeat11.types import SeatView

_LEVEL5 = Habits()
_LEVEL4 = replace(_LEVEL5, greed=200, spite=0, tidiness=0)
_LEVEL3 = replace(_LEVEL4, sees_shortcut=False, overshoot=0.5)
_LEVEL2 = replace(_LEVEL3, sees_switches=False, other_pawns=3, overshoot=2.5, slots_in_mind=2)
_LEVEL1 = replace(
    _LEVEL2, greed=-15, other_pawns=0.05, another_pawn=-1, overshoot=6, slots_in_mind=1
)

#: How much of a threat level6 takes seriously.
_CAUTION = 0.7


class _Carefree(Evaluator):
    """Has the expert's eye for where a pawn stands, but makes light of threats and has no plan."""

    def judge(self, board: Board, hand: Hand, turns: int) -> float:
        own = self.values.worth(board[self.owner])
        others = [stake * self.worth_to(seat, board[seat]) for seat, stake in self.stakes.items()]
        return own + sum(others) - _CAUTION * self.danger(board, (), turns, own, stuck=False)


class _CarefreeSearch(Search):
    evaluator_type = _Carefree


def _values(view: SeatView) -> Values:
    return values_for(layout_for(view["players"], view["house_rules"]))


def _level6(view: SeatView, chance: Random, nodes: int | None) -> str:
    return _CarefreeSearch(view, _values(view), 0).best_move(depth=0)


def _level7(view: SeatView, chance: Random, nodes: int | None) -> str:
    """The expert's plan for the hand, without trying the others' replies."""
    return Search(view, _values(view), expert.DEFAULT_NODES).best_move(depth=0)


def _level8(view: SeatView, chance: Random, nodes: int | None) -> str:
    if view["players"] > 2:
        return expert.choose(view, chance, nodes)
    search = DuelSearch(view, _values(view), nodes or expert.DEFAULT_NODES)
    return search.best_move(len(search.shortlists))


STRATEGIES = {
    "level1": _LEVEL1.choose,
    "level2": _LEVEL2.choose,
    "level3": _LEVEL3.choose,
    "level4": _LEVEL4.choose,
    "level5": _LEVEL5.choose,
    "level6": _level6,
    "level7": _level7,
    "level8": _level8,
}
