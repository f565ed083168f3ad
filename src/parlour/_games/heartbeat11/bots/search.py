"""Looks ahead through the others' replies, each as likely as the unseen cards make it."""

from contextlib import suppress

from parlour._games.heartbeat11.board import Board, Layout
from parlour._games.heartbeat11.bots.evaluation import Evaluator
from parlour._games.heartbeat11.bots.plan import Hand, OutOfNodes, choices
from parlour._games.heartbeat11.bots.unseen import BIT
from parlour._games.heartbeat11.bots.values import Values
from parlour._games.heartbeat11.cards import FORWARD, RANK_OF
from parlour._games.heartbeat11.movement import board_after, landing, moved, rooms_ahead
from parlour._games.heartbeat11.moves import moves_for
from parlour._games.heartbeat11.notation import parse
from parlour._games.heartbeat11.types import SeatView

#: Before each deeper look: how many moves stay in, and by how many cards they may trail the best.
SHORTLISTS = ((5, 2.5), (3, 0.5))
#: The same for its own later moves.
FOLLOW_UPS = (2, 1.0)


class Search:
    evaluator_type = Evaluator

    def __init__(self, view: SeatView, values: Values, nodes: float) -> None:
        self.evaluator = self.evaluator_type(view, values, nodes)
        self._layout, self._seat = values.layout, self.evaluator.seat
        self._moves: list[str] = sorted(view["legal_moves"])
        self._hand = tuple(sorted(RANK_OF[card] for card in view["hand"]))
        self._others = self._layout.clockwise_from[self._seat][:-1]

    def best_move(self, depth: int) -> str:
        """Looks ever deeper until one move stands out. A look that runs out of nodes is unused."""
        if len(self._moves) == 1:
            return self._moves[0]
        layout, judge, rests = self._layout, self.evaluator.judge, dict(choices(self._hand))
        after: dict[str, tuple[Board, Hand]] = {}
        for text in self._moves:
            move = parse(text)
            board = board_after(layout, self.evaluator.board, self._seat, move)
            if layout.has_won(board, self._seat):
                return text
            after[text] = board, rests[move.rank]
        # Scores that ignore the rest of the hand cost no nodes, so there is always an answer.
        scores = {text: judge(board, (), 0) for text, (board, _) in after.items()}
        with suppress(OutOfNodes):
            self.evaluator.planner.spend(len(after))
            scores = {text: judge(*each, 0) for text, each in after.items()}
            for turns, (most, margin) in enumerate(SHORTLISTS[:depth], start=1):
                close = shortlist(scores, most, margin)
                if len(close) == 1 or turns > len(self._hand):
                    break
                scores = {text: self._expected(*after[text], 0, turns) for text in close}
        return max(scores, key=scores.__getitem__)

    def _expected(self, board: Board, hand: Hand, turns: int, depth: int) -> float:
        """The worth after its own move. Each reply is tried alone, and their effects add up."""
        undisturbed = total = self._own_turn(board, hand, turns + 1, depth - 1)
        if self._layout.has_won(board, self._seat):
            return undisturbed
        for seat in self._others:
            if (cards := self.evaluator.hand_sizes[seat] - turns) > 0:
                for chance, reply in self._replies(board, seat, cards):
                    mine = () if self._layout.has_won(reply, seat) else hand
                    outcome = self._own_turn(reply, mine, turns + 1, depth - 1)
                    total += chance * (outcome - undisturbed)
        return total

    def _own_turn(self, board: Board, hand: Hand, turns: int, depth: int) -> float:
        """The worth of its best move on this board."""
        layout, seat, judge = self._layout, self._seat, self.evaluator.judge
        if layout.has_won(board, seat):
            return judge(board, hand, turns)
        options = [
            (judge(after, rest, turns), after, rest)
            for rank, rest in choices(hand)
            for after in _boards_after(layout, board, seat, rank)
        ]
        self.evaluator.planner.spend(len(options) + 1)
        if not options:
            return judge(board, (), turns)
        if not depth:
            return max(options)[0]
        options.sort(reverse=True)
        most, margin = FOLLOW_UPS
        return max(
            self._expected(after, rest, turns, depth)
            for score, after, rest in options[:most]
            if score >= options[0][0] - margin
        )

    def _replies(self, board: Board, seat: int, cards: int) -> list[tuple[float, Board]]:
        """Each reply with its chance, if the seat plays the best move that its cards allow."""
        layout, unseen, worth = self._layout, self.evaluator.unseen, self.evaluator.worth_to
        side = layout.side(seat)
        against = -1 / (layout.players // len(side) - 1)

        def gain_for_seat(after: Board) -> float:
            gain = 0.0
            for owner, pawns in enumerate(after):
                if pawns is not board[owner]:
                    change = worth(owner, pawns) - worth(owner, board[owner])
                    gain += change if owner in side else against * change
            return gain

        best = []
        for rank in unseen.ranks:
            if boards := _boards_after(layout, board, seat, rank):
                self.evaluator.planner.spend(len(boards))
                best.append((*max([(gain_for_seat(after), after) for after in boards]), rank))
        best.sort(reverse=True)
        replies, ranks, chance_of_better = [], 0, 0.0
        for _, after, rank in best:
            ranks |= BIT[rank]
            chance = unseen.any_of(ranks, cards) - chance_of_better
            chance_of_better += chance
            replies.append((chance, after))
        return replies


def shortlist(scores: dict[str, float], most: int, margin: float) -> list[str]:
    """The best moves that deserve a deeper look, the best first."""
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:most]
    return [text for text in ranked if scores[text] >= scores[ranked[0]] - margin]


def _boards_after(layout: Layout, board: Board, seat: int, rank: str) -> list[Board]:
    if rank == "A" or (steps := FORWARD.get(rank)) is None:
        moves = moves_for(layout, board, seat, (rank,))
        return [board_after(layout, board, seat, parse(move)) for move in moves]
    # Most cards simply run, which is quicker without the detour through the notation.
    owner = layout.plays_for(board, seat)
    return [
        moved(layout, board, owner, pawn, landing(layout, board[owner], pawn, steps))
        for pawn, room in rooms_ahead(layout, board, owner)
        if steps <= room
    ]
