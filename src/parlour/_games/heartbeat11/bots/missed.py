"""Finds the threat or the chance that a move overlooked, in words and as paths to draw."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import Literal, NamedTuple

from parlour._core.cards import RANKS
from parlour._core.judge import Missed
from parlour._core.types import reason
from parlour._games.heartbeat11.board import ON_START, Board, layout_for
from parlour._games.heartbeat11.bots.evaluation import Evaluator
from parlour._games.heartbeat11.bots.plan import Hand, choices, without_jacks
from parlour._games.heartbeat11.bots.unseen import BIT
from parlour._games.heartbeat11.bots.values import values_for
from parlour._games.heartbeat11.cards import RANK_OF
from parlour._games.heartbeat11.movement import board_after, own_pawn, room_ahead
from parlour._games.heartbeat11.moves import moves_for
from parlour._games.heartbeat11.notation import Move, parse
from parlour._games.heartbeat11.paths import parts_of
from parlour._games.heartbeat11.types import MarkedPawn, Part, Place, SeatView, Sketch

#: The codes that each habit sums up. A threat's begins with "allows".
_HABITS = {
    "habit_danger": ("allows_take", "allows_take_later", "missed_own_pawn", "missed_partner"),
    "habit_takes": ("missed_take", "missed_switch", "missed_setback"),
    "habit_home": (
        "missed_win",
        "missed_home",
        "missed_home_next",
        "missed_turning",
        "missed_room",
    ),
    "habit_shortcuts": ("missed_shortcut", "missed_shortcut_next"),
    "habit_order": ("allows_fold", "missed_stranded", "missed_keep", "missed_start"),
    "habit_pawns": ("missed_pawn", "missed_card"),
}
HABIT_OF = {code: habit for habit, codes in _HABITS.items() for code in codes}
#: In cards: a danger that is named before all quiet matters, and the least that is named at all.
_GRAVE, _SLIGHT = 0.7, 0.1


def missed(view: SeatView, played: str, better: str) -> Missed:
    """The most important thing that is true of the one legal move, and not of the other."""
    return next(_Comparison(view, played, better).findings())


def _found(
    code: str,
    parts: Sequence[Part],
    ranks: Iterable[str] = (),
    stuck: Sequence[MarkedPawn] = (),
    **params: object,
) -> Missed:
    taken = [
        MarkedPawn(seat=part["takes"], place=part["to"])
        for part in parts
        if part["takes"] is not None
    ]
    ranks = sorted(set(ranks), key=RANKS.index)
    sketch = Sketch(parts=list(parts), pawns=[*taken, *stuck], ranks=ranks)
    kind: Literal["threat", "chance"] = "threat" if code.startswith("allows") else "chance"
    return Missed(kind=kind, reason=reason(code, **params), sketch=sketch, habit=HABIT_OF[code])


class _Outcome(NamedTuple):
    """A move, and the board and the hand that it leaves."""

    move: Move
    parts: list[Part]
    board: Board
    hand: Hand


class _Comparison:
    def __init__(self, view: SeatView, played: str, better: str) -> None:
        self._layout = layout_for(view["players"], view["house_rules"])
        self._evaluator = evaluator = Evaluator(view, values_for(self._layout), inf)
        self._seat, self._owner, self._before = evaluator.seat, evaluator.owner, evaluator.board
        self._side = self._layout.side(self._seat)
        hand = tuple(sorted(RANK_OF[card] for card in view["hand"]))
        self._played = self._outcome(self._before, hand, played)
        self._better = self._outcome(self._before, hand, better)

    def findings(self) -> Iterator[Missed]:
        if self._layout.has_won(self._better.board, self._seat):
            yield self._chance("missed_win")
        danger = self._danger(self._played) - self._danger(self._better)
        yield from self._takes()
        yield from self._leaps()
        if danger >= _GRAVE:
            yield from self._attacks()
        yield from self._rest_of_hand()
        if danger >= _SLIGHT:
            yield from self._attacks()
        yield from self._quiet()

    def _chance(self, code: str, **params: object) -> Missed:
        return _found(code, self._better.parts, [self._better.move.rank], (), **params)

    def _takes(self) -> Iterator[Missed]:
        played, better = (
            [part["takes"] for part in each.parts] for each in (self._played, self._better)
        )
        for seat in self._side:
            if played.count(seat) > better.count(seat):
                code = "missed_own_pawn" if seat == self._seat else "missed_partner"
                yield _found(code, self._played.parts)
        for taken in better:
            if taken is not None and taken not in self._side and taken not in played:
                yield self._chance("missed_take", seat=taken)

    def _leaps(self) -> Iterator[Missed]:
        """What wins or loses much ground at once."""
        played, better = self._played, self._better
        if self._passes_home(played) and not self._passes_home(better):
            yield _found("missed_turning", played.parts)
        if self._takes_shortcut(self._before, better) and not self._has_shortcut(played):
            yield self._chance("missed_shortcut")
        if _enters(better) > _enters(played):
            yield self._chance("missed_home")
        if better.move.kind == "switch":
            fields = self._fields_won(better, self._owner)
            if fields > max(1, self._fields_won(played, self._owner)):
                yield self._chance("missed_switch", fields=fields)
            for part in better.parts:
                lost = -self._fields_won(better, seat := part["seat"])
                if seat not in self._side and lost > max(1, -self._fields_won(played, seat)):
                    yield self._chance("missed_setback", seat=seat, fields=lost)

    def _attacks(self) -> Iterator[Missed]:
        """The likeliest take that a rival has after the move played, and not after the other."""
        evaluator, anyway, found = self._evaluator, self._takers(self._better), []
        for (seat, place), by_rank in self._takers(self._played).items():
            if (seat, place) in anyway:
                continue
            if cards := evaluator.hand_sizes[seat]:
                odds = evaluator.unseen.any_of(sum(BIT[rank] for rank in by_rank), cards)
            else:
                odds = 0.0
            pawn = own_pawn(self._layout, self._played.board, self._owner, place)
            found.append((odds > 0, (odds or 1) * (abs(pawn) + 16), odds, seat, by_rank))
        if found:
            _, _, odds, seat, by_rank = max(found, key=lambda each: each[:2])
            parts = min(by_rank.values(), key=len)
            if odds:
                percent = max(1, round(100 * odds))
                yield _found("allows_take", parts, by_rank, seat=seat, percent=percent)
            else:
                yield _found("allows_take_later", parts, by_rank, seat=seat)

    def _takers(self, outcome: _Outcome) -> dict[tuple[int, Place], dict[str, list[Part]]]:
        """By rival and the place of the pawn that it could take: how, with each rank."""
        evaluator = self._evaluator
        takers: dict[tuple[int, Place], dict[str, list[Part]]] = {}
        for seat, cards in enumerate(evaluator.hand_sizes):
            # A rival without cards gets its turn first only if this seat has none either.
            if seat in self._side or (not cards and outcome.hand):
                continue
            for text in moves_for(
                self._layout, outcome.board, seat, evaluator.unseen.ranks if cards else RANKS
            ):
                move = parse(text)
                parts = parts_of(self._layout, outcome.board, seat, move)
                for index, part in enumerate(parts):
                    if part["takes"] == self._owner:
                        ways = takers.setdefault((seat, part["to"]), {})
                        if move.rank not in ways or not index:
                            ways[move.rank] = parts[: index + 1]
        return takers

    def _rest_of_hand(self) -> Iterator[Missed]:
        played, better = self._played, self._better
        if played.hand and not self._follow_ups(played) and self._follow_ups(better):
            yield _found("allows_fold", (), played.hand, self._pawns_to_move(played.board))
        if self._has_shortcut(better) and not self._has_shortcut(played):
            yield self._chance("missed_shortcut_next")
        if not any(map(_enters, (played, *self._follow_ups(played)))):
            for each in self._follow_ups(better):
                if _enters(each):
                    yield self._chance("missed_home_next", rank=each.move.rank)
        stuck = set(played.hand) - {each.move.rank for each in self._follow_ups(played)}
        usable = {each.move.rank for each in (better, *self._follow_ups(better))}
        if lost := [rank for rank in RANKS if rank in stuck & usable]:
            yield _found("missed_stranded", better.parts, lost, rank=lost[0])

    def _pawns_to_move(self, board: Board) -> list[MarkedPawn]:
        """Those that the next card is for. The waiting ones count if no other is on the track."""
        layout = self._layout
        seat = layout.plays_for(board, self._seat)
        pawns = board[seat]
        places: list[Place | None] = [
            layout.places[seat][pawn]
            for pawn in pawns
            if pawn < layout.track or room_ahead(layout, board, seat, pawn)
        ]
        if len(pawns) < layout.pawns and all(pawn >= layout.track for pawn in pawns):
            places.append(None)
        return [MarkedPawn(seat=seat, place=place) for place in places]

    def _quiet(self) -> Iterator[Missed]:
        played, better = self._played, self._better
        if better.move.kind == "start" and played.move.kind != "start":
            yield self._chance("missed_start")
        if _moves_up(better) and not _moves_up(played):
            yield self._chance("missed_room")
        if played.move.rank == better.move.rank:
            yield self._chance("missed_pawn")
        if played.move.rank in ("J", "A", "K", "4", "7"):
            yield self._chance("missed_keep", rank=played.move.rank)
        yield self._chance("missed_card", rank=better.move.rank)

    def _outcome(self, board: Board, hand: Hand, text: str) -> _Outcome:
        layout, seat, move = self._layout, self._seat, parse(text)
        after, rest = board_after(layout, board, seat, move), dict(choices(hand))[move.rank]
        return _Outcome(move, parts_of(layout, board, seat, move), after, rest)

    def _follow_ups(self, outcome: _Outcome) -> list[_Outcome]:
        """What the rest of the hand can do next, if the others change nothing."""
        moves = moves_for(self._layout, outcome.board, self._seat, dict.fromkeys(outcome.hand))
        return [self._outcome(outcome.board, outcome.hand, text) for text in moves]

    def _danger(self, outcome: _Outcome) -> float:
        evaluator, hand = self._evaluator, without_jacks(outcome.hand)
        planned = evaluator.planner.worth(outcome.board[self._owner], hand)
        return evaluator.danger(outcome.board, hand, 0, planned, stuck=not outcome.hand)

    def _fields_won(self, outcome: _Outcome, seat: int) -> int:
        return sum(outcome.board[seat]) - sum(self._before[seat])

    def _ends(self, board: Board, part: Part) -> tuple[int, int]:
        """The progress of a pawn that was in play, before and after its part of the move."""
        layout, seat, origin = self._layout, part["seat"], part["from"]
        assert origin is not None
        target = layout.progress_at[seat][part["to"]] - layout.track * part["owes"]
        return own_pawn(layout, board, seat, origin), target

    def _takes_shortcut(self, board: Board, outcome: _Outcome) -> bool:
        if outcome.move.kind != "back":
            return False
        pawn, target = self._ends(board, outcome.parts[0])
        return ON_START <= pawn < target

    def _has_shortcut(self, outcome: _Outcome) -> bool:
        """Whether it takes the shortcut, or the next card can."""
        return self._takes_shortcut(self._before, outcome) or any(
            self._takes_shortcut(outcome.board, each) for each in self._follow_ups(outcome)
        )

    def _passes_home(self, outcome: _Outcome) -> bool:
        runs = outcome.parts if outcome.move.kind in ("forward", "split") else []
        return any(
            target < pawn for pawn, target in (self._ends(self._before, part) for part in runs)
        )


def _enters(outcome: _Outcome) -> int:
    """How many pawns it brings home."""
    return sum(isinstance(p["from"], int) and isinstance(p["to"], str) for p in outcome.parts)


def _moves_up(outcome: _Outcome) -> bool:
    return any(isinstance(part["from"], str) for part in outcome.parts)
