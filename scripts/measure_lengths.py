"""Measures how many turns a game takes at each table, and writes the factors into the package.

    python scripts/measure_lengths.py heartbeat11 --games 6000    # needs numpy
    python scripts/measure_lengths.py heartbeat11 --check         # against games on other seeds

`casual` plays every seat, at tables drawn at random from all head counts and house rules. A Poisson
regression then finds a factor for each setting, and for each two that do more together than apart.
"""

import argparse
import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from random import Random
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

import numpy as np

from parlour._core.chance import hex_seed
from parlour._core.definition import AnyDefinition
from parlour._core.length import MeasuredLength, conditions
from parlour._core.types import HouseRules
from parlour._games import definition_of

#: How hard the factor for two settings is pulled to 1, as so many games that showed no effect.
RIDGE = 15.0
#: The games of a check start at this seed, which no fit reaches.
FRESH_SEEDS = 10**9


class Table(NamedTuple):
    players: int
    house_rules: HouseRules


def tables(definition: AnyDefinition) -> Iterator[Table]:
    """Every head count with every set of house rules that suits it."""
    options = definition.house_rule_values
    for players, *values in product(definition.player_counts, *options.values()):
        table = Table(int(players), dict(zip(options, values, strict=True)))
        with suppress(ValueError):
            definition.new_game(table.players, hex_seed(0), table.house_rules)
            yield table


def play(definition: AnyDefinition, table: Table, seed: int, bot: str = "casual") -> dict[str, int]:
    """The turns of one game, by kind."""
    game = definition.new_game(table.players, hex_seed(seed), table.house_rules)
    chance, turns = Random(seed), {"choices": 0, "forced": 0}
    while seats := game.to_move():
        moves = game.legal_moves(seats[0])
        turns["choices" if len(moves) > 1 else "forced"] += 1
        if len(moves) > 1:
            moves = [definition.strategies[bot](game.view(seats[0]), chance, 100)]
        game.play(seats[0], moves[0])
    return turns


def fit(definition: AnyDefinition, played: list[Table], counts: list[int]) -> dict[str, float]:
    # The defaults at the first head count are what the factors are measured from.
    plain = set(conditions(definition.player_counts[0], definition.checked_house_rules({})))
    plain.remove("always")
    holding = [
        {each for each in conditions(*table) if plain.isdisjoint(each.split())} for table in played
    ]
    names = sorted(set().union(*holding), key=lambda name: (" " in name, name))
    rows = np.array([[name in each for name in names] for each in holding], dtype=float)
    seen = np.array(counts, dtype=float)
    pull = np.array([RIDGE * seen.mean() if " " in name else 1e-3 for name in names])
    logs = np.array([np.log(seen.mean()) if name == "always" else 0.0 for name in names])
    for _ in range(50):  # Newton's method, in short steps while it is far off.
        expected = np.exp(rows @ logs)
        slope = rows.T @ (seen - expected) - pull * logs
        step = np.linalg.solve(rows.T @ (rows * expected[:, None]) + np.diag(pull), slope)
        logs += step / max(1.0, np.abs(step).max())
    factors = {name: round(float(np.exp(log)), 3) for name, log in zip(names, logs, strict=True)}
    return {name: factor for name, factor in factors.items() if factor != 1}


def measure(definition: AnyDefinition, games: int) -> dict[str, dict[str, float]]:
    played = Random(0).choices(list(tables(definition)), k=games)
    turns = [play(definition, table, seed) for seed, table in enumerate(played)]
    counts = {kind: [each[kind] for each in turns] for kind in turns[0]}
    # A kind of turn that most games lack would be fitted to noise.
    return {kind: fit(definition, played, seen) for kind, seen in counts.items() if fmean(seen) > 1}


def check(definition: AnyDefinition, length: MeasuredLength, games: int, bot: str) -> None:
    """Each preset at a few head counts, and some tables at random, on fresh seeds."""
    every, counts = list(tables(definition)), definition.player_counts
    named = [
        (name, next(t for t in every if t.players == players and rules.items() <= t[1].items()))
        for name in definition.presets
        for players in counts[::2]
        for rules in [definition.preset_rules(name, players)]
    ]
    named += [("at random", table) for table in Random(1).sample(every, 8)]
    print("| Rules | Players | Turns said | Measured | Minutes said |\n|---|--:|--:|--:|--:|")
    errors, noise, ratios = [], [], []
    for number, (name, table) in enumerate(named):
        seeds = range(FRESH_SEEDS + number * games, FRESH_SEEDS + (number + 1) * games)
        turns = [sum(play(definition, table, seed, bot).values()) for seed in seeds]
        said, mean, margin = length(*table), fmean(turns), stdev(turns) / games**0.5
        errors.append(said.turns / mean - 1)
        noise.append(margin / mean)
        ratios += [each / said.turns for each in turns]
        print(
            f"| {name} | {table.players} | {said.turns:.0f} | {mean:.0f} ± {1.96 * margin:.0f} "
            f"| {said.seconds() / 60:.0f} |",
            flush=True,
        )
    low, *_, high = quantiles(ratios, n=10)
    print(
        f"\nOff by {fmean(map(abs, errors)):.1%} on average and {max(map(abs, errors)):.1%} at most"
        f"; a measured mean has a standard error of {fmean(noise):.1%}."
        f"\nFour games in five took {low:.2f} to {high:.2f} times the turns said."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how many turns a game takes.")
    parser.add_argument("game", choices=["heartbeat11", "strive"])
    parser.add_argument("--games", type=int, help="6000 in all, or 60 a table with --check")
    parser.add_argument("--check", action="store_true", help="compare instead of writing")
    parser.add_argument("--bot", choices=["casual", "expert"], default="casual", help="for --check")
    options = parser.parse_args()
    definition = definition_of(options.game)
    length = definition.length
    assert isinstance(length, MeasuredLength)
    if options.check:
        check(definition, length, options.games or 60, options.bot)
    else:
        factors = measure(definition, options.games or 6000)
        length.file.write_text(json.dumps(factors, indent=1) + "\n")


if __name__ == "__main__":
    main()
