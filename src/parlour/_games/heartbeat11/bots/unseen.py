"""What the cards that a seat cannot see may do: how likely each is held, and where it lands."""

from collections import Counter
from functools import lru_cache
from math import comb

from parlour._core.cards import RANKS
from parlour._games.heartbeat11.board import ON_START, Layout, Pawns, layout_for
from parlour._games.heartbeat11.cards import FORWARD, RANK_OF, STARTERS
from parlour._games.heartbeat11.movement import landing
from parlour._games.heartbeat11.types import SeatView

#: Sets of ranks are bit masks.
BIT = {rank: 1 << at for at, rank in enumerate(RANKS)}


class Pile:
    """Cards from which a hand is drawn at random."""

    def __init__(self, counts: Counter[str]) -> None:
        self.ranks = [rank for rank in RANKS if counts[rank]]
        self._counts = counts
        self._total = counts.total()
        self._known: dict[tuple[int, int], float] = {}

    def any_of(self, ranks: int, cards: int) -> float:
        """The chance that a hand of so many of these cards has one of these ranks."""
        chance = self._known.get((ranks, cards))
        if chance is None:
            others = sum(count for rank, count in self._counts.items() if not (ranks & BIT[rank]))
            drawn = min(cards, self._total)
            chance = self._known[ranks, cards] = 1 - comb(others, drawn) / comb(self._total, drawn)
        return chance


class Unseen(Pile):
    def __init__(self, view: SeatView) -> None:
        layout = layout_for(view["players"], view["house_rules"])
        deck = Counter(RANK_OF[card] for card in layout.deck)
        counts = deck.copy()
        for pile in (view["hand"], *view["seen"]):
            counts.subtract(RANK_OF[card] for card in pile)
        super().__init__(counts)
        held = sum(view["hand_sizes"]) - len(view["hand"])
        #: With a suit for each player, a dealer's last round leaves no card for the next deal.
        self._next_deck = Pile(deck) if layout.suit_each and counts.total() <= held else None

    def any_soon(self, ranks: int, held: int, dealt: int) -> float:
        """As `any_of`, for so many cards that a seat holds and so many of its next deal."""
        if self._next_deck is None:
            return self.any_of(ranks, held + dealt)
        return 1 - (1 - self.any_of(ranks, held)) * (1 - self._next_deck.any_of(ranks, dealt))


@lru_cache(maxsize=1 << 12)
def reach(layout: Layout, seat: int, pawns: Pawns) -> dict[int, int]:
    """The fields that this seat could land on next, each with the ranks that take it there."""
    fields: dict[int, int] = {}
    runners = [pawn for pawn in pawns if pawn < layout.track]
    counts = [(steps, BIT[rank]) for rank, steps in FORWARD.items()]
    if len(runners) > 1:
        counts += [(steps, BIT["7"]) for steps in range(1, 7)]
    if layout.seven_may_stay_whole:
        counts.append((7, BIT["7"]))
    targets = [(pawn - 4, BIT["4"]) for pawn in runners]
    for pawn in runners:
        targets += [
            (landing(layout, pawns, pawn, steps), bit)
            for steps, bit in counts
            if layout.may_lap or pawn + steps < layout.track
        ]
    if len(pawns) < layout.pawns:
        targets += [(ON_START, BIT[rank]) for rank in STARTERS]
    for target, bit in targets:
        if target < layout.track:
            field = layout.field(seat, target)
            fields[field] = fields.get(field, 0) | bit
    return fields
