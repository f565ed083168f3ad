"""Trains the networks with which level8 plays Heartbeat11 duels, from self-play alone.

    pip install numba
    python scripts/train_heartbeat11.py

The network for `home="lap"` starts from seeded noise, and the one for `home="wait"` goes on from
it. The same machine gives the same weights. Another processor or numba may round differently, and
so play other games.
"""

import argparse
import time
import zlib
from pathlib import Path
from random import Random

import numpy as np
from heartbeat11_network import duel, learning

from parlour._core.types import HouseRules
from parlour._games.heartbeat11.bots.network import SCALE, weights_file
from parlour._games.heartbeat11.definition import DEFINITION
from parlour._games.heartbeat11.house_rules import DEFAULTS, HOUSE_RULE_VALUES

SEED = 11
#: By the rule `home`: the preset that it mostly plays, its games, and its first learning rate.
COURSES = {"lap": ("printed", 300_000, 0.01), "wait": ("keezen", 100_000, 0.005)}
#: The learning rate falls evenly to this.
LAST_RATE = 0.0002
#: So many games share their house rules. One such batch in `ODD_RULES_EVERY` draws them at random.
BATCH, ODD_RULES_EVERY = 50, 6


def any_rules(home: str, chance: Random) -> HouseRules:
    drawn = {rule: chance.choice(values) for rule, values in HOUSE_RULE_VALUES.items()}
    return drawn | {"home": home, "teams": False}


def stored(weights: learning.Weights) -> bytes:
    whole = np.rint(np.concatenate([layer.ravel() for layer in weights]) * SCALE)
    return zlib.compress(whole.astype("<i2").tobytes(), 9)


def train(weights: learning.Weights, home: str, chance: Random) -> None:
    preset, games, first_rate = COURSES[home]
    usual = DEFAULTS | DEFINITION.preset_rules(preset, 2)
    for seed in range(10):
        duel.check(any_rules(home, chance), seed)
    for batch, rate in enumerate(np.linspace(first_rate, LAST_RATE, games // BATCH)):
        rules = duel.rules_of(usual if batch % ODD_RULES_EVERY else any_rules(home, chance))
        turns = learning.train(weights, rules, BATCH, rate, chance.getrandbits(31))
        if batch % 500 == 0:
            done = f"{batch * BATCH} games in {time.process_time():.0f} s"
            print(f"{home}: {done}, {turns // BATCH} turns a game", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--into", type=Path, help="a folder, to leave the shipped weights alone")
    folder = parser.parse_args().into
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    weights, chance = learning.untrained(SEED), Random(SEED)
    for home in COURSES:
        train(weights, home, chance)
        shipped = weights_file(home)
        (folder / shipped.name if folder else shipped).write_bytes(stored(weights))


if __name__ == "__main__":
    main()
