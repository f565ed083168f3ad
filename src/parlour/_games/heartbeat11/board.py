"""Where pawns stand, and the geometry of each table size.

A pawn is held as its *progress*: the fields that it has run from its own start. On a track of 64,
0 is the start, 63 the last field and 64 to 67 the home slots. A pawn that owes a lap is below 0,
so that running forward pays the debt by itself. Players and the notation speak of *places*: track
fields, and "h1" to "h4".
"""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import TypeVar

from parlour._core.types import RuleValue
from parlour._games.heartbeat11.cards import full_deck
from parlour._games.heartbeat11.house_rules import DEFAULTS
from parlour._games.heartbeat11.types import Place, Public

T = TypeVar("T")

#: One seat's pawns in play, by rising progress. The others wait.
Pawns = tuple[int, ...]
Board = tuple[Pawns, ...]

HOME = ("h1", "h2", "h3", "h4")
FIELDS_A_SEAT = 16
#: The progress of a pawn on its own start field. There it is protected: none may pass or take it.
ON_START = 0


class Layout:
    """All that stays the same through a game: the track, the deck and the house rules."""

    def __init__(self, players: int, house_rules: Mapping[str, RuleValue]) -> None:
        self.players = players
        self.house_rules = dict(house_rules)
        self.pawns = int(house_rules["pawns"])
        self.teams = bool(house_rules["teams"])
        self.jack_needs_own = house_rules["jack"] == "own"
        self.seven_may_stay_whole = house_rules["seven"] == "one_or_two"
        self.may_lap = house_rules["home"] == "lap"
        self.owes_laps = house_rules["shortcut"] == "from_start"
        self.start_trade = bool(house_rules["start_trade"])
        self.suit_each = house_rules["deck"] == "thirteen"
        #: Every card that a dealer shuffles.
        self.deck = full_deck(players, self.suit_each)

        self.track = 64 if players == 2 else FIELDS_A_SEAT * players
        #: The progress just past the last home slot.
        self.past_home = self.track + len(HOME)
        self.spacing = self.track // players
        self.starts = tuple(range(0, self.track, self.spacing))
        #: The seats in the order in which they follow each one, ending with itself.
        self.clockwise_from = [
            tuple((seat + on) % players for on in range(1, players + 1)) for seat in range(players)
        ]
        #: `places[seat][progress]`
        self.places = self.tabulate(self._place)
        #: `next_start[seat][progress]`: whose start field comes next, and at which progress.
        self.next_start = self.tabulate(self._next_start)
        #: `progress_at[seat][place]`, for a pawn that owes nothing.
        self.progress_at = [
            {places[progress]: progress for progress in range(self.past_home)}
            for places in self.places
        ]
        #: `ways_to_stand_on[field]`: each seat and progress that would stand on that field.
        self.ways_to_stand_on: dict[Place, tuple[tuple[int, int], ...]] = {
            field: tuple(
                (seat, at[field] - debt)
                for debt in (0, self.track)
                for seat, at in enumerate(self.progress_at)
            )
            for field in range(self.track)
        }

    def tabulate(self, fact: Callable[[int, int], T]) -> list[list[T]]:
        """`fact(seat, progress)` as `table[seat][progress]`, also for a progress below 0."""
        # A negative index counts from the end of a list, so that is where the debts go.
        every = [*range(self.past_home), *range(-self.track, 0)]
        return [[fact(seat, progress) for progress in every] for seat in range(self.players)]

    def _place(self, seat: int, progress: int) -> Place:
        if progress >= self.track:
            return HOME[progress - self.track]
        return self.field(seat, progress)

    def _next_start(self, seat: int, progress: int) -> tuple[int, int]:
        starts_on = progress // self.spacing + 1
        return (seat + starts_on) % self.players, starts_on * self.spacing

    def field(self, seat: int, progress: int) -> int:
        return (self.starts[seat] + progress) % self.track

    def first_board(self) -> Board:
        return ((ON_START,) if self.house_rules["quick_start"] else (),) * self.players

    def pawn_on(self, board: Board, field: int) -> tuple[int, int] | None:
        """The seat and progress of the pawn on this field."""
        for seat, progress in self.ways_to_stand_on[field]:
            if progress in board[seat]:
                return seat, progress
        return None

    def at_home(self, pawns: Pawns) -> int:
        return sum(progress >= self.track for progress in pawns)

    def all_home(self, pawns: Pawns) -> bool:
        return len(pawns) == self.pawns and pawns[0] >= self.track

    def partner(self, seat: int) -> int:
        """The opposite seat, which in teams plays with this one."""
        return (seat + self.players // 2) % self.players

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that win together with this one, itself included, rising."""
        if not self.teams:
            return (seat,)
        lower = seat % (self.players // 2)
        return lower, self.partner(lower)

    def plays_for(self, board: Board, seat: int) -> int:
        """Whose pawns count as this seat's: in teams its partner's, once its own are all home."""
        # As `all_home`, written out because it is asked twice for every move in teams.
        pawns = board[seat]
        if self.teams and len(pawns) == self.pawns and pawns[0] >= self.track:
            return self.partner(seat)
        return seat

    def may_switch(self, owner: int, seat: int, pawn: int) -> bool:
        """Whether the owner's Jack may switch this pawn of the seat's."""
        return pawn < self.track and (pawn != ON_START or (self.start_trade and seat == owner))

    def has_won(self, board: Board, seat: int) -> bool:
        # As `all_home`, written out because the expert asks it of every board.
        pawns = board[self.plays_for(board, seat) if self.teams else seat]
        return len(pawns) == self.pawns and pawns[0] >= self.track

    def __reduce__(self) -> tuple[object, ...]:
        return layout_for, (self.players, self.house_rules)


def layout_for(players: int, house_rules: Mapping[str, RuleValue]) -> Layout:
    """Games with the same head count and house rules share one layout."""
    return _shared_layout(players, tuple(house_rules.items()))


@cache
def _shared_layout(players: int, house_rules: tuple[tuple[str, RuleValue], ...]) -> Layout:
    # A view or a pickle from an earlier release lacks the house rules that came later.
    return Layout(players, DEFAULTS | dict(house_rules))


def listed(layout: Layout, board: Board) -> tuple[list[list[Place]], list[int]]:
    """A position's `pawns` (fields rising, then home slots rising) and `owing`."""
    pawns: list[list[Place]] = []
    owing: list[int] = []
    for seat, own in enumerate(board):
        places, debts = _listed_for(layout, seat, own)
        pawns.append([*places])
        owing += debts
    owing.sort()
    return pawns, owing


# Cached, since every view of a game needs these lists and a move changes few of them.
@lru_cache(maxsize=1 << 13)
def _listed_for(layout: Layout, seat: int, pawns: Pawns) -> tuple[tuple[Place, ...], Pawns]:
    fields = sorted([layout.field(seat, pawn) for pawn in pawns if pawn < layout.track])
    slots = [HOME[pawn - layout.track] for pawn in pawns if pawn >= layout.track]
    return (*fields, *slots), tuple([layout.field(seat, pawn) for pawn in pawns if pawn < 0])


def board_from(layout: Layout, pawns: list[list[Place]], owing: list[int]) -> Board:
    """The reverse of `listed`."""
    return tuple(
        tuple(sorted(at[place] - layout.track * (place in owing) for place in places))
        for at, places in zip(layout.progress_at, pawns, strict=True)
    )


def board_in(view: Public) -> tuple[Layout, Board]:
    """The layout and the board that a view shows."""
    layout = layout_for(view["players"], view["house_rules"])
    return layout, board_from(layout, view["pawns"], view["owing"])
