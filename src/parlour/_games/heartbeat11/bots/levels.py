"""The ladder: each level has lost some of the blind spots of the one below."""

from dataclasses import replace
from random import Random

from parlour._games.heartbeat11.bots import expert
from parlour._games.heartbeat11.bots.duellist import DuelSearch
from parlour._games.heartbeat11.bots.habits import Habits
from parlour._games.heartbeat11.bots.search import Search
from parlour._games.heartbeat11.types import SeatView

_LEVEL6 = Habits()
_LEVEL5 = replace(_LEVEL6, greed=200, spite=0, tidiness=0)
_LEVEL4 = replace(_LEVEL5, sees_shortcut=False, overshoot=0.5)
_LEVEL3 = replace(_LEVEL4, sees_switches=False, other_pawns=3, overshoot=2.5, slots_in_mind=2)
_LEVEL2 = replace(_LEVEL3, greed=0, other_pawns=0.05, another_pawn=-1, overshoot=6, slots_in_mind=1)
_LEVEL1 = replace(_LEVEL2, greed=-15, overshoot=12, best_run=11, slots_in_mind=0, tidiness=-1)


def _level7(view: SeatView, chance: Random, nodes: int | None) -> str:
    """The expert's first impression, which ignores the rest of the hand."""
    return expert.choose(view, chance, 1)


def _level8(view: SeatView, chance: Random, nodes: int | None) -> str:
    return expert.best_move(DuelSearch if view["players"] == 2 else Search, view, nodes)


STRATEGIES = {
    "level1": _LEVEL1.choose,
    "level2": _LEVEL2.choose,
    "level3": _LEVEL3.choose,
    "level4": _LEVEL4.choose,
    "level5": _LEVEL5.choose,
    "level6": _LEVEL6.choose,
    "level7": _level7,
    "level8": _level8,
}
