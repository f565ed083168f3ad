"""The expert's search for a duel, with a network's second opinion on every board."""

from collections import Counter

from parlour._core.cards import RANKS
from parlour._games.heartbeat11 import cards
from parlour._games.heartbeat11.board import Board, Pawns
from parlour._games.heartbeat11.bots import network_inputs as inputs
from parlour._games.heartbeat11.bots.evaluation import Evaluator, rank_bits
from parlour._games.heartbeat11.bots.network import network_for, rule_bits
from parlour._games.heartbeat11.bots.plan import Hand
from parlour._games.heartbeat11.bots.search import Search
from parlour._games.heartbeat11.bots.values import Values
from parlour._games.heartbeat11.types import SeatView

#: The gap between a sure loss and a sure win, in the expert's unit of cards.
CARDS_A_WIN = 110
#: The network's share in a board's worth. It sees the whole board, and the expert plans the hand.
NETWORK_SHARE = 0.5

_INDEX = {rank: at for at, rank in enumerate(RANKS)}


class Forecast:
    """The network's chance to win, for the seat whose view this is."""

    def __init__(self, view: SeatView, evaluator: Evaluator) -> None:
        layout, seat = self._layout, self._seat = evaluator.layout, evaluator.seat
        self._network = network_for(str(layout.house_rules["home"]))
        self._round, self._their_cards = view["round"], view["hand_sizes"][1 - seat]
        piles = (view["hand"], *view["seen"])
        known = Counter(cards.RANK_OF[card] for pile in piles for card in pile)
        self._unseen = [max(0, len(layout.deck) // len(RANKS) - known[rank]) for rank in RANKS]
        played = max(0, cards.hand_size(self._round) - self._their_cards)
        this_round = view["seen"][1 - seat][::-1][:played]
        self._played = rank_bits(tuple(cards.RANK_OF[card] for card in this_round))
        # Most boards of a search share most of their inputs.
        self._moments: dict[tuple[int, int], tuple[int, list[int]]] = {}
        self._own_sides: dict[tuple[Pawns, Hand], tuple[int, int]] = {}
        self._their_sides: dict[Pawns, int] = {}

    def chance(self, board: Board, hand: Hand, turns: int) -> float:
        """Just after its own move, when the rival has played `turns` more cards."""
        layout, seat, signal = self._layout, self._seat, self._network.signal
        mine, theirs = board[seat], board[1 - seat]
        if layout.all_home(mine) or layout.all_home(theirs):
            return float(layout.all_home(mine))
        moment, grades = self._moment(len(hand), max(0, self._their_cards - turns))
        if (mine, hand) not in self._own_sides:
            held = inputs.of_hand(mine, sorted([_INDEX[rank] for rank in hand]))
            own = signal(inputs.of_pawns(mine, layout.pawns, 0)) + signal(held)
            self._own_sides[mine, hand] = own, rank_bits(hand)
        if theirs not in self._their_sides:
            self._their_sides[theirs] = signal(inputs.of_pawns(theirs, layout.pawns, 1))
        own, ranks = self._own_sides[mine, hand]
        meetings = signal(inputs.of_meetings(mine, theirs, ranks, grades))
        return self._network.chance(moment + own + self._their_sides[theirs] + meetings)

    def _moment(self, own_cards: int, their_cards: int) -> tuple[int, list[int]]:
        """The signal of all but the pawns and its hand, and the grades of the rival's ranks."""
        if (own_cards, their_cards) not in self._moments:
            unseen, number = self._unseen, self._round
            grades = [inputs.grade(copies, sum(unseen), their_cards) for copies in unseen]
            opens_next, rules = cards.opener(number + 1, 2) == self._seat, rule_bits(self._layout)
            on = [
                *inputs.of_unseen(unseen, grades),
                *inputs.of_round(
                    number % 3, opens_next, own_cards, their_cards, self._played, rules
                ),
            ]
            self._moments[own_cards, their_cards] = self._network.signal(on), grades
        return self._moments[own_cards, their_cards]


class DuelEvaluator(Evaluator):
    def __init__(self, view: SeatView, values: Values, nodes: float) -> None:
        super().__init__(view, values, nodes)
        self._forecast = Forecast(view, self)

    def judge(self, board: Board, hand: Hand, turns: int) -> float:
        learned = CARDS_A_WIN * self._forecast.chance(board, hand, turns)
        return NETWORK_SHARE * learned + (1 - NETWORK_SHARE) * super().judge(board, hand, turns)


class DuelSearch(Search):
    evaluator_type = DuelEvaluator
