"""Checks the coach's chances against what happened, in games that no tuning has seen.

    python benchmarks/calibration.py strive --games 400 --nodes 300
    python benchmarks/calibration.py heartbeat11 --preset keezen --players 6 --every 11

Experts play each other. Every side's chance before every move is a forecast. The intervals come
from resampling whole games, since the forecasts of one game share its result.
"""

import argparse
import json
from itertools import count
from random import Random
from statistics import fmean, quantiles

import parlour
from parlour._bots.bot import Bot
from parlour._core.chance import hex_seed
from parlour._core.definition import Coach
from parlour._core.game import AnyGame
from parlour._core.types import View
from parlour._games import definition_of

BINS = 10
#: A chance, and whether that side went on to win (a draw is a share for each).
Forecast = tuple[float, float]


def forecasts(
    game: AnyGame, coach: Coach[AnyGame, View], player: Bot, sides: int, every: int
) -> list[Forecast]:
    """Partners sit spread round the table, so the first seats are one of each side."""
    history = []
    for number in count():
        if (result := game.result()) is not None:
            break
        if number % every == 0:
            history.append(coach.chances(game)[:sides])
        seat = game.to_move()[0]
        game.play(seat, player.choose(game.view(seat)))
    winners = result["winners"] if result else []
    won = [float(seat in winners) if winners else 1 / sides for seat in range(sides)]
    return [pair for chances in history for pair in zip(chances, won, strict=True)]


def interval(games: list[list[float]]) -> tuple[float, float]:
    """The 95% interval for the mean of all these games' figures."""
    totals = [(sum(game), len(game)) for game in games if game]
    chance = Random(0)
    samples = [chance.choices(totals, k=len(totals)) for _ in range(400)]
    cuts = quantiles([sum(w for w, _ in each) / sum(n for _, n in each) for each in samples], n=40)
    return cuts[0], cuts[-1]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=["heartbeat11", "strive"])
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--bot", choices=["casual", "expert"], default="expert")
    parser.add_argument("--nodes", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--preset", default="printed")
    parser.add_argument("--rules", type=json.loads, default={}, help="house rules as JSON")
    parser.add_argument("--every", type=int, default=1, help="forecast only before each nth move")
    options = parser.parse_args()
    definition = definition_of(options.game)
    assert definition.coach
    preset = definition.preset_rules(options.preset, options.players)
    rules = definition.checked_house_rules({**preset, **options.rules})
    sides = options.players // definition.team_size(rules)
    games = []
    for seed in range(options.seed, options.seed + options.games):
        game = definition.new_game(options.players, hex_seed(seed), rules)
        player = parlour.bot(options.bot, seed, nodes=options.nodes)
        games.append(forecasts(game, definition.coach, player, sides, options.every))
    everything = [pair for game in games for pair in game]
    print("| Chance given | Forecasts | Mean | Won | 95% interval |\n|---|---|---|---|---|")
    error = 0.0
    for index in range(BINS):
        binned = [[(p, w) for p, w in g if min(int(p * BINS), BINS - 1) == index] for g in games]
        if pairs := [pair for game in binned for pair in game]:
            given, won = (fmean(column) for column in zip(*pairs, strict=True))
            error += abs(given - won) * len(pairs) / len(everything)
            low, high = interval([[won for _, won in game] for game in binned])
            print(
                f"| {index / BINS:.0%} to {(index + 1) / BINS:.0%} | {len(pairs)} "
                f"| {given:.1%} | {won:.1%} | {low:.1%} to {high:.1%} |"
            )
    brier = fmean((chance - won) ** 2 for chance, won in everything)
    blind = fmean((1 / sides - won) ** 2 for _, won in everything)
    print(f"\nMean calibration error {error:.1%}; Brier score {brier:.3f} (par: {blind:.3f}).")
    low, high = interval([[(1 / sides - w) ** 2 - (p - w) ** 2 for p, w in game] for game in games])
    print(f"Better than par by {low:.3f} to {high:.3f}, with 95% confidence.")


if __name__ == "__main__":
    main()
