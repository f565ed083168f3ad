"""Duels between the ladder's levels, and the ratings that fit them, with `casual` at 1000.

    python benchmarks/ladder.py heartbeat11 --preset keezen --games 400
    python benchmarks/ladder.py strive level8/expert --games 200 --log games.jsonl
    python benchmarks/ladder.py strive --games 0 --log games.jsonl

Without pairs it plays each level against the one below, and the links that place the other bots.
With --log each game is appended to that file, a later run plays only what is missing, and the
tables cover all the logged games with these rules and this seed. So pairs can be played one at a
time. After changing a bot, name it in --forget. The other game's bot of that name is kept.
"""

import argparse
import contextlib
import json
import multiprocessing
import os
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, cast

from parlour._bots.arena import Contest, Fixture, Outcome, Verdict
from parlour._bots.arena_report import report
from parlour._core.game import AnyGame
from parlour._core.ladder import CASUAL_RATING, LADDER_LEVELS
from parlour._games import definition_of

STEPS = [f"{upper}/{lower}" for lower, upper in pairwise(LADDER_LEVELS)]
LINKS = ["level1/random", "casual/level1", "level4/casual", "expert/casual", "level8/expert"]


class Duel(NamedTuple):
    """A line of the log. The verdict is the first bot's, and the figures are each bot's."""

    #: The game, the house rules and the seed.
    setting: str
    bots: tuple[str, str]
    number: int
    verdict: Verdict
    seconds: tuple[float, float]
    choices: tuple[int, int]
    slowest: tuple[float, float]


class Stopwatch:
    """Stands in for a game, and notes each seat's longest time between a view and its move."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._shown_at = 0.0
        self.slowest = [0.0, 0.0]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)

    def view(self, seat: int) -> Any:
        view = self._game.view(seat)
        self._shown_at = time.process_time()
        return view

    def play(self, seat: int, move: str) -> None:
        self.slowest[seat] = max(self.slowest[seat], time.process_time() - self._shown_at)
        self._game.play(seat, move)


def setting_of(contest: Contest) -> str:
    return json.dumps([contest.game, contest.house_rules, contest.seed], sort_keys=True)


def play(task: tuple[Contest, int]) -> Duel:
    contest, number = task
    watches: list[Stopwatch] = []

    class Timed(Contest):
        def _new_game(self, seed: int) -> AnyGame:
            watches.append(Stopwatch(super()._new_game(seed)))
            return cast(AnyGame, watches[0])

    _, verdict, seconds, choices = Timed(**vars(contest)).play(Fixture(0, 1, number))
    # The arena seats the first bot by the game's number.
    slowest = watches[0].slowest[number % 2], watches[0].slowest[1 - number % 2]
    bots = contest.bots[0], contest.bots[1]
    return Duel(setting_of(contest), bots, number, verdict, seconds, choices, slowest)


def play_all(tasks: list[tuple[Contest, int]], jobs: int) -> Iterator[Duel]:
    if jobs == 1 or not tasks:
        yield from map(play, tasks)
    else:
        with multiprocessing.Pool(jobs) as pool:
            yield from pool.imap_unordered(play, tasks)


def read_log(log: Path | None, game: str, forget: list[str]) -> list[Duel]:
    """The logged duels, once those of this game's bots to forget are taken out of the file."""
    if not log or not log.exists():
        return []
    records = []
    for line in log.read_text().splitlines():
        # A run that was killed may have left half a line.
        with contextlib.suppress(json.JSONDecodeError):
            records.append(json.loads(line))
    if forget:
        records = [
            each
            for each in records
            if json.loads(each["setting"])[0] != game or set(forget).isdisjoint(each["bots"])
        ]
        log.write_text("\n".join(map(json.dumps, records)))
    return [Duel(**each | {"bots": tuple(each["bots"])}) for each in records]


def linked_to_casual(duels: list[Duel]) -> set[str]:
    """The bots that a chain of duels connects with `casual`. No other can be rated."""
    pairs, linked = {duel.bots for duel in duels}, {"casual"}
    for _ in pairs:
        linked.update(*[pair for pair in pairs if linked.intersection(pair)])
    return linked


def print_tables(table: Contest, duels: list[Duel]) -> None:
    names = sorted({name for duel in duels for name in duel.bots})
    slowest: defaultdict[str, float] = defaultdict(float)
    outcomes = []
    for duel in duels:
        fixture = Fixture(names.index(duel.bots[0]), names.index(duel.bots[1]), duel.number)
        outcomes.append(Outcome(fixture, duel.verdict, duel.seconds, duel.choices))
        for name, seconds in zip(duel.bots, duel.slowest, strict=True):
            slowest[name] = max(slowest[name], seconds)
    results = report(replace(table, bots=tuple(names)), outcomes)
    print("| Bot | Against | Games | Won-drawn-lost | Wins | 95% interval |")
    print("|---|---|--:|---|--:|---|")
    for match in results["matches"]:
        low, high = match["interval"]
        print(
            f"| {match['bot']} | {match['against']} | {match['games']} "
            f"| {match['wins']}-{match['draws']}-{match['losses']} "
            f"| {match['share']:.1%} | {low:.1%} to {high:.1%} |"
        )
    print("\n| Bot | Rating | 95% interval | CPU seconds a move | Slowest move |")
    print("|---|--:|---|--:|--:|")
    linked = linked_to_casual(duels)
    for rated in sorted(results["bots"], key=lambda each: each["rating"]):
        name, rating = rated["bot"], "none | none"
        if name in linked:
            low, high = (CASUAL_RATING + end for end in rated["interval"])
            rating = f"{CASUAL_RATING + rated['rating']} | {low} to {high}"
        print(f"| {name} | {rating} | {rated['seconds_a_move']:.4f} | {slowest[name]:.3f} |")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=["heartbeat11", "strive"])
    parser.add_argument("pairs", nargs="*", default=STEPS + LINKS, metavar="BOT/BOT")
    parser.add_argument("--preset", default="printed")
    parser.add_argument("--rules", type=json.loads, default={}, help="house rules as JSON")
    parser.add_argument("--games", type=int, default=400, help="for each pair")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--log", type=Path)
    parser.add_argument("--forget", nargs="+", default=[], metavar="BOT", help="drop from the log")
    options = parser.parse_intermixed_args()
    pairs = list(dict.fromkeys(tuple(pair.split("/")) for pair in options.pairs))
    if any(len(set(pair)) != 2 or len(pair) != 2 for pair in pairs):
        parser.error("a pair is two different bots, such as level2/level1")
    if options.jobs < 1:
        parser.error("--jobs is at least 1")
    if not isinstance(options.rules, dict):
        parser.error("""--rules is an object, such as '{"pawns": 2}'""")
    if options.log and not options.log.parent.is_dir():
        parser.error(f"there is no folder {options.log.parent} for the log")
    try:
        rules = {**definition_of(options.game).preset_rules(options.preset, 2), **options.rules}
        contests = [Contest(options.game, 2, rules, pair, options.seed) for pair in pairs]
        for contest in contests if options.games else ():
            contest.check()
    except ValueError as error:
        parser.error(str(error))

    setting = setting_of(contests[0])
    logged = read_log(options.log, options.game, options.forget)
    done = {(duel.bots, duel.number): duel for duel in logged if duel.setting == setting}
    missing = [
        (contest, number)
        for number in range(options.games)
        for contest in contests
        if (contest.bots, number) not in done
    ]
    for duel in play_all(missing, options.jobs):
        done[duel.bots, duel.number] = duel
        if options.log:
            with options.log.open("a") as file:
                file.write("\n" + json.dumps(duel._asdict()))
    if not done:
        parser.error("no game with these rules and this seed has been played")
    print_tables(contests[0], list(done.values()))


if __name__ == "__main__":
    main()
