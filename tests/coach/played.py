"""Finished games for the replay's tests."""

from pathlib import Path

import parlour
from parlour._coach.record import Record
from parlour._core.chance import key_of
from parlour._games import definition

SAMPLES = Path(__file__).parent / "samples"
NAMES = ["Ann", "Zoë", "Jürgen: the 2nd", "#4", "Bob", "Kim"]


def played(name, players=2, seed=1, levels=("casual", "random"), materials=None, **house_rules):
    rules = definition(name)
    game = rules.new_game(players, key_of(seed), house_rules, **(materials or {}))
    moves = []
    while not game.is_over():
        seat = game.to_move()[0]
        move = parlour.bot(levels[seat % len(levels)], seed).choose(game.view(seat))
        game.play(seat, move)
        moves.append((seat, move))
    return Record(
        game=name,
        revision=rules.revision,
        date="2026-03-14",
        names=NAMES[:players],
        house_rules=rules.checked_rules(house_rules),
        key=key_of(seed),
        materials=materials or {},
        moves=moves,
        scores=game.result()["scores"],
    )


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text("utf-8")
