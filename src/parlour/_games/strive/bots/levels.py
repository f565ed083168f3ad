"""The ladder: eight opponents, from one that a child can beat to one that beats the expert."""

from random import Random

from parlour._core.definition import Strategy
from parlour._games.strive.bots.novice import Attention, Novice
from parlour._games.strive.bots.planner import Planner
from parlour._games.strive.types import SeatView


def _sees(farm: float, soldier: float, athlete: float) -> Attention:
    return {"farm": farm, "soldier": soldier, "athlete": athlete}


_ALL = _sees(1, 1, 1)
_WATCHFUL = Novice(chances=_ALL, threats=_ALL, plans=True, counts_cards=True)
_ONE_CARD_AHEAD = Planner(1)


def _level4(view: SeatView, chance: Random, nodes: int | None) -> str:
    """Lays half its cards as level 5, since one step from rules of thumb to that is too high."""
    player = _ONE_CARD_AHEAD if chance.random() < 0.5 else _WATCHFUL
    return player.choose(view, chance, None)


STRATEGIES: dict[str, Strategy[SeatView]] = {
    "level1": Novice(chances=_sees(0.9, 0.9, 0.75), threats=_sees(0.5, 0.5, 0.3)).choose,
    "level2": Novice(chances=_ALL, threats=_sees(0.85, 0.85, 0.55)).choose,
    "level3": Novice(chances=_ALL, threats=_sees(1, 1, 0.9), plans=True).choose,
    "level4": _level4,
    "level5": _ONE_CARD_AHEAD.choose,
    "level6": Planner(200).choose,
    "level7": Planner(2000).choose,
    "level8": Planner(24_000).choose,
}
