"""Judges a position for the seat to move, as a weighted sum of counts of cells.

To halve the work, both seats' sets sit in one integer: the mover's in the low half, and its
opponent's in the high half. Every shift then serves both.
"""

from math import sqrt
from typing import NamedTuple

from parlour._games.strive.board import completing, touching, within_three
from parlour._games.strive.grid import Grid

#: "Their" is the opponent of the seat to move. See `Evaluator.features` for what each one counts.
FEATURES = (
    "to_move",
    "lead",
    "lead_as_decks_run_out",
    "cards_in_hand",
    "cover_scores",
    "their_threat",
    "their_sure_point",
    "their_further_threats",
    "their_sure_point_coverable",
    "their_sure_win",
    "fork",
    "free_fork",
    "free_set_up",
    "their_fork",
    "their_sure_fork",
    *(
        f"{whose}_{what}"
        for whose in ("my", "their")
        for what in ("cards", "cells", "forks", "set_ups", "farms", "soldiers", "gaps")
    ),
)


#: For both seats at once: own cards, the opponent's, the empty cells within three of those, the
#: legal cells, and the cells that would complete a formation. A plain tuple, for speed.
CellSets = tuple[int, int, int, int, int]


class Prospects(NamedTuple):
    """Sets of cells for both seats at once."""

    #: Legal cells that leave a formation one card short, and those that leave two such.
    set_ups: int
    forks: int
    #: The first cell of each half-built farm, and of each half-built soldier.
    farms: int
    rows: int
    columns: int


class Evaluator:
    """Counts the features of positions on one grid."""

    __slots__ = ("decks", "half", "inner", "low", "width")

    def __init__(self, grid: Grid) -> None:
        self.width = grid.width
        #: The bits that one seat's sets take, and a mask of the mover's half.
        self.half = half = grid.rim.bit_length()
        self.low = (1 << half) - 1
        inner = self.low ^ grid.rim
        self.inner = inner | (inner << half)
        first, second = grid.decks
        self.decks = (first | (second << half), second | (first << half))

    def cell_sets(self, seat: int, mine: int, theirs: int, flipped: int) -> CellSets:
        half, width = self.half, self.width
        own, other = mine | (theirs << half), theirs | (mine << half)
        anchors = own | flipped | (flipped << half) | self.decks[seat]
        opponents = other | self.decks[1 - seat]
        reach = within_three(opponents, width) & self.inner
        reach ^= reach & (anchors | opponents)
        return own, other, reach, reach & touching(anchors, width), completing(own, other, width)

    def prospects(self, own: int, other: int, reach: int, legal: int, completes: int) -> Prospects:
        width = self.width
        free = own | reach
        farms = half_built(own, free, 1, width)
        rows = half_built(own, free, 1, 2)
        columns = half_built(own, free, width, 2 * width)
        # The cells that leave at least one formation a card short, and at least two.
        once = twice = 0
        for starts, step, leap in ((farms, 1, width), (rows, 1, 2), (columns, width, 2 * width)):
            pairs, overlap = starts | (starts << step), starts & (starts << step)
            further = pairs << leap
            cells = pairs | further
            twice |= overlap | (overlap << leap) | (pairs & further) | (once & cells)
            once |= cells
        # A card beside the opponent's sets up an athlete if the far side is a legal cell.
        athletes = (((legal << 1) & other) << 1) | (((legal >> 1) & other) >> 1)
        twice |= once & athletes
        once |= athletes
        athletes = (((legal << width) & other) << width) | (((legal >> width) & other) >> width)
        twice |= once & athletes
        once |= athletes
        # A card beside a completing cell that is not legal yet makes it legal.
        openers = touching(completes & (reach ^ legal), width)
        twice |= once & openers
        return Prospects((once | openers) & legal, twice & legal, farms, rows, columns)

    def features(
        self,
        cells: CellSets,
        prospects: Prospects,
        needs: tuple[int, int],
        left: tuple[int, int],
        last: int,
        odds: float,
    ) -> tuple[float, ...]:
        """The values of `FEATURES`, where the seat to move has no cell to score on.

        `needs` are the points that each still needs, and `odds` its chance to cover `last`.
        """
        half, low = self.half, self.low
        own, _, reach, legal, completes = cells
        set_ups, forks, farms, rows, columns = prospects
        my_cells, their_cells = legal & low, legal >> half
        threats = (completes & legal) >> half
        count = threats.bit_count()
        # One threat can be blocked, if I may lay there.
        sure = count - bool(threats & my_cells)
        my_forks, their_forks = forks & low, forks >> half
        my_set_ups, gaps = set_ups & low, completes & (reach ^ legal)
        fork_count = their_forks.bit_count()
        lead = needs[1] - needs[0]
        return (
            1.0,
            lead,
            lead / (1 + max(left)),
            min(left[0], 8) - min(left[1], 8),
            odds if last & completes else 0.0,
            count > 0,
            sure > 0,
            sure - 1 if sure else 0,
            odds if sure else 0.0,
            sure >= needs[1],
            my_forks != 0,
            my_forks != 0 and not count,
            my_set_ups != 0 and not count,
            fork_count > 0,
            fork_count > bool(their_forks & my_cells),
            (own & low).bit_count(),
            my_cells.bit_count(),
            my_forks.bit_count(),
            my_set_ups.bit_count(),
            (farms & low).bit_count(),
            (rows & low).bit_count() + (columns & low).bit_count(),
            (gaps & low).bit_count(),
            (own >> half).bit_count(),
            their_cells.bit_count(),
            fork_count,
            (set_ups >> half).bit_count(),
            (farms >> half).bit_count(),
            (rows >> half).bit_count() + (columns >> half).bit_count(),
            (gaps >> half).bit_count(),
        )


def half_built(own: int, free: int, step: int, leap: int) -> int:
    """The first cells of shapes (two pairs, a leap apart) with two own cards and room for four."""
    next_own = own >> step
    both, either = own & next_own, own | next_own
    room = free & (free >> step)
    return (both | (both >> leap) | (either & (either >> leap))) & room & (room >> leap)


def urgency(needs: tuple[int, int]) -> float:
    """An advantage counts for more the fewer points are left to play for."""
    return 1 / sqrt(needs[0] + needs[1])
