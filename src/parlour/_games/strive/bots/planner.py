"""The upper levels: they count cards, and look ahead with the network."""

from dataclasses import dataclass
from random import Random

from parlour._games.strive.bots import network
from parlour._games.strive.bots.expert import Analysis, best_guess
from parlour._games.strive.bots.selective import SelectiveSearch
from parlour._games.strive.types import SeatView

# Extra nodes for one look at every move, so that even the smallest budget lays no card unseen.
_FIRST_LOOK = 1000


@dataclass(frozen=True)
class Planner:
    usual_nodes: int

    def choose(self, view: SeatView, chance: Random, nodes: int | None) -> str:
        if view["guessable"]:
            return best_guess(view, chance)
        moves = view["legal_moves"]
        if len(moves) == 1:
            return moves[0]
        analysis = Analysis(view)
        state, odds = analysis.state, analysis.search.odds
        flips = state.house_rules.athlete_flips
        analysis.search = SelectiveSearch(state.grid, flips, odds, network.shipped())
        return analysis.best_move(moves, chance, nodes or self.usual_nodes, _FIRST_LOOK)[0]
