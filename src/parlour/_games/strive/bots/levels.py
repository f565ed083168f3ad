"""The ladder: eight opponents, from one that a child can beat to one that beats the expert."""

from random import Random

from parlour._core.definition import Strategy
from parlour._games.strive.bots import expert
from parlour._games.strive.bots.novice import Attention, Novice
from parlour._games.strive.types import SeatView


def _sees(farm: float, soldier: float, athlete: float) -> Attention:
    return {"farm": farm, "soldier": soldier, "athlete": athlete}


def _searching(usual_nodes: int) -> Strategy[SeatView]:
    def choose(view: SeatView, chance: Random, nodes: int | None) -> str:
        return expert.choose(view, chance, nodes or usual_nodes)

    return choose


_ALL = _sees(1, 1, 1)

STRATEGIES: dict[str, Strategy[SeatView]] = {
    "level1": Novice(chances=_sees(1, 1, 0), threats=_sees(0, 0, 0)).choose,
    "level2": Novice(chances=_ALL, threats=_sees(1, 0, 0)).choose,
    "level3": Novice(chances=_ALL, threats=_sees(1, 1, 0.5), forks=0.5).choose,
    "level4": Novice(_ALL, _ALL, forks=1, their_forks=1, counts_cards=True).choose,
    "level5": _searching(60),
    "level6": _searching(300),
    "level7": _searching(2000),
    "level8": _searching(15_000),
}
