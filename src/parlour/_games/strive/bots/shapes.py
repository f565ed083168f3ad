"""The formations that a seat can finish or has begun, as cells to draw."""

from collections.abc import Iterator

from parlour._games.strive import rules
from parlour._games.strive.board import Formation, formations, within_three
from parlour._games.strive.bots.knowledge import scoring_cells
from parlour._games.strive.grid import indexes
from parlour._games.strive.notation import parse
from parlour._games.strive.state import State
from parlour._games.strive.types import FormationKind, Shape

#: The positions that are tried for the longest run of points. Real games need a few dozen.
_MOST_TRIES = 2_000

#: The moves of one turn that each score, with their formations.
Run = list[tuple[str, Shape]]


def shape_of(state: State, seat: int, formation: Formation) -> Shape:
    names = state.grid.names
    missing = names(formation.own & ~state.down[seat])
    return {"formation": formation.kind, "cells": names(formation.cells), "missing": missing}


def completed_on(state: State, seat: int, cells: int) -> list[Shape]:
    """A formation for each of these cells on which the seat's card would complete one."""
    mine, theirs = state.down[seat], state.down[1 - seat]
    return [
        shape_of(state, seat, formation)
        for index in indexes(cells)
        for formation in formations(index, mine, theirs, state.grid.width)[:1]
    ]


def threats(state: State, seat: int) -> list[Shape]:
    return completed_on(state, seat, scoring_cells(state, seat))


def longest_run(state: State, seat: int, first: str | None = None) -> Run:
    """The most points that the seat can score in this turn without a guess, from that move on."""
    tries = _MOST_TRIES

    def after(before: State, move: str) -> Run:
        nonlocal tries
        tries -= 1
        if tries < 0 or not (formation := rules.formation_scored(before, seat, move)):
            return []
        rest = best(rules.apply(before, seat, move))
        return [(parse(move).cell, shape_of(before, seat, formation)), *rest]

    def best(before: State) -> Run:
        cells = indexes(before.scoring) if before.mover == seat else []
        moves = [move for index in cells for move in rules.scoring_moves(before, seat, index)]
        return max((after(before, move) for move in moves), key=len, default=[])

    return after(state, first) if first else best(state)


def forks(state: State, seat: int) -> dict[str, list[Shape]]:
    """The cells where the seat to move can lay a card that leaves it several cells to score on."""
    cells = state.grid.names(state.playable ^ state.scoring) if state.mover == seat else []
    made = {cell: threats(rules.apply(state, seat, cell), seat) for cell in cells}
    return {cell: shapes for cell, shapes in made.items() if len(shapes) > 1}


def begun(state: State, seat: int) -> list[Shape]:
    """The farms and soldiers that the seat has at least half of, with room and cards to finish."""
    grid, mine = state.grid, state.down[seat]
    opponents = state.down[1 - seat] | grid.decks[1 - seat]
    taken = opponents | state.flipped | grid.decks[seat]
    room = mine | (within_three(opponents, grid.width) & ~taken)
    return [
        shape_of(state, seat, Formation(kind, cells, 0))
        for kind, cells in dict.fromkeys(_outlines(mine, grid.width))
        if not cells & ~room and 0 < (cells & ~mine).bit_count() <= min(2, len(state.decks[seat]))
    ]


def _outlines(cards: int, width: int) -> Iterator[tuple[FormationKind, int]]:
    """Every farm and soldier that one of these cards is part of."""
    outlines: list[tuple[FormationKind, tuple[int, ...]]] = [
        ("farm", (0, 1, width, width + 1)),
        ("soldier", (0, 1, 2, 3)),
        ("soldier", (0, width, 2 * width, 3 * width)),
    ]
    for kind, steps in outlines:
        outline = sum(1 << step for step in steps)
        for index in indexes(cards):
            yield from ((kind, (outline << index) >> step) for step in steps)
