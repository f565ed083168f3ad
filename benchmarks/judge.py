"""Checks the review of finished games: its accuracy by bot, its luck and play, and its time.

    python benchmarks/judge.py strive random casual --games 20
    python benchmarks/judge.py heartbeat11 expert casual --players 4 --rules '{"teams": true}'

The first bot plays one side, which changes from game to game, and the second plays the others.
No bot is luckier than another, so luck should average zero whoever plays. What is left is play that
the judge took for luck. Each ± is 1.96 standard errors.
"""

import argparse
import json
import time
from math import inf, sqrt
from statistics import fmean, median, stdev
from typing import NamedTuple

import parlour
from parlour._core.chance import hex_seed
from parlour._core.types import HouseRules
from parlour._games import definition_of
from parlour._replays.record import Record
from parlour._replays.split import Split
from parlour._replays.summary import Play, summary_of
from parlour._replays.verdicts import Verdicts


class Reviewed(NamedTuple):
    first: Play
    second: Play
    #: The first bot's.
    split: Split
    seconds: float


def played(name: str, bots: list[str], rules: HouseRules, seed: int) -> Record:
    definition = definition_of(name)
    game = definition.new_game(len(bots), hex_seed(seed), rules)
    players = [parlour.bot(bot, seed * len(bots) + seat) for seat, bot in enumerate(bots)]
    moves = []
    while (result := game.result()) is None:
        seat = game.to_move()[0]
        moves.append((seat, players[seat].choose(game.view(seat))))
        game.play(*moves[-1])
    key, scores = hex_seed(seed), result["scores"]
    return Record(name, definition.revision, "", bots, rules, key, {}, moves, scores)


def reviewed(record: Record, seat: int) -> Reviewed:
    known: Verdicts = {}
    began = time.process_time()
    first = summary_of(record, seat, inf, known)
    seconds = time.process_time() - began
    second = summary_of(record, (seat + 1) % len(record.names), inf, known)
    assert first["play"]
    assert first["split"]
    assert second["play"]
    return Reviewed(first["play"], second["play"], first["split"], seconds)


def mean(figures: list[int], sign: str = "") -> str:
    return f"{fmean(figures):{sign}.0f} ± {1.96 * stdev(figures) / sqrt(len(figures)):.0f}"


def report(reviews: list[Reviewed]) -> dict[str, str]:
    def accuracy(plays: list[Play]) -> str:
        return mean([play["accuracy"] for play in plays if play["accuracy"] is not None])

    splits, seconds = [each.split for each in reviews], [each.seconds for each in reviews]
    return {
        "Accuracy of the first": accuracy([each.first for each in reviews]),
        "Accuracy of the second": accuracy([each.second for each in reviews]),
        "Mistakes of the first": mean([each.first["mistake_count"] for each in reviews]),
        "Swing": mean([each["result"] - each["start"] for each in splits], "+"),
        "Play": mean([each["own"] + each["others"] for each in splits], "+"),
        "Luck": mean([each["luck"] for each in splits], "+"),
        "Luck's share": mean([each["luck_share"] for each in splits]),
        "Seconds": f"{median(seconds):.1f}, at most {max(seconds):.1f}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=["heartbeat11", "strive"])
    parser.add_argument("first")
    parser.add_argument("second")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--rules", type=json.loads, default={}, help="house rules as JSON")
    options = parser.parse_args()
    if options.games < 2:
        parser.error("An interval needs at least two games.")
    definition = definition_of(options.game)
    rules = definition.checked_house_rules(options.rules)
    sides = options.players // definition.team_size(rules)
    reviews = []
    for seed in range(options.seed, options.seed + options.games):
        side, seats = seed % sides, range(options.players)
        bots = [options.first if seat % sides == side else options.second for seat in seats]
        reviews.append(reviewed(played(options.game, bots, rules, seed), side))
    for name, figure in report(reviews).items():
        print(f"{name}: {figure}")


if __name__ == "__main__":
    main()
