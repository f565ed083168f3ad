"""Why a move is good, and how the chances stand with the hands open."""

from math import inf

from parlour._games.heartbeat11 import rules
from parlour._games.heartbeat11.bots.plan import Planner, without_jacks
from parlour._games.heartbeat11.bots.reasons import reason
from parlour._games.heartbeat11.bots.values import Values, values_for
from parlour._games.heartbeat11.cards import RANK_OF
from parlour._games.heartbeat11.state import State

__all__ = ["chances", "open_worths", "reason"]


def chances(state: State) -> list[float]:
    if result := rules.result(state):
        return [float(seat in result["winners"]) for seat in range(state.layout.players)]
    values = values_for(state.layout)
    return values.chances(open_worths(state, values))


def open_worths(state: State, values: Values) -> list[float]:
    """What each seat's pawns will be worth once it has played out the hand that it holds."""
    layout, board = state.layout, state.board
    worths = [values.worth(pawns) for pawns in board]
    for seat, cards in enumerate(state.hands):
        owner = layout.plays_for(board, seat)
        hand = without_jacks(tuple(sorted(RANK_OF[card] for card in cards)))
        planner = Planner(values, owner, ((),) * layout.players, inf)
        worths[seat] += planner.worth(board[owner], hand) - values.worth(board[owner])
    return worths
