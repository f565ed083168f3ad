"""Trains the network of Strive's upper levels by self-play.

    python scripts/train_strive.py            writes network.json (needs numpy)
    python scripts/train_strive.py --check    fails unless it arrives at the shipped weights

The players look three cards ahead, at first by the expert's evaluation and then by the network.
Each position learns its own look ahead, corrected by the surprises that followed (TD-lambda).
Neither a lucky guess nor a move made to explore is a surprise, so few games are enough.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour._core.chance import hex_seed
from parlour._core.state_game import state_of
from parlour._games.strive import rules
from parlour._games.strive.board import Formation
from parlour._games.strive.bots import network
from parlour._games.strive.bots.evaluation import urgency
from parlour._games.strive.bots.network import BENDS, SCALE, UNITS, Network
from parlour._games.strive.bots.search import UNBEATABLE, Node, Search
from parlour._games.strive.bots.selective import SelectiveSearch
from parlour._games.strive.bots.survey import COUNTS, Surveyor
from parlour._games.strive.bots.weights import WEIGHTS
from parlour._games.strive.cards import unseen_counts
from parlour._games.strive.definition import DEFINITION
from parlour._games.strive.grid import indexes
from parlour._games.strive.state import State

SEED = 2027
GENERATIONS = 14
GAMES = 1000
#: How many of the moves that look best at first get a look of so many cards.
CANDIDATES = 4
DEPTH = 3
#: How much of a surprise is passed on to the turn before.
LAMBDA = 0.85
#: How often a move is made at random.
EXPLORATION = 0.02
#: Of Adam, for each generation.
STEPS = 2000
BATCH = 512
RATE = 0.003
DECAY = 0.3

Floats = NDArray[np.float32]
#: A move, with its cell and what it scores.
Option = tuple[str, int, Formation | None]


class Samples(NamedTuple):
    counts: NDArray[np.uint8]
    urgencies: Floats
    targets: Floats


class Turn(NamedTuple):
    #: 1 for seat 0, and -1 for seat 1. The values are the mover's.
    sign: int
    counts: tuple[int, ...] | None
    urgency: float
    #: The value before the guess, and that of the move that was made.
    expected: float
    chosen: float


def options_on(cells: int, state: State, seat: int) -> list[Option]:
    found: list[Option] = []
    for index in indexes(cells):
        cell = 1 << index
        if cell & state.scoring:
            scoring = rules.scoring_moves(state, seat, index)
            found += [(move, cell, formation) for move, formation in scoring.items()]
        else:
            found.append((state.grid.name(index), cell, None))
    return found


def best_of(options: list[Option], search: Search, node: Node, depth: int) -> tuple[float, str]:
    if not options:
        return search.after_pass(node, depth, -UNBEATABLE, UNBEATABLE), "pass"

    def value(option: Option, depth: int, to_beat: float) -> float:
        return search.after_lay(node, option[1], option[2], depth, to_beat, UNBEATABLE)

    best = -UNBEATABLE, ""
    for option in sorted(options, key=lambda each: -value(each, 1, -UNBEATABLE))[:CANDIDATES]:
        if (found := value(option, depth, best[0])) > best[0]:
            best = found, option[0]
    return best


def play_turn(state: State, seat: int, judge: Network | None, chance: Random) -> tuple[Turn, State]:
    unseen = [unseen_counts(state.seen[1 - each], state.house_rules.guess) for each in (0, 1)]
    odds = [max(each.values(), default=0) / max(1, sum(each.values())) for each in unseen]
    flips, target = state.house_rules.athlete_flips, state.house_rules.target
    search = (
        SelectiveSearch(state.grid, flips, odds, judge)
        if judge
        else Search(state.grid, flips, odds, tuple(WEIGHTS.values()))
    )
    search.nodes_left = sys.maxsize
    needs = target - state.scores[seat], target - state.scores[1 - seat]
    left = len(state.decks[seat]), len(state.decks[1 - seat])
    cards = state.down[seat], state.down[1 - seat], state.flipped
    node: Node = (seat, *cards, needs, left, state.passes)

    last, counts = state.grid.bit(state.guessable), None
    if state.playable and not state.scoring:
        surveyor = Surveyor(state.grid)
        cells = surveyor.cell_sets(seat, *cards)
        cover_odds = odds[seat] if last else 0.0
        counts, _ = surveyor.survey(cells, needs, left, last, cover_odds, flips == 2)
    options = options_on(state.playable, state, seat)
    value, move = best_of(options, search, node, DEPTH)
    expected = value
    if last:
        guessed_right = state.copy()
        guessed_right.coverable = state.guessable
        rules.find_playable(guessed_right)
        cover = best_of(options_on(last, guessed_right, seat), search, node, DEPTH - 1)
        expected += odds[seat] * max(0, cover[0] - value)
        state = rules.apply(state, seat, f"guess {max(unseen[seat], key=unseen[seat].__getitem__)}")
        if state.coverable and (cover[0] > value or not options):
            value, move = cover
    if options and chance.random() < EXPLORATION:
        value, move = best_of([chance.choice(options)], search, node, DEPTH)
    turn = Turn(1 - 2 * seat, counts, urgency(needs), expected, value)
    return turn, rules.apply(state, seat, move)


def self_play(
    judge: Network | None, chance: Random
) -> Iterator[tuple[tuple[int, ...], float, float]]:
    """The quiet positions of one game: their counts, their urgency and the value to learn."""
    house_rules = {
        "target": chance.choice([7] * 7 + [4]),
        "guess": chance.choice(["suit"] * 10 + ["rank", "off"]),
        "athlete_flips": chance.choice([3] * 9 + [2]),
    }
    state = state_of(DEFINITION.new_game(2, hex_seed(chance.getrandbits(64)), house_rules))
    turns = []
    while state.mover is not None:
        turn, state = play_turn(state, state.mover, judge, chance)
        turns.append(turn)
    future = float(np.sign(state.scores[0] - state.scores[1]))
    for turn in reversed(turns):
        value = turn.expected + LAMBDA * (turn.sign * future - turn.chosen)
        future = turn.sign * value
        if turn.counts:
            yield turn.counts, turn.urgency, value


def generation(judge: Network | None, games: int, chance: Random) -> Samples:
    found = [each for _ in range(games) for each in self_play(judge, chance)]
    counts, urgencies, targets = zip(*found, strict=True)
    return Samples(
        np.minimum(counts, BENDS[-1]).astype(np.uint8),
        np.array(urgencies, np.float32),
        np.array(targets, np.float32),
    )


class Learner:
    """The network in floating point, fitted by Adam with weight decay."""

    def __init__(self, first: Samples) -> None:
        self.chance = np.random.default_rng(SEED)
        # For each value of a count, how far it has come along each stretch.
        counts = np.arange(BENDS[-1] + 1)[:, None]
        self.climbed = np.clip((counts - BENDS[:-1]) / np.diff(BENDS), 0, 1).astype(np.float32)
        # Inputs that are centred on 0 learn far quicker.
        self.centre = self.climbed[first.counts].mean(axis=0).ravel()
        self.signs = np.repeat(np.array([1, -1], np.float32), UNITS // 2)
        shape = len(self.centre) + 1, UNITS
        self.weights = self.chance.normal(0, 0.02, shape).astype(np.float32)
        self.momentum, self.spread = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.steps = 0

    def fit(self, samples: Samples) -> float:
        """Learns at a rate that falls to 0, and gives the mean square error."""
        errors = []
        for step in range(STEPS):
            batch = self.chance.integers(len(samples.targets), size=BATCH)
            inputs = self.climbed.take(samples.counts[batch], axis=0).reshape(BATCH, -1)
            inputs -= self.centre
            units = np.maximum(inputs @ self.weights[1:] + self.weights[0], 0)
            error = np.tanh(units @ self.signs * samples.urgencies[batch]) - samples.targets[batch]
            blame = (error * samples.urgencies[batch])[:, None] * self.signs * (units > 0)
            self._step(np.vstack([blame.sum(axis=0), inputs.T @ blame]), RATE * (1 - step / STEPS))
            errors.append(np.mean(error**2))
        return float(np.mean(errors[STEPS // 2 :]))

    def _step(self, slope: Floats, rate: float) -> None:
        self.steps += 1
        self.momentum += 0.1 * (slope - self.momentum)
        self.spread += max(0.005, 1 / self.steps) * (slope**2 - self.spread)
        self.weights -= rate * (self.momentum / np.sqrt(self.spread + 1e-4) + DECAY * self.weights)

    def rounded(self) -> dict[str, list[list[int]]]:
        bias = self.weights[0] - self.centre @ self.weights[1:]
        rows = np.rint(SCALE * self.weights[1:]).astype(int).reshape(len(COUNTS), -1, UNITS)
        by_count = dict(zip(COUNTS, rows.tolist(), strict=True))
        return {"bias": [np.rint(SCALE * bias).astype(int).tolist()], **by_count}


def train(generations: int, games: int) -> network.Weights:
    chance = Random(SEED)
    played = [generation(None, games, chance)]
    learner = Learner(played[0])
    for number in range(1, generations + 1):
        # Early generations play badly, so the first quarter is left out.
        samples = Samples(*map(np.concatenate, zip(*played[number // 4 :], strict=True)))
        error = learner.fit(samples)
        print(f"Generation {number} of {generations}: error {error:.4f}", file=sys.stderr)
        if number < generations:
            played.append(generation(Network(learner.rounded()), games, chance))
    return learner.rounded()


def main() -> None:
    parser = argparse.ArgumentParser(description="Train Strive's network by self-play.")
    parser.add_argument("--check", action="store_true", help="compare with the shipped weights")
    check = parser.parse_args().check
    path = Path(network.__file__).with_suffix(".json")
    weights = train(GENERATIONS, GAMES)
    if check:
        sys.exit(None if weights == json.loads(path.read_text()) else "The weights differ.")
    path.write_text(as_text(weights))


def as_text(weights: network.Weights) -> str:
    lines = [
        f'"{name}":{json.dumps(rows, separators=(",", ":"))}' for name, rows in weights.items()
    ]
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    main()
