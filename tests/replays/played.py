"""Finished games for the replay's tests."""

from pathlib import Path

import parlour
from parlour._core.chance import hex_seed
from parlour._games import definition_of
from parlour._replays.record import Record

SAMPLES = Path(__file__).parent / "samples"
NAMES = ["Ann", "Zoë", "Jürgen: the 2nd", "#4", "Bob", "Kim", "Noor", "Piet"]


def played(name, players=2, seed=1, levels=("casual", "random"), decks=None, **house_rules):
    definition = definition_of(name)
    game = definition.new_game(players, hex_seed(seed), house_rules, decks or {})
    moves = []
    while not game.is_over():
        seat = game.to_move()[0]
        move = parlour.bot(levels[seat % len(levels)], seed).choose(game.view(seat))
        game.play(seat, move)
        moves.append((seat, move))
    return Record(
        game=name,
        revision=definition.revision,
        date="2026-03-14",
        names=NAMES[:players],
        house_rules=definition.checked_house_rules(house_rules),
        seed=hex_seed(seed),
        decks=decks or {},
        moves=moves,
        scores=game.result()["scores"],
    )


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text("utf-8")
