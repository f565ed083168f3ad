"""The expert: searches as deep as its nodes allow, with the learned values of pawns."""

from random import Random

from parlour._games.heartbeat11.board import layout_for
from parlour._games.heartbeat11.bots.search import SHORTLISTS, Search
from parlour._games.heartbeat11.bots.values import values_for
from parlour._games.heartbeat11.types import SeatView

DEFAULT_NODES = 20_000


def choose(view: SeatView, chance: Random, nodes: int | None) -> str:
    return best_move(Search, view, nodes)


def best_move(search: type[Search], view: SeatView, nodes: int | None) -> str:
    values = values_for(layout_for(view["players"], view["house_rules"]))
    return search(view, values, nodes or DEFAULT_NODES).best_move(len(SHORTLISTS))
