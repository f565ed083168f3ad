"""Wins against `casual`, with seats rotated, for each budget of the expert.

    python benchmarks/strength.py strive --nodes 100 1000 default --games 400
    python benchmarks/strength.py heartbeat11 --preset keezen --players 4 --log games.jsonl

With --log each game is appended to that file, and a later run plays only what is missing. Start a
new log after changing a bot.
"""

import argparse
import json
import os
from pathlib import Path

from parlour._bots.arena import Contest, Fixture, Outcome, outcomes
from parlour._bots.arena_report import report
from parlour._games import definition_of


def measure(contest: Contest, games: int, jobs: int, log: Path | None) -> str:
    """One row of the table."""
    label = repr(contest)
    lines = log.read_text().splitlines() if log and log.exists() else []
    # A run that was killed may have left half a line.
    records = [json.loads(line) for line in lines if line.endswith("}")]
    logged = [each["outcome"] for each in records if each["contest"] == label]
    done = {Fixture(*fixture): Outcome(Fixture(*fixture), *rest) for fixture, *rest in logged}
    fixtures = list(contest.fixtures(games))
    for outcome in outcomes(contest, [each for each in fixtures if each not in done], jobs):
        done[outcome.fixture] = outcome
        if log:
            with log.open("a") as file:
                file.write("\n" + json.dumps({"contest": label, "outcome": outcome}))
    results = report(contest, [done[each] for each in fixtures])
    match, (low, high) = results["matches"][0], results["matches"][0]["interval"]
    return (
        f"| {contest.bots[0]} | {results['bots'][0]['seconds_a_move']:.3f} | {games} "
        f"| {match['wins']}-{match['draws']}-{match['losses']} "
        f"| {match['share']:.1%} | {low:.1%} to {high:.1%} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=["heartbeat11", "strive"])
    parser.add_argument("--players", type=int, default=2, help="the expert plays all the others")
    parser.add_argument("--preset", default="printed")
    parser.add_argument("--rules", type=json.loads, default={}, help="house rules as JSON")
    parser.add_argument("--nodes", nargs="+", default=["default"])
    parser.add_argument("--against", default="casual")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--log", type=Path)
    options = parser.parse_args()
    rules = {
        **definition_of(options.game).preset_rules(options.preset, options.players),
        **options.rules,
    }
    print("| Bot | CPU seconds a move | Games | Won-drawn-lost | Wins | 95% interval |")
    print("|---|---|---|---|---|---|")
    for nodes in options.nodes:
        bots = "expert" if nodes == "default" else f"expert:{nodes}", options.against
        contest = Contest(options.game, options.players, rules, bots, options.seed)
        print(measure(contest, options.games, options.jobs, options.log), flush=True)


if __name__ == "__main__":
    main()
