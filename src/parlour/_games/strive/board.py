"""Where a card may lie and what it completes, on sets of cells (see `grid`).

`mine` and `theirs` are the two seats' face-down cards, without the decks.
"""

from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from parlour._games.strive.grid import Grid


class Formation(NamedTuple):
    kind: str
    #: The scorer's cards, the new one among them.
    own: int
    #: The opponent's card in the middle of an athlete.
    between: int


def touching(cells: int, width: int) -> int:
    """The cells that share a side with one of these."""
    return cells << 1 | cells >> 1 | cells << width | cells >> width


def within_three(cells: int, width: int) -> int:
    """The cells at most three steps from one of these, counted across and up or down."""
    cells |= cells << 1 | cells >> 1 | cells << width | cells >> width
    cells |= cells << 1 | cells >> 1 | cells << width | cells >> width
    # A cell that is already in has a neighbour that is in, so the last step need not keep them.
    return cells << 1 | cells >> 1 | cells << width | cells >> width


def open_cells(grid: Grid, seat: int, mine: int, theirs: int, flipped: int) -> int:
    """The empty cells that touch the seat's or a flipped card, in reach of the opponent's."""
    anchors = mine | grid.decks[seat] | flipped
    opponents = theirs | grid.decks[1 - seat]
    cells = touching(anchors, grid.width) & within_three(opponents, grid.width)
    return cells ^ cells & (anchors | opponents)


def completing(mine: int, theirs: int, width: int) -> int:
    """The cells, free or not, where one more of my cards would complete a formation."""
    # Each of these holds the cells that have one of my cards on that side.
    west, east, north, south = mine << 1, mine >> 1, mine << width, mine >> width
    pair_west, pair_east = mine & west, mine & east
    farms = west & (pair_west << width | pair_west >> width)
    farms |= east & (pair_east << width | pair_east >> width)
    two_west, two_east = west << 1, east >> 1
    two_north, two_south = north << width, south >> width
    rows = west & two_west & (two_west << 1 | east) | east & two_east & (two_east >> 1 | west)
    columns = north & two_north & (two_north << width | south)
    columns |= south & two_south & (two_south >> width | north)
    athletes = two_west & theirs << 1 | two_east & theirs >> 1
    athletes |= two_north & theirs << width | two_south & theirs >> width
    return farms | rows | columns | athletes


def formations(index: int, mine: int, theirs: int, width: int) -> list[Formation]:
    """What my card on this cell completes."""
    centre = 3 * width + 3
    return [
        Formation(kind, own << index >> centre, between << index >> centre)
        for kind, own, between in shapes_completed(index, mine, theirs, width)
    ]


def shapes_completed(index: int, mine: int, theirs: int, width: int) -> tuple[Formation, ...]:
    """The same formations, not yet moved to their place: enough to count them, and quicker."""
    centre, own, between, _ = _shapes(width)
    return _matching(mine << centre >> index & own, theirs << centre >> index & between, width)


@lru_cache(maxsize=8192)
def _matching(mine: int, theirs: int, width: int) -> tuple[Formation, ...]:
    centre, _, _, shapes = _shapes(width)
    mine |= 1 << centre
    return tuple(each for each in shapes if not (each.own & ~mine or each.between & ~theirs))


@lru_cache(maxsize=32)
def _shapes(width: int) -> tuple[int, int, int, list[Formation]]:
    """A cell with room all round, my and their cells that matter to it, and its formations."""
    centre = 3 * width + 3
    outlines = [
        ("farm", (0, 1, width, width + 1), ()),
        ("soldier", (0, 1, 2, 3), ()),
        ("soldier", (0, width, 2 * width, 3 * width), ()),
        ("athlete", (0, 2), (1,)),
        ("athlete", (0, 2 * width), (width,)),
    ]
    shapes = [
        Formation(
            kind,
            sum(1 << centre - new + step for step in own),
            sum(1 << centre - new + step for step in between),
        )
        for kind, own, between in outlines
        for new in own
    ]
    return centre, reduce(or_, (each.own for each in shapes)), touching(1 << centre, width), shapes


def move_for(grid: Grid, index: int, formation: Formation) -> str:
    """The move that names a formation by its lowest and highest cell: "2,1 farm 1,1..2,2"."""
    own = formation.own
    lowest, highest = (own & -own).bit_length() - 1, own.bit_length() - 1
    return f"{grid.name(index)} {formation.kind} {grid.name(lowest)}..{grid.name(highest)}"
