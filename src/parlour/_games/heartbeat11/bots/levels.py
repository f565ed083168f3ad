"""The ladder: each level has lost some of the blind spots of the one below."""

from dataclasses import replace
from random import Random

from parlour._games.heartbeat11.bots import expert
from parlour._games.heartbeat11.bots.habits import Habits
from parlour._games.heartbeat11.types import SeatView

_LEVEL5 = Habits()
_LEVEL4 = replace(_LEVEL5, greed=200, tidies_home=False)
_LEVEL3 = replace(_LEVEL4, sees_shortcut=False)
_LEVEL2 = replace(_LEVEL3, sees_switches=False)
_LEVEL1 = replace(_LEVEL2, greed=0, spite=0, other_pawns=0.05, another_pawn=-1)


def _level6(view: SeatView, chance: Random, nodes: int | None) -> str:
    return expert.choose(view, chance, 1)


def _level7(view: SeatView, chance: Random, nodes: int | None) -> str:
    return expert.choose(view, chance, 500)


STRATEGIES = {
    "level1": _LEVEL1.choose,
    "level2": _LEVEL2.choose,
    "level3": _LEVEL3.choose,
    "level4": _LEVEL4.choose,
    "level5": _LEVEL5.choose,
    "level6": _level6,
    "level7": _level7,
    "level8": expert.choose,
}
