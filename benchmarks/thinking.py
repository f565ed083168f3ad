"""The CPU time that Heartbeat11's expert takes over a move, at each table size.

    python benchmarks/thinking.py --preset keezen --moves 100

It is asked at every fifth choice of games that `casual` plays, which shows it all stages of a game.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean

import parlour
from parlour._core.chance import hex_seed
from parlour._core.types import View
from parlour._games import definition_of

DEFINITION = definition_of("heartbeat11")


def choices(players: int, preset: str) -> Iterator[View]:
    for seed in count():
        game = DEFINITION.new_game(
            players, hex_seed(seed), DEFINITION.preset_rules(preset, players)
        )
        casual = parlour.bot("casual", seed)
        while seats := game.to_move():
            view = game.view(seats[0])
            if len(view["legal_moves"]) > 1:
                yield view
            game.play(seats[0], casual.choose(view))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--preset", choices=list(DEFINITION.presets), default="printed")
    parser.add_argument("--moves", type=int, default=100)
    options = parser.parse_args()
    expert = parlour.bot("expert", 0)
    print("| Players | Mean | Slowest |\n|--:|--:|--:|")
    for players in DEFINITION.player_counts:
        times = []
        for view in islice(choices(players, options.preset), 0, 5 * options.moves, 5):
            started = time.process_time()
            expert.choose(view)
            times.append(1000 * (time.process_time() - started))
        print(f"| {players} | {fmean(times):.0f} ms | {max(times):.0f} ms |", flush=True)


if __name__ == "__main__":
    main()
