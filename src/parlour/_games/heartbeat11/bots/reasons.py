"""Says in plain words what a move is good for."""

from collections.abc import Callable, Iterator
from functools import cached_property
from math import inf

from parlour._core.cards import RANKS
from parlour._core.types import Reason
from parlour._core.types import reason as because
from parlour._games.heartbeat11.board import ON_START, Board, Pawns, layout_for
from parlour._games.heartbeat11.bots.evaluation import Evaluator
from parlour._games.heartbeat11.bots.plan import Hand, choices
from parlour._games.heartbeat11.bots.values import values_for
from parlour._games.heartbeat11.cards import RANK_OF
from parlour._games.heartbeat11.movement import UNBLOCKED, board_after, own_pawn
from parlour._games.heartbeat11.moves import moves_for
from parlour._games.heartbeat11.notation import parse
from parlour._games.heartbeat11.paths import parts_of
from parlour._games.heartbeat11.types import Part, Place, SeatView

#: In cards: the least danger or harm that is worth a mention.
_NOTABLE = 0.5
_TAKING_RANKS = [rank for rank in RANKS if rank != "J"]


def reason(view: SeatView, move: str) -> Reason:
    """The most important thing that is true of this legal move."""
    if move == "fold":
        return because("fold")
    return next(_Explanation(view, move).reasons())


class _Explanation:
    def __init__(self, view: SeatView, text: str) -> None:
        self._layout = layout = layout_for(view["players"], view["house_rules"])
        self._evaluator = Evaluator(view, values_for(layout), inf)
        self._seat, self._before = self._evaluator.seat, self._evaluator.board
        self._others = [other for other in view["legal_moves"] if other != text]
        self._move = parse(text)
        self._parts = parts_of(layout, self._before, self._seat, self._move)
        self._after = board_after(layout, self._before, self._seat, self._move)
        self._hand_without = dict(choices(tuple(sorted(RANK_OF[card] for card in view["hand"]))))
        self._hand_left = self._hand_without[self._move.rank]

    def reasons(self) -> Iterator[Reason]:
        if self._layout.has_won(self._after, self._seat):
            yield because("wins")
        if not self._others:
            yield because("only_move")
        yield from self._gains()
        yield from self._preparations()
        yield from self._quiet_merits()

    def _gains(self) -> Iterator[Reason]:
        for part in self._parts:
            if part["takes"] is not None and part["takes"] not in self._layout.side(self._seat):
                yield because("takes", seat=part["takes"])
        if any(_enters_home(part) for part in self._parts):
            yield because("enters_home")
        if self._move.kind == "back":
            pawn, target = self._progress(self._parts[0])
            if pawn >= ON_START and target > pawn:
                yield because("shortcut" if pawn == ON_START else "shortcut_over_start")
        if self._move.kind == "switch":
            yield from self._switch_gains()

    def _switch_gains(self) -> Iterator[Reason]:
        won = {
            part["seat"]: sum(self._after[part["seat"]]) - sum(self._before[part["seat"]])
            for part in self._parts
        }
        side = self._layout.side(self._seat)
        if (fields := won.get(self._seat, 0)) > 1:
            yield because("switch_gains", fields=fields)
        if any(fields > 0 for seat, fields in won.items() if seat in side and seat != self._seat):
            yield because("switch_helps")
        for seat in sorted(won, key=won.__getitem__):
            if won[seat] < 0 and seat not in side:
                yield because("switch_hurts", seat=seat)

    def _preparations(self) -> Iterator[Reason]:
        if self._move.kind == "start":
            shortcut = f"4:{self._parts[0]['to']}" in self._moves(self._after, self._hand_left)
            yield because("prepares_shortcut" if shortcut else "starts")
        for rank in self._hand_left:
            if self._can_enter(self._after, rank) and not self._can_enter(self._before, rank):
                yield because("prepares_home", rank=rank)
        safer = self._danger(self._before) - self._danger(self._after) >= _NOTABLE
        if safer and any(map(self._escapes, self._parts)):
            yield because("escapes")
        if self._layout.teams and self._evaluator.owner == self._seat:
            yield from self._favours(self._layout.partner(self._seat))

    def _favours(self, partner: int) -> Iterator[Reason]:
        layout = self._layout
        if self._takes_from(partner, self._after):
            return
        if ON_START in self._before[self._seat] and ON_START not in self._after[self._seat]:
            start = layout.progress_at[partner][layout.starts[self._seat]]
            if any(start - UNBLOCKED < pawn < start for pawn in self._after[partner]):
                yield because("unblocks_partner")
        if any(self._takes_from(partner, board) for board in self._other_boards):
            yield because("spares_partner")

    def _quiet_merits(self) -> Iterator[Reason]:
        owner, worth = self._evaluator.owner, self._evaluator.values.worth
        if any(isinstance(part["from"], str) for part in self._parts):
            yield because("makes_room")
        if self._moves(self._after, self._hand_left) and any(map(self._strands_hand, self._others)):
            yield because("keeps_playing")
        gain = worth(self._after[owner]) - worth(self._before[owner])
        lost_a_pawn = len(self._after[owner]) < len(self._before[owner])
        paid = _debts(self._after[owner]) < _debts(self._before[owner])
        if paid and not lost_a_pawn and self._move.kind in ("forward", "split"):
            yield because("pays_debt")
        if not self._layout.may_lap and any(map(self._arrives_before_home, self._parts)):
            yield because("awaits_home")
        playable = {parse(other).rank for other in self._others}
        for rank in ("J", "A", "4"):
            if rank in playable and rank != self._move.rank:
                yield because("keeps_card", rank=rank)
        nearer = sum(self._after[owner]) > sum(self._before[owner])
        hits_side = any(self._takes_from(seat, self._after) for seat in self._layout.side(owner))
        if not self._hand_left and not hits_side:
            yield from map(because, self._last_card_merits())
        if hits_side or (gain < -_NOTABLE and not nearer):
            yield because("least_harm")
        if not self._hand_left:
            yield because("best_place")
        yield because("advances" if nearer else "best_plan")

    def _last_card_merits(self) -> Iterator[str]:
        """With no hand left to plan for, what sets this move apart from the card's other uses."""
        layout, owner = self._layout, self._evaluator.owner
        before, after, others = self._before[owner], self._after[owner], self._other_boards

        def is_best(measure: Callable[[Board], int]) -> bool:
            own, rest = measure(self._after), list(map(measure, others))
            return any(own > each for each in rest) and own >= max(rest)

        if any(self._takes_from(owner, board) for board in others):
            yield "spares_own"
        if is_best(lambda board: -self._exposed(board)):
            yield "safest"
        if is_best(lambda board: sum(self._can_enter(board, rank) for rank in RANKS)):
            yield "lines_up"
        if ON_START in before and is_best(lambda board: ON_START in board[owner]):
            yield "holds_start"
        in_the_way = ON_START in before and len(after) < layout.pawns
        if in_the_way and is_best(lambda board: ON_START not in board[owner]):
            yield "clears_start"
        if is_best(lambda board: sum(self._can_take(board, rank) for rank in _TAKING_RANKS)):
            yield "stalks"
        if self._move.kind == "back" and others and sum(after) < sum(before):
            yield "backs_cheapest"
        if self._move.kind in ("forward", "split"):
            steps = [self._progress(part) for part in self._parts if part["seat"] == owner]
            # A pawn that runs past its home starts its lap again.
            if any(target < pawn for pawn, target in steps):
                return
            moved = [pawn for pawn, _ in steps]
            racing = [pawn for pawn in before if pawn < layout.track]
            if racing and max(racing) in moved:
                yield "front_pawn"
            elif set(racing) & set(moved):
                yield "rear_pawn"

    @cached_property
    def _other_boards(self) -> list[Board]:
        layout, seat = self._layout, self._seat
        return [board_after(layout, self._before, seat, parse(text)) for text in self._others]

    def _exposed(self, board: Board) -> int:
        """How many of the pawns that this seat moves a rival could take."""
        owner = self._evaluator.owner
        return len({part["to"] for part in self._rivals_parts(board) if part["takes"] == owner})

    def _can_take(self, board: Board, rank: str) -> bool:
        spared = (None, *self._layout.side(self._seat))
        return any(part["takes"] not in spared for part in self._parts_with(board, rank))

    def _progress(self, part: Part) -> tuple[int, int]:
        """Of a pawn that was in play: before and after its part of the move."""
        layout, seat, origin = self._layout, part["seat"], part["from"]
        assert origin is not None
        target = layout.progress_at[seat][part["to"]] - layout.track * part["owes"]
        return own_pawn(layout, self._before, seat, origin), target

    def _takes_from(self, seat: int, after: Board) -> bool:
        return len(after[seat]) < len(self._before[seat])

    def _arrives_before_home(self, part: Part) -> bool:
        """Whether the pawn has come within a card's reach of a home that it can enter."""
        layout, owner = self._layout, self._evaluator.owner
        if part["seat"] != owner or part["from"] is None:
            return False
        pawn, target = self._progress(part)
        near = layout.track - UNBLOCKED
        return pawn <= near < target < layout.track and layout.track not in self._after[owner]

    def _escapes(self, part: Part) -> bool:
        return (
            part["seat"] == self._evaluator.owner
            and self._can_be_taken(self._before, part["from"])
            and not self._takes_from(part["seat"], self._after)
            and not self._can_be_taken(self._after, part["to"])
        )

    def _can_be_taken(self, board: Board, place: Place | None) -> bool:
        """Whether any card would let a rival take the pawn there."""
        parts = self._rivals_parts(board)
        return any(part["to"] == place and part["takes"] is not None for part in parts)

    def _rivals_parts(self, board: Board) -> Iterator[Part]:
        layout = self._layout
        return (
            part
            for seat in range(layout.players)
            if seat not in layout.side(self._seat)
            for text in moves_for(layout, board, seat, _TAKING_RANKS)
            for part in parts_of(layout, board, seat, parse(text))
        )

    def _moves(self, board: Board, hand: Hand) -> list[str]:
        return moves_for(self._layout, board, self._seat, hand)

    def _can_enter(self, board: Board, rank: str) -> bool:
        return any(map(_enters_home, self._parts_with(board, rank)))

    def _parts_with(self, board: Board, rank: str) -> Iterator[Part]:
        layout = self._layout
        return (
            part
            for text in self._moves(board, (rank,))
            for part in parts_of(layout, board, self._seat, parse(text))
        )

    def _strands_hand(self, text: str) -> bool:
        move = parse(text)
        after = board_after(self._layout, self._before, self._seat, move)
        return not self._moves(after, self._hand_without[move.rank])

    def _danger(self, board: Board) -> float:
        worth = self._evaluator.planner.worth(board[self._evaluator.owner], ())
        return self._evaluator.danger(board, (), 0, worth, stuck=not self._hand_left)


def _enters_home(part: Part) -> bool:
    return isinstance(part["from"], int) and isinstance(part["to"], str)


def _debts(pawns: Pawns) -> int:
    return sum(pawn < 0 for pawn in pawns)
