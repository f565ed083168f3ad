"""The best that a seat can make of its own hand, if nobody gets in its way."""

from functools import lru_cache

from parlour._games.heartbeat11.board import Board, Layout, Pawns
from parlour._games.heartbeat11.expert.values import Values
from parlour._games.heartbeat11.moves import moves_for
from parlour._games.heartbeat11.notation import parse
from parlour._games.heartbeat11.rules import after_move

#: The ranks in a hand, sorted.
Hand = tuple[str, ...]

#: Each later step of a plan counts for less, since the others may spoil it first.
PATIENCE = 0.9
#: In cards: what finishing is worth beyond having no cards to go.
FINISH = 10.0


class OutOfNodes(Exception):
    """The thinking budget is spent."""


class Planner:
    """Plans for one colour. A Jack depends on the others' pawns, so hands come without."""

    def __init__(self, values: Values, owner: int, walls: Board, nodes: float) -> None:
        """`walls` has the others' protected pawns that will stay put for the round."""
        self.nodes_left = nodes
        self._values = values
        self._layout = values.layout
        self._before, self._after = walls[:owner], walls[owner + 1 :]
        self._owner = owner
        self._known: dict[tuple[Pawns, Hand], float] = {}
        self._steps: dict[tuple[Pawns, str], list[Pawns]] = {}

    def spend(self, nodes: int) -> None:
        self.nodes_left -= nodes
        if self.nodes_left < 0:
            raise OutOfNodes

    def worth(self, pawns: Pawns, hand: Hand) -> float:
        """What these pawns are worth once the hand is played out in its best order."""
        known = self._known.get((pawns, hand))
        if known is None:
            known = self._known[pawns, hand] = self._plan(pawns, hand)
        return known

    def steps(self, pawns: Pawns, rank: str) -> list[Pawns]:
        steps = self._steps.get((pawns, rank))
        if steps is None:
            layout, owner = self._layout, self._owner
            board = (*self._before, pawns, *self._after)
            steps = self._steps[pawns, rank] = [
                after[owner] for after in boards_after(layout, board, owner, rank)
            ]
            self.spend(len(steps))
        return steps

    def _plan(self, pawns: Pawns, hand: Hand) -> float:
        if self._layout.all_home(pawns):
            return len(hand) + (0.0 if self._layout.teams else FINISH)
        now = self._values.worth(pawns)
        if not hand:
            return now
        self.spend(1)
        later = [
            self.worth(step, rest)
            for rank, rest in choices(hand)
            for step in self.steps(pawns, rank)
        ]
        # With no move the seat folds, and the rest of its hand brings nothing.
        return now + PATIENCE * (max(later) - now) if later else now


def boards_after(layout: Layout, board: Board, seat: int, rank: str) -> list[Board]:
    return [
        after_move(layout, board, seat, parse(move))
        for move in moves_for(layout, board, seat, (rank,))
    ]


@lru_cache(maxsize=1 << 14)
def choices(hand: Hand) -> tuple[tuple[str, Hand], ...]:
    """Each rank once, with the hand that playing it leaves."""
    return tuple({rank: hand[:at] + hand[at + 1 :] for at, rank in enumerate(hand)}.items())


def without_jacks(hand: Hand) -> Hand:
    return tuple([rank for rank in hand if rank != "J"])
