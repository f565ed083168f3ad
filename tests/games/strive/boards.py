"""Positions drawn as text. A and B are the decks on 0,0 and 1,0; 0, 1 and * are cards."""

import itertools
import random

import parlour

HOUSE_RULES = [
    {"target": target, "guess": guess, "athlete_flips": flips}
    for target, guess, flips in itertools.product((7, 3, 5), ("suit", "rank", "off"), (3, 2))
]


def board(drawing):
    rows = [line.split() for line in drawing.strip().splitlines()]
    top, left = next((y, row.index("A")) for y, row in enumerate(rows) if "A" in row)
    return {
        f"{x - left},{y - top}": mark
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark in "01*"
    }


def game(drawing, seed=1, **keys):
    return parlour.from_position({"game": "strive", "board": board(drawing), **keys}, seed=seed)


def cover_that_stops():
    """Random games hardly ever come to one."""
    return game("A B .\n. 1 1\n. . 1", coverable="2,2")


def random_turns(playing, seed):
    """Yields each seat and move of a random game, and then plays it."""
    chance = random.Random(seed)
    while not playing.is_over():
        (seat,) = playing.to_move()
        move = chance.choice(sorted(playing.legal_moves(seat)))
        yield seat, move
        playing.play(seat, move)
