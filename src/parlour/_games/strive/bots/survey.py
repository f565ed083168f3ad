"""What the upper levels see in a position: sets of cells, and their sizes for the network.

As in `evaluation`, one integer holds both seats' sets, the mover's in the low half.
"""

from parlour._games.strive.board import touching
from parlour._games.strive.bots.evaluation import CellSets, Evaluator, half_built

#: What is counted for each seat. `Surveyor.survey` says what each one is.
_FOR_EACH = (
    "cards",
    "cells",
    "safe_cells",
    "set_ups",
    "safe_set_ups",
    "safe_athletes",
    "traps",
    "safe_traps",
    "stoppable_traps",
    "farms",
    "soldiers",
    "gaps",
    "pairs",
    "building_cells",
    "lone_farms",
)
#: The network's inputs, all of them whole numbers from 0 up.
COUNTS = (
    *(f"my_{each}" for each in _FOR_EACH),
    *(f"their_{each}" for each in _FOR_EACH),
    "threats",
    "sure_threats",
    "safe_blocks",
    "blocks_that_set_up",
    "odds",
    "cover_scores",
    "cover_stops",
    "cover_sets_up",
    "cover_is_unsafe",
    "last_neighbours",
    "my_need",
    "their_need",
    "ahead",
    "behind",
    "my_last_cards",
    "their_last_cards",
    "athlete_stays",
)


#: The opponent's threats. Then for both seats: the legal cells where a card gives no athlete away,
#: those that make a threat, those that make one that no single card can block (traps), and those
#: that give a card of a possible farm a second one. A plain tuple, for speed.
Survey = tuple[int, int, int, int, int]

_NO_COVER = (0,) * 6


class Surveyor(Evaluator):
    __slots__ = ()

    def survey(
        self,
        cells: CellSets,
        needs: tuple[int, int],
        left: tuple[int, int],
        last: int,
        odds: float,
        athlete_stays: bool,
    ) -> tuple[tuple[int, ...], Survey]:
        """The `COUNTS` and the cells, where the mover cannot score. It covers at these odds."""
        half, low, width = self.half, self.low, self.width
        own, other, reach, legal, completes = cells
        my_cells, their_cells = legal & low, legal >> half
        contested = my_cells & their_cells
        contested |= contested << half
        opposed = their_cells | (my_cells << half)
        # A card between an opponent's card and an opponent's cell gives an athlete away.
        west, east, north, south = other << 1, other >> 1, other << width, other >> width
        unsafe = (west & (opposed >> 1)) | (east & (opposed << 1))
        unsafe |= (north & (opposed >> width)) | (south & (opposed << width))
        safe = legal ^ (legal & unsafe)

        free = own | reach
        # The opponent can put no card on these.
        held = free ^ (free & opposed)
        farms = half_built(own, free, 1, width)
        rows = half_built(own, free, 1, 2)
        columns = half_built(own, free, width, 2 * width)
        set_ups = traps = 0
        for starts, step, leap in ((farms, 1, width), (rows, 1, 2), (columns, width, 2 * width)):
            if not starts:
                continue
            pairs, overlap = starts | (starts << step), starts & (starts << step)
            further = pairs << leap
            shapes = pairs | further
            traps |= overlap | (overlap << leap) | (pairs & further) | (set_ups & shapes)
            set_ups |= shapes
            # One threat is a trap too, if the formation's other three cells are all held.
            second = held >> step
            both = held & second
            pairs_left = (starts & (both >> leap)) | ((starts & both) << leap)
            traps |= (pairs_left & second) | ((pairs_left & held) << step)
        across = (west & (legal << 2)) | (east & (legal >> 2))
        down = (north & (legal << 2 * width)) | (south & (legal >> 2 * width))
        athletes = across | down
        alone = legal ^ contested
        traps |= (across & down) | (set_ups & athletes)
        traps |= (west & (alone << 2)) | (east & (alone >> 2))
        traps |= (north & (alone << 2 * width)) | (south & (alone >> 2 * width))
        set_ups |= athletes
        # A gap would score if it were legal, and a card beside it makes it so.
        gaps = completes & (reach ^ legal)
        if gaps:
            openers = touching(gaps, width)
            traps |= (set_ups & openers) | touching(gaps & held, width)
            set_ups |= openers
        set_ups &= legal
        traps &= legal

        room = free & (free >> 1)
        either = own | (own >> 1)
        lone_farms = room & (room >> width) & (either | (either >> width))
        lone_farms ^= lone_farms & farms
        building = lone_farms | (lone_farms << 1)
        building = (building | (building << width)) & safe
        safe_set_ups, safe_traps = set_ups & safe, traps & safe
        counted = (
            own,
            legal,
            safe,
            set_ups,
            safe_set_ups,
            athletes & safe,
            traps,
            safe_traps,
            safe_traps & contested,
            farms,
            rows | columns,
            gaps,
            own & ((own >> 1) | (own >> width)),
            building,
            lone_farms,
        )
        threats = (completes & legal) >> half
        blocks = threats & my_cells
        need, their_need = needs
        counts = (
            *[(each & low).bit_count() for each in counted],
            *[(each >> half).bit_count() for each in counted],
            threats.bit_count(),
            (threats ^ blocks).bit_count(),
            (blocks & safe).bit_count(),
            (blocks & safe_set_ups).bit_count(),
            *(self._cover(cells, last, odds, threats, unsafe) if odds else _NO_COVER),
            need,
            their_need,
            their_need - need if their_need > need else 0,
            need - their_need if need > their_need else 0,
            16 - left[0] if left[0] < 16 else 0,
            16 - left[1] if left[1] < 16 else 0,
            athlete_stays,
        )
        return counts, (threats, safe, set_ups, traps, building)

    def _cover(
        self, cells: CellSets, last: int, odds: float, threats: int, unsafe: int
    ) -> tuple[int, ...]:
        """What covering the last card would do, each weighed by the odds in sixteenths."""
        own, other, _, _, completes = cells
        beside, weight = touching(last, self.width), int(16 * odds + 0.5)
        return (
            weight,
            weight if last & completes else 0,
            weight if threats else 0,
            weight if beside & own else 0,
            weight if last & unsafe else 0,
            (beside & other).bit_count(),
        )
