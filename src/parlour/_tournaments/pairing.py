"""Draws a round: who sits at which table, and who opens there.

In this order it wants the fewest rematches, the bots for those who have had the fewest, and
neighbours in the standings. The seed decides all that is left, so the first round is by lot.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations

from parlour._core.chance import HexSeed, shuffled
from parlour._tournaments.duels import duels
from parlour._tournaments.groups import groups
from parlour._tournaments.standings import Seating


def draw_round(
    places: Mapping[int, int],
    earlier: Iterable[Seating],
    size: int,
    seed: HexSeed,
    number: int,
    rounds_left: int = 0,
) -> list[Seating]:
    """Round `number`'s tables of `size` sides, the top table first.

    `places` has the place in the standings of each side that plays. `earlier` is every table of
    the rounds before, and `rounds_left` how many rounds are planned after this one.
    """
    if not places:
        return []
    by_lot = shuffled(sorted(places), seed, f"round {number}")
    ranked = sorted(by_lot, key=places.__getitem__)

    meetings, bots, openings = Counter[tuple[object, ...]](), Counter[object](), Counter[object]()
    for seating in earlier:
        meetings.update(permutations(seating, 2))
        for position, side in enumerate(seating):
            bots[side] += seating.count(None)
            # How far a side is above its share, counted in parts of a game to keep it whole.
            openings[side] += size * (position == 0) - 1
    # A bot has no claim to open, and has never had too much of it either.
    openings[None] = 0

    met = [[meetings[side, other] for other in ranked] for side in ranked]
    bots_met = [bots[side] for side in ranked]
    tables: Sequence[Sequence[int]] = (
        duels(met, bots_met, rounds_left) if size == 2 else groups(met, bots_met, size)
    )

    seatings = []
    for index, ranks in enumerate(sorted(map(sorted, tables))):
        sides = [*(ranked[rank] for rank in ranks), *[None] * (size - len(ranks))]
        sides = shuffled(sides, seed, f"round {number} table {index}")
        opener = min(range(size), key=lambda position: openings[sides[position]])
        seatings.append((*sides[opener:], *sides[:opener]))
    return seatings
