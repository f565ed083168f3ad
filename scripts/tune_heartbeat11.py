"""Learns the Heartbeat11 expert's weights by self-play, and writes them into the package.

    python scripts/tune_heartbeat11.py            # needs numpy
    python scripts/tune_heartbeat11.py wait odds  # only these stages, from the shipped weights
    python scripts/tune_heartbeat11.py --check    # only compares with the shipped weights

The stages `lap` and `wait` value pawns under each setting of `home`. Each generation plays seeded
games with the last one's weights, planning its hand but searching no replies. Least-squares
temporal differences then fit how many cards a seat still needs from each deal on. The stage `odds`
fits the curve from those estimates to chances of winning, to who won.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import product
from math import inf
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from parlour._core.chance import hex_seed
from parlour._core.state_game import state_of
from parlour._games.heartbeat11.board import Layout, Pawns
from parlour._games.heartbeat11.bots import values
from parlour._games.heartbeat11.bots.coach import open_worths
from parlour._games.heartbeat11.bots.search import Search
from parlour._games.heartbeat11.cards import hand_size
from parlour._games.heartbeat11.definition import DEFINITION
from parlour._games.heartbeat11.game import Heartbeat11

T = TypeVar("T")

#: The games of each generation. Two of three are duels, which are shorter.
GENERATIONS = {"lap": (100, 200, 500, 1800), "wait": (200, 500, 1500)}
#: How much of the earlier generations' evidence each one keeps.
MEMORY = 0.7
#: The lambda of TD(lambda), and how hard the corrections are pulled to 0.
TRACE, SHARED_RIDGE, OWN_RIDGE = 0.3, 30.0, 150.0
#: The further games for each kind of odds. Duels are close races, so they need many.
ODDS_GAMES = {
    "duel": 2400,
    "table": 700,
    "teams": 600,
    "wait duel": 1200,
    "wait table": 300,
    "wait teams": 1200,
}
STAGES = (*GENERATIONS, "odds")

_ROUGH = {"base left": 8.0, "base waiting": 16.0, "base distance": 2.0, "base in the way": 6.0}
_FAMILIES = {"lap": ("duel", "table"), "wait": ("wait duel", "wait table")}
_ODDS = {"scale": 0.4, "offset": 8.0, "power": 0.5, "crowd": 0.0, "doubt": 0.0}
#: What self-play judges its rivals' chances by, so that no stage depends on the stage `odds`.
_ROUGH_ODDS = {f"{kind} {name}": value for kind in ODDS_GAMES for name, value in _ODDS.items()}
_HEAD_COUNTS = {
    "lap": (4, 4, 4, 4, 4, 3, 5, 6),
    "wait": (4, 4, 4, 4, 4, 3, 5, 6, 6, 8),
    "table": (3, 4, 4, 4, 5, 6, 7, 8),
    "teams": (4, 4, 6, 8),
}


class Record(NamedTuple):
    layout: Layout
    #: For each seat: its pawns at a deal, the cards until the next, and its pawns then.
    rounds: list[list[tuple[Pawns, int, Pawns]]]
    #: Each side's worth with the hands open, at some of the turns.
    standings: list[list[float]]
    winner: int


def games(seed: int, count: int, kind: str) -> Iterator[Heartbeat11]:
    """Games for a stage's generation, or for a kind of odds."""
    chance, size = Random(seed), kind.split()[-1]

    def pick(*options: T) -> T:
        # Only random() is promised to stay the same in later Pythons.
        return options[int(chance.random() * len(options))]

    for number in range(count):
        is_duel = size == "duel" or (kind in GENERATIONS and number % 3)
        players = 2 if is_duel else pick(*_HEAD_COUNTS[size])
        house_rules = {
            "pawns": pick(4, 4, 4, 4, 4, 3, 2),
            "jack": pick("any", "any", "any", "own"),
            "seven": pick("two", "two", "two", "one_or_two"),
            "teams": size == "teams",
        }
        if kind.startswith("wait"):
            # Mostly as in Keezen, where this rule is at home.
            house_rules["home"] = "wait"
            for option, value in DEFINITION.presets["keezen"].items():
                if option != "pawns" and chance.random() < 0.8:
                    house_rules[option] = value
        yield DEFINITION.new_game(players, hex_seed(seed * 10**6 + number), house_rules)


def self_play(games: Iterator[Heartbeat11], weights: values.Weights) -> Iterator[Record]:
    judges: dict[tuple[int, ...], values.Values] = {}
    for game in games:
        layout = state_of(game).layout
        judge = values.Values(layout, weights)
        # Other house rules leave the features alone, so their games share a cache.
        alike = layout.players, layout.pawns, layout.may_lap, layout.owes_laps, layout.start_trade
        judge.worth = judges.setdefault(alike, judge).worth
        yield play_out(game, judge)


def play_out(game: Heartbeat11, judge: values.Values) -> Record:
    layout, turn = judge.layout, 0
    rounds: list[list[tuple[Pawns, int, Pawns]]] = [[] for _ in range(layout.players)]
    standings = []
    while not game.is_over():
        number, before = state_of(game).round, state_of(game).board
        while state_of(game).round == number and not game.is_over():
            if (turn := turn + 1) % 29 == 0:
                standings.append(values.side_worths(layout, open_worths(state_of(game), judge)))
            [seat] = game.to_move()
            moves = game.legal_moves(seat)
            if len(moves) > 1:
                moves = [Search(game.view(seat), judge, inf).best_move(depth=0)]
            game.play(seat, moves[0])
        for each in [seat] if game.is_over() else range(layout.players):
            unplayed = len(state_of(game).hands[each]) if game.is_over() else 0
            rounds[each].append(
                (before[each], hand_size(number) - unplayed, state_of(game).board[each])
            )
    return Record(layout, rounds, standings, layout.side(seat)[0])


class Evidence:
    """The running sums of LSTD(lambda), for duels and for larger tables."""

    SIZE = 300

    def __init__(self, families: tuple[str, str]) -> None:
        self.families = families
        self.columns: dict[str, int] = {}
        self.matrices = np.zeros((len(families), self.SIZE, self.SIZE))
        self.costs = np.zeros((len(families), self.SIZE))

    def row(self, layout: Layout, pawns: Pawns) -> NDArray[np.float64]:
        row = np.zeros(self.SIZE)
        for name, amount in values.features(layout, pawns):
            row[self.columns.setdefault(name, len(self.columns))] += amount
        return row

    def add(self, layout: Layout, rounds: list[tuple[Pawns, int, Pawns]]) -> None:
        if not rounds:
            return
        states = [rounds[0][0]] + [after for _, _, after in rounds]
        rows = np.array([self.row(layout, pawns) for pawns in states])
        traces = rows[:-1].copy()
        for at in range(1, len(traces)):
            traces[at] += TRACE * traces[at - 1]
        family = self.families.index(values.family(layout))
        self.matrices[family] += traces.T @ (rows[:-1] - rows[1:])
        self.costs[family] += traces.T @ np.array([cards for _, cards, _ in rounds])

    def solve(self) -> dict[str, dict[str, float]]:
        """A family's weights are shared ones plus its own, which must earn their place."""
        same, none = np.eye(self.SIZE), np.zeros((self.SIZE, self.SIZE))
        mixes = [np.hstack([same, same, none]), np.hstack([same, none, same])]
        pull = np.repeat([[SHARED_RIDGE], [OWN_RIDGE], [OWN_RIDGE]], self.SIZE, axis=1)
        pull[:, [at for name, at in self.columns.items() if name.startswith("base")]] = 0.1
        pull[:, [at for name, at in self.columns.items() if name.startswith("home")]] /= 8
        matrix = sum(mix.T @ own @ mix for mix, own in zip(mixes, self.matrices, strict=True))
        costs = sum(mix.T @ own for mix, own in zip(mixes, self.costs, strict=True))
        solution = np.linalg.solve(matrix + np.diag(pull.ravel()), costs)
        # Rounding keeps a last-digit difference between machines from changing later games.
        return {
            family: {
                name: round(float(mix[at] @ solution), 2)
                for name, at in sorted(self.columns.items())
            }
            for family, mix in zip(self.families, mixes, strict=True)
        }

    def fade(self) -> None:
        self.matrices *= MEMORY
        self.costs *= MEMORY


def fit_odds(kind: str, records: list[Record]) -> dict[str, float]:
    """The curve, on a grid, under which the real winners were likeliest."""
    samples = [(each, record) for record in records for each in record.standings]
    most = max(len(each) for each, _ in samples)
    worths = np.array([each + [-1e4] * (most - len(each)) for each, _ in samples])
    crowds = np.array([record.layout.players / 4 for _, record in samples])
    to_go = np.maximum(0, -worths.max(axis=1))
    behind = worths - worths.max(axis=1, keepdims=True)
    lead = -np.sort(behind, axis=1)[:, -2]
    leaders = np.arange(len(samples)), behind.argmax(axis=1)
    winners = np.arange(len(samples)), np.array([record.winner for _, record in samples])

    def surprise(curve: tuple[float, ...]) -> float:
        scale, offset, power, crowd, doubt = curve
        steepness = scale / (offset + to_go) ** power * crowds**crowd
        logs = steepness[:, None] * behind
        logs[leaders] -= doubt * np.maximum(0, steepness * lead - values.CLEAR_LEAD)
        return float((np.log(np.exp(logs).sum(axis=1)) - logs[winners]).mean())

    grid = [
        (round(at_40 / 400 * (offset + 40) ** power, 3), offset, power, crowd, doubt)
        for at_40, offset, power in product(range(8, 44), (4.0, 12.0, 36.0), (0.3, 0.5, 0.7, 0.9))
        for crowd in ((0.0,) if "duel" in kind else (0.0, -0.25, -0.5))
        for doubt in ((0.0,) if "duel" in kind else (0.0, 0.35, 0.7))
    ]
    best = min(grid, key=surprise)
    return {f"{kind} {name}": value for name, value in zip(_ODDS, best, strict=True)}


def learn_values(stage: str, known: values.Weights) -> values.Weights:
    """`wait` begins with what `lap` has learned."""
    families = _FAMILIES[stage]
    first = (_ROUGH, _ROUGH) if stage == "lap" else (known["duel"], known["table"])
    learned: values.Weights = dict(zip(families, first, strict=True))
    evidence = Evidence(families)
    for seed, count in enumerate(GENERATIONS[stage], start=1 if stage == "lap" else 21):
        for record in self_play(games(seed, count, stage), {**learned, "odds": _ROUGH_ODDS}):
            for rounds in record.rounds:
                evidence.add(record.layout, rounds)
        learned = evidence.solve()
        evidence.fade()
        print(f"Values for home={stage}: {count} games", file=sys.stderr)
    return learned


def games_for_odds(kind: str, known: values.Weights) -> list[Record]:
    seed = 6 + list(ODDS_GAMES).index(kind)
    return list(self_play(games(seed, ODDS_GAMES[kind], kind), {**known, "odds": _ROUGH_ODDS}))


def learn_odds(known: values.Weights) -> values.Weights:
    odds: dict[str, float] = {}
    for kind, count in ODDS_GAMES.items():
        odds |= fit_odds(kind, games_for_odds(kind, known))
        print(f"Odds for {kind}: {count} games", file=sys.stderr)
    return {"odds": odds}


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the Heartbeat11 expert by self-play.")
    parser.add_argument("stages", nargs="*", help=f"any of {', '.join(STAGES)}; by default all")
    parser.add_argument("--check", action="store_true", help="compare instead of writing")
    options = parser.parse_args()
    if unknown := set(options.stages).difference(STAGES):
        parser.error(f"there is no stage {min(unknown)}")
    shipped = json.loads(values.WEIGHTS_FILE.read_bytes())
    weights = dict(shipped)
    for stage in STAGES:
        if stage in (options.stages or STAGES):
            weights |= learn_odds(weights) if stage == "odds" else learn_values(stage, weights)
    if not options.check:
        values.WEIGHTS_FILE.write_text(json.dumps(weights, indent=1) + "\n")
    elif weights != shipped:
        sys.exit("The shipped weights differ from those that this script learns.")


if __name__ == "__main__":
    main()
