"""Judges a board for one seat that has just moved, from what that seat may know.

The unit of every worth is a card: a pawn that is worth 3 more needs 3 cards fewer to get home.
"""

from functools import lru_cache

from parlour._core.seats import seat_of
from parlour._games.heartbeat11.board import ON_START, Board, Pawns, board_from
from parlour._games.heartbeat11.bots.plan import FINISH_BONUS, Hand, Planner, without_jacks
from parlour._games.heartbeat11.bots.unseen import BIT, Unseen, reach
from parlour._games.heartbeat11.bots.values import Values
from parlour._games.heartbeat11.movement import replaced, without
from parlour._games.heartbeat11.types import SeatView

#: The extra worth of each card in another's hand, if that seat has a pawn to play it on.
PLAYABLE_CARD = 0.4
#: The share of its attention that goes to the likely winners, rather than to all rivals alike.
FOCUS_ON_LEADERS = 0.7
#: The chance that a rival who can take a pawn does so.
TAKE_CHANCE = 0.9
#: How many cards of the next deal count as a threat to a pawn that has to stay where it is.
NEXT_DEAL_CARDS = 3
#: The chance that a pawn within reach is still there next turn, if its owner has cards or has none.
STAYS_WITH_CARDS, STAYS_WITHOUT_CARDS = 0.2, 0.6
#: A Jack in hand is worth this share of the best switch that is possible now.
JACK_SHARE = 0.5
#: And this much more while there are other cards to play first.
JACK_IN_RESERVE = 0.8


class Evaluator:
    def __init__(self, view: SeatView, values: Values, nodes: float) -> None:
        layout = self.layout = values.layout
        self.values = values
        self.seat = seat_of(view)
        self.board = board_from(layout, view["pawns"], view["owing"])
        self.hand_sizes = view["hand_sizes"]
        self.unseen = Unseen(view)
        self.owner = layout.plays_for(self.board, self.seat)
        blockers = tuple(
            (ON_START,) if ON_START in pawns and not size else ()
            for pawns, size in zip(self.board, self.hand_sizes, strict=True)
        )
        self.planner = Planner(values, self.owner, blockers, nodes)
        #: What each other seat's gain counts for: 1 for a partner, and below 0 for a rival.
        self.stakes = self._stakes()
        self._rivals = [(seat, -stake) for seat, stake in self.stakes.items() if stake < 0]
        self._worths: list[dict[Pawns, float]] = [{} for _ in self.board]

    def _stakes(self) -> dict[int, float]:
        layout, side = self.layout, self.layout.side(self.seat)
        rivals = [seat for seat in range(layout.players) if seat not in side]
        chances = self.values.chances([self.values.worth(pawns) for pawns in self.board])
        # The rival sides share a stake of 1, and each seat of a pair has its side's share.
        total = sum(chances[seat] + 1e-9 for seat in rivals) / len(side)
        stakes = {
            seat: -FOCUS_ON_LEADERS * (chances[seat] + 1e-9) / total
            - (1 - FOCUS_ON_LEADERS) / (len(rivals) // len(side))
            for seat in rivals
        }
        return stakes | {seat: 1.0 for seat in side if seat != self.owner}

    def worth_to(self, seat: int, pawns: Pawns) -> float:
        """What its pawns are worth to a seat whose cards are unknown."""
        worth = self._worths[seat].get(pawns)
        if worth is None:
            worth = self.values.worth(pawns)
            if self.layout.all_home(pawns):
                worth += PLAYABLE_CARD * self.hand_sizes[seat] + (
                    0.0 if self.layout.teams else FINISH_BONUS
                )
            elif pawns and pawns[0] < self.layout.track:
                worth += PLAYABLE_CARD * self.hand_sizes[seat]
            self._worths[seat][pawns] = worth
        return worth

    def judge(self, board: Board, hand: Hand, turns: int) -> float:
        """The board's worth, when the others have each played `turns` cards and move next."""
        no_jacks = without_jacks(hand) if "J" in hand else hand
        mine = board[self.owner]
        planned = total = self.planner.worth(mine, no_jacks)
        for seat, stake in self.stakes.items():
            total += stake * self.worth_to(seat, board[seat])
        if self.layout.has_won(board, self.seat):
            return total + FINISH_BONUS
        total -= self.danger(board, no_jacks, turns, planned, stuck=not hand)
        total += self._best_take(board, hand, turns)
        if no_jacks is not hand:
            total += self._jack_worth(board, no_jacks, planned)
        return total

    def danger(self, board: Board, hand: Hand, turns: int, planned: float, stuck: bool) -> float:
        """What this seat can expect to lose by being taken before it moves again."""
        layout, mine = self.layout, board[self.owner]
        places, loss = layout.places[self.owner], 0.0
        for seat, _ in self._rivals:
            held, dealt = max(0, self.hand_sizes[seat] - turns), NEXT_DEAL_CARDS * stuck
            if not held and not dealt:
                continue
            owner = layout.plays_for(board, seat) if layout.teams else seat
            fields = reach(layout, owner, board[owner])
            for pawn in mine:
                if pawn != ON_START and (place := places[pawn]) in fields:
                    chance = self.unseen.any_soon(fields[int(place)], held, dealt)
                    loss += chance * (planned - self.planner.worth(without(mine, pawn), hand))
        return TAKE_CHANCE * loss

    def _best_take(self, board: Board, hand: Hand, turns: int) -> float:
        """The best that this seat can hope to take with its next card."""
        layout, best = self.layout, 0.0
        fields = reach(layout, self.owner, board[self.owner])
        for seat, stake in self._rivals:
            places, pawns = layout.places[seat], board[seat]
            for pawn in pawns:
                if pawn != ON_START and (place := places[pawn]) in fields:
                    ranks = fields[int(place)]
                    if not hand:
                        chance = STAYS_WITH_CARDS * self.unseen.any_soon(ranks, 0, NEXT_DEAL_CARDS)
                    elif ranks & rank_bits(hand):
                        chance = (
                            STAYS_WITH_CARDS
                            if self.hand_sizes[seat] > turns
                            else STAYS_WITHOUT_CARDS
                        )
                    else:
                        continue
                    loss = self.worth_to(seat, pawns) - self.worth_to(seat, without(pawns, pawn))
                    best = max(best, chance * stake * loss)
        return best

    def _jack_worth(self, board: Board, hand: Hand, planned: float) -> float:
        """What a Jack in hand adds: only the switch that wins most fields is worked out."""
        layout, mine = self.layout, board[self.owner]
        track, starts = layout.track, layout.starts
        reserve = JACK_IN_RESERVE if hand else 0.0
        best: tuple[float, int, int, int, int, int] | None = None
        for pawn in mine:
            if not layout.may_switch(self.owner, self.owner, pawn):
                continue
            for seat, stake in self.stakes.items():
                shift = starts[seat] - starts[self.owner]
                given = (pawn - shift) % track
                for theirs in board[seat]:
                    if theirs != ON_START and theirs < track:
                        got = (theirs + shift) % track
                        fields = got - pawn + stake * (given - theirs)
                        if best is None or fields > best[0]:
                            best = (fields, pawn, got, seat, theirs, given)
        if best is None:
            return reserve
        _, pawn, got, seat, theirs, given = best
        gain = self.planner.worth(replaced(mine, pawn, got), hand) - planned
        gain += self.stakes[seat] * (
            self.worth_to(seat, replaced(board[seat], theirs, given))
            - self.worth_to(seat, board[seat])
        )
        if layout.players > 2 and not layout.jack_needs_own:
            gain = max(gain, 0.0)  # A bad switch can be avoided by switching two others' pawns.
        return JACK_SHARE * gain + reserve


@lru_cache(maxsize=1 << 12)
def rank_bits(hand: Hand) -> int:
    return sum({BIT[rank] for rank in hand})
