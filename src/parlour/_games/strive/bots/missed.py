"""Finds the threat or the chance that a move overlooked, in words and as cells to draw."""

from collections.abc import Iterator, Sequence
from typing import Literal

from parlour._core.judge import Missed
from parlour._core.types import reason
from parlour._games.strive import rules
from parlour._games.strive.board import open_cells, within_three
from parlour._games.strive.bots.knowledge import guess_counts, mover_in, state_from
from parlour._games.strive.bots.shapes import begun, completed_on, forks, longest_run, threats
from parlour._games.strive.notation import is_guess, parse
from parlour._games.strive.state import State
from parlour._games.strive.types import SeatView, Shape, Sketch

#: The codes that each habit sums up. A threat's begins with "allows".
_HABITS = {
    "habit_guesses": ("missed_count", "missed_guess", "missed_guess_point", "missed_pass"),
    "habit_points": ("missed_win", "missed_point", "missed_points", "missed_cover"),
    "habit_defence": (
        *("allows_win", "allows_point", "allows_points", "allows_reach"),
        *("allows_reach_win", "allows_cover_point", "allows_fork"),
    ),
    "habit_attack": ("missed_fork", "missed_threat"),
    "habit_building": ("missed_build", "allows_build"),
    "habit_room": ("missed_room", "allows_room", "missed_place"),
}
HABIT_OF = {code: habit for habit, codes in _HABITS.items() for code in codes}


def missed(view: SeatView, played: str, better: str) -> Missed:
    """The most important thing that is true of the one legal move, and not of the other."""
    if is_guess(played) or is_guess(better):
        return _of_guess(view, played, better)
    return next(_Comparison(view, played, better).findings())


def _found(
    code: str, seat: int, cells: Sequence[str], shapes: Sequence[Shape] = (), **params: object
) -> Missed:
    if shapes:
        params.setdefault("formation", shapes[0]["formation"])
    kind: Literal["threat", "chance"] = "threat" if code.startswith("allows") else "chance"
    sketch = Sketch(seat=seat, cells=list(cells), shapes=list(shapes))
    return Missed(kind=kind, reason=reason(code, **params), sketch=sketch, habit=HABIT_OF[code])


def _of_guess(view: SeatView, played: str, better: str) -> Missed:
    state, seat, cell = state_from(view), mover_in(view), str(view["guessable"])
    counts, shapes = guess_counts(view, seat), completed_on(state, seat, state.grid.bit(cell))
    unseen, total = counts.get(parse(played).guess, 0), sum(counts.values())
    most = counts.get(parse(better).guess, 0)
    if not is_guess(played):
        code = "missed_guess_point" if shapes else "missed_guess"
        return _found(code, seat, [cell], shapes, unseen=most, total=total)
    if unseen < most:
        return _found("missed_count", seat, [cell], shapes, unseen=unseen, most=most, total=total)
    # A right guess can only do harm to a seat that could otherwise pass.
    return _found("missed_pass", seat, [cell])


class _Comparison:
    def __init__(self, view: SeatView, played: str, better: str) -> None:
        self._before, self._seat = state_from(view), mover_in(view)
        self._other = 1 - self._seat
        self._played, self._better, self._cell = played, better, parse(better).cell
        self._after = rules.apply(self._before, self._seat, played)
        self._instead = rules.apply(self._before, self._seat, better)

    def findings(self) -> Iterator[Missed]:
        yield from self._own_points()
        yield from self._their_points()
        if self._cell == self._before.coverable != parse(self._played).cell:
            yield _found("missed_cover", self._seat, [self._cell])
        yield from self._threats_to_make()
        yield from self._building()
        yield from self._room()
        yield _found("missed_place", self._seat, [self._cell])

    def _own_points(self) -> Iterator[Missed]:
        run = longest_run(self._before, self._seat, self._better)
        if len(run) > len(longest_run(self._before, self._seat, self._played)):
            yield self._points("missed", self._seat, *zip(*run, strict=True))

    def _their_points(self) -> Iterator[Missed]:
        after, other = self._after, self._other
        run = longest_run(after, other)
        if len(run) > len(longest_run(self._instead, other)):
            cells, scored = zip(*run, strict=True)
            code = "allows_reach_win" if self._wins(other, len(run)) else "allows_reach"
            # The better move need not block such a cell, which would puzzle without a word.
            for cell, shape in run:
                if not any(self._reaches(each, cell) for each in (self._before, self._instead)):
                    yield _found(code, other, cells, scored, formation=shape["formation"])
            yield self._points("allows", other, cells, scored)
        if (shapes := self._by_cover(after)) and not self._by_cover(self._instead):
            yield _found("allows_cover_point", other, shapes[0]["missing"], shapes)

    def _reaches(self, state: State, cell: str) -> bool:
        """Whether the mover's cards are near enough for the opponent to lay on that cell."""
        grid = state.grid
        own = state.down[self._seat] | grid.decks[self._seat]
        return bool(grid.bit(cell) & within_three(own, grid.width))

    def _wins(self, seat: int, points: int) -> bool:
        return self._before.scores[seat] + points >= self._before.house_rules.target

    def _points(
        self, verb: str, seat: int, cells: Sequence[str], shapes: Sequence[Shape]
    ) -> Missed:
        what = "win" if self._wins(seat, len(cells)) else "point" if len(cells) == 1 else "points"
        return _found(f"{verb}_{what}", seat, cells, shapes, points=len(cells))

    def _by_cover(self, state: State) -> list[Shape]:
        """What the opponent would score by guessing and covering the card just laid."""
        return completed_on(state, self._other, state.grid.bit(state.guessable))

    def _threats_to_make(self) -> Iterator[Missed]:
        seat, other = self._seat, self._other
        possible = threats(self._instead, seat)
        more = len(possible) > max(len(threats(each, seat)) for each in (self._before, self._after))
        if more and len(possible) > 1:
            yield _found("missed_fork", seat, [self._cell], possible)
        theirs, anyway = forks(self._after, other), forks(self._instead, other)
        # One fork more hardly matters if the better move leaves another, and threatens nothing.
        if not anyway or more:
            for cell in [cell for cell in theirs if cell not in anyway]:
                yield _found("allows_fork", other, [cell], theirs[cell])
        if more:
            yield _found("missed_threat", seat, [self._cell], possible)

    def _building(self) -> Iterator[Missed]:
        seat, other = self._seat, self._other
        mine, built = begun(self._after, seat), begun(self._instead, seat)
        theirs, unspoilt = begun(self._after, other), begun(self._instead, other)
        new = [shape for shape in built if self._cell in shape["cells"]]
        left = [shape for shape in theirs if self._cell in shape["cells"]]
        gained, spoilt = len(built) - len(mine), len(theirs) - len(unspoilt)
        if new and gained > 0 and (gained >= spoilt or not left):
            yield _found("missed_build", seat, [self._cell], new[:2])
        if left and spoilt > 0:
            yield _found("allows_build", other, [self._cell], left[:2])

    def _room(self) -> Iterator[Missed]:
        seat, other = self._seat, self._other
        mine, possible = _cells(self._after, seat), _cells(self._instead, seat)
        theirs, fewer = _cells(self._after, other), _cells(self._instead, other)
        gained, denied = len(possible) - len(mine), len(theirs) - len(fewer)
        if gained > 0 and gained >= denied:
            yield _found(
                "missed_room", seat, [self._cell], cells_then=len(possible), cells_now=len(mine)
            )
        if denied > 0:
            cells = [cell for cell in theirs if cell not in fewer]
            yield _found("allows_room", other, cells, cells_then=len(fewer), cells_now=len(theirs))


def _cells(state: State, seat: int) -> list[str]:
    """Where the seat could lay a card, were it its turn."""
    mine, theirs = state.down[seat], state.down[1 - seat]
    cells = open_cells(state.grid, seat, mine, theirs, state.flipped)
    return state.grid.names(cells) if state.decks[seat] else []
