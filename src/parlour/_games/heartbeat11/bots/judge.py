"""The mover's chance to win after each of its moves, for judging a finished game."""

from contextlib import suppress

from parlour._core.judge import Judge, uncertain
from parlour._games.heartbeat11.board import Board, layout_for
from parlour._games.heartbeat11.bots.missed import missed
from parlour._games.heartbeat11.bots.plan import Hand, OutOfNodes, choices
from parlour._games.heartbeat11.bots.search import SHORTLISTS, Search, shortlist
from parlour._games.heartbeat11.bots.values import values_for
from parlour._games.heartbeat11.movement import board_after
from parlour._games.heartbeat11.notation import parse
from parlour._games.heartbeat11.types import SeatView

NODES = 30_000
#: For the others' replies, over the head count squared: a crowd's game has many more moves.
_REPLY_NODES = 120_000
#: In cards: what each card in another's hand will bring it, about as the mover's plan counts one.
_UNKNOWN_CARD = 0.7


def chances_after(view: SeatView) -> dict[str, float]:
    values = values_for(layout_for(view["players"], view["house_rules"]))
    return _Appraisal(view, values, NODES).chances(sorted(view["legal_moves"]))


class _Appraisal(Search):
    """The expert's search, which gives every move a worth rather than only the best."""

    def chances(self, moves: list[str]) -> dict[str, float]:
        evaluator = self.evaluator
        layout, seat, rests = evaluator.layout, evaluator.seat, dict(choices(self._hand))
        after = {
            text: (board_after(layout, evaluator.board, seat, parse(text)), rests[parse(text).rank])
            for text in moves
            if text != "fold"
        } or {"fold": (evaluator.board, ())}
        return {
            text: 1.0 if layout.has_won(after[text][0], seat) else self._chance(worth)
            for text, worth in self._worths(after).items()
        }

    def _worths(self, after: dict[str, tuple[Board, Hand]]) -> dict[str, float]:
        """In cards. A move that drops out of a deeper look stays as far behind as it was."""
        judge, planner = self.evaluator.judge, self.evaluator.planner
        worths = {text: judge(board, (), 0) for text, (board, _) in after.items()}
        with suppress(OutOfNodes):
            worths = {text: judge(*each, 0) for text, each in after.items()}
            planner.nodes_left = min(planner.nodes_left, _REPLY_NODES // self._layout.players**2)
            close = list(worths)
            for turns, (most, margin) in enumerate(SHORTLISTS, start=1):
                close = shortlist({text: worths[text] for text in close}, most, margin)
                if len(close) == 1 or turns > len(self._hand):
                    break
                deeper = {text: self._expected(*after[text], 0, turns) for text in close}
                # A deeper look has its own scale, so only its differences are used.
                shift = worths[close[0]] - max(deeper.values())
                worths |= {text: worth + shift for text, worth in deeper.items()}
        return worths

    def _chance(self, worth: float) -> float:
        """A worth has what the move does to the others in it, so it all goes to the mover."""
        evaluator = self.evaluator
        board, values = evaluator.board, evaluator.values
        worths = [
            values.worth(pawns) + _UNKNOWN_CARD * cards
            for pawns, cards in zip(board, evaluator.hand_sizes, strict=True)
        ]
        worths[evaluator.owner] = worth - sum(
            stake * evaluator.worth_to(seat, board[seat])
            for seat, stake in evaluator.stakes.items()
        )
        return uncertain(values.chances(worths)[evaluator.seat])


JUDGE = Judge(chances_after=chances_after, missed=missed, margin=0.05)
