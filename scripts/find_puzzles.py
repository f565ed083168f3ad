"""Finds a game's puzzles in self-play, proves and grades them, and writes them into the package.

    python scripts/find_puzzles.py strive
    python scripts/find_puzzles.py heartbeat11 --check    # only compares with the package's file

Everything is seeded, so the same rules and bots give the same file. See `docs/puzzles.md`.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from hashlib import sha256
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple

from parlour._core.chance import hex_seed
from parlour._core.definition import AnyDefinition
from parlour._core.game import AnyGame
from parlour._core.types import Event, Json
from parlour._games import definition_of
from parlour._puzzles.search import Search, TooBig
from parlour._puzzles.sets import GRADES, Puzzle, rules_of

PER_GRADE = 45
#: How often the player that grades a puzzle takes a gain that is on offer.
HASTE = 0.8
#: More of Strive's cards than this are too small on a phone.
MOST_CARDS = 36


class Recipe(NamedTuple):
    #: How many games are played, and their head counts in turn.
    games: int
    players: tuple[int, ...]
    #: The share of random moves among `casual`'s, which leave more lying than it would.
    slips: float
    #: The hasty player's least chance at an easy puzzle, and at a medium one.
    chances: tuple[float, float]
    least_goal: int
    #: The puzzle that a position of a game gives, if it is worth a search.
    pose: Callable[[Json], Json | None]
    #: Equal for puzzles that are the same but for symmetry, or for what matters little.
    shape: Callable[[Json], Hashable]
    #: What an event of the solution adds to its theme.
    motif: Callable[[Event], object]


class Candidate(NamedTuple):
    puzzle: Puzzle
    seed: int
    shape: Hashable
    theme: Hashable
    chance: float


def pose_strive(position: Json) -> Json | None:
    """The start of a turn, with the guess forgone. No later move of the turn can bring one."""
    if position["extra"] or position["coverable"] or not 8 <= len(position["board"]) <= MOST_CARDS:
        return None
    return {key: value for key, value in position.items() if key != "suit"} | {"guessable": None}


def shape_of_strive(position: Json) -> Hashable:
    """The face-down cards, whichever way they are turned, mirrored, shifted or coloured."""
    cards = [
        (*map(int, cell.split(",")), mark == str(position["to_move"]))
        for cell, mark in position["board"].items()
        if mark != "*"
    ]
    images = []
    for across, down, swap in product((1, -1), (1, -1), (False, True)):
        image = [
            (across * (y if swap else x), down * (x if swap else y), own) for x, y, own in cards
        ]
        left, top, _ = min(image)
        images.append(tuple(sorted((x - left, y - top, own) for x, y, own in image)))
    return min(images)


def pose_heartbeat11(position: Json) -> Json | None:
    """The others' cards are taken away, where a seat has two pawns out, and one nears home."""
    seat, hands = position["to_move"], position["hands"]
    running = [each for each in _progress(position) if isinstance(each, int)]
    if len(hands[seat]) < 3 or len(position["pawns"][seat]) < 2 or max(running, default=0) < 40:
        return None
    return position | {"hands": [hand if each == seat else [] for each, hand in enumerate(hands)]}


def shape_of_heartbeat11(position: Json) -> Hashable:
    """The solver's pawns as seen from its own start. No two puzzles share even those."""
    return frozenset(_progress(position))


def _progress(position: Json) -> list[int | str]:
    seat = position["to_move"]
    start = seat * 64 // position["players"]
    return [(at - start) % 64 if isinstance(at, int) else at for at in position["pawns"][seat]]


def motif_of_heartbeat11(event: Event) -> object:
    if event["code"] == "play":
        return event["params"]["rank"] if event["params"]["rank"] in ("4", "7", "J") else None
    return event["code"] if event["code"] in ("start", "take", "win") else None


RECIPES = {
    "strive": Recipe(
        games=2400,
        players=(2,),
        slips=0.7,
        chances=(0.3, 0.18),
        least_goal=2,
        pose=pose_strive,
        shape=shape_of_strive,
        motif=lambda event: event["params"].get("formation"),
    ),
    "heartbeat11": Recipe(
        games=400,
        players=(2, 4, 2),
        slips=0.1,
        chances=(0.15, 0.04),
        least_goal=1,
        pose=pose_heartbeat11,
        shape=shape_of_heartbeat11,
        motif=motif_of_heartbeat11,
    ),
}


def self_play(definition: AnyDefinition, recipe: Recipe, seed: int) -> Iterator[Json]:
    """Every position of one game under the printed rules."""
    game = definition.new_game(recipe.players[seed % len(recipe.players)], hex_seed(seed), {})
    chance, casual = Random(seed), definition.strategies["casual"]
    while not game.is_over():
        yield game.position()
        seat = game.to_move()[0]
        moves = game.legal_moves(seat)
        if len(moves) == 1 or chance.random() < recipe.slips:
            game.play(seat, chance.choice(sorted(moves)))
        else:
            game.play(seat, casual(game.view(seat), chance, None))


def hasty_chance(search: Search, start: AnyGame, haste: float) -> float:
    """The exact chance of the goal for a player who likes a gain, and never looks ahead."""

    # Games are told apart by identity, and the search hands out the same ones again.
    @cache
    def chance(game: AnyGame, lacking: int) -> float:
        if not lacking:
            return 1
        steps = search.steps(game)
        each = [chance(s.after, lacking - s.gain) if s.best == lacking else 0 for s in steps]
        gaining = [odds for odds, step in zip(each, steps, strict=True) if step.gain]
        return haste * fmean(gaining or each) + (1 - haste) * fmean(each)

    return round(chance(start, search.steps(start)[0].best), 9)


def examine(definition: AnyDefinition, recipe: Recipe, posed: Json, seed: int) -> Candidate | None:
    game = definition.from_position(posed, hex_seed(0))
    search = Search(definition, game)
    try:
        steps = search.steps(game)
    except TooBig:
        return None
    goal, outcome = steps[0].best, rules_of(definition).outcome
    if goal < recipe.least_goal or steps[0].length < 2:
        return None
    for firsts in (steps, [*{outcome(step.after): step for step in steps}.values()]):
        if 3 * sum(step.best == goal for step in firsts) > len(firsts):
            return None
    # It is no puzzle if taking whatever gain is on offer works more often than not.
    if hasty_chance(search, game, haste=1) > 0.5:
        return None

    solution = [step.move for step in search.solution(game)]
    replayed = game.copy()
    told = [definition.narrate(replayed, search.seat, move).events for move in solution]
    motifs = {recipe.motif(event) for events in told[: steps[0].length] for event in events}
    chance, position = hasty_chance(search, game, HASTE), game.position()
    puzzle: Puzzle = {
        "id": sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:8],
        "grade": 1 + sum(chance < least for least in recipe.chances),
        "goal": goal,
        "solution": solution,
        "position": position,
    }
    return Candidate(puzzle, seed, recipe.shape(position), (goal, frozenset(motifs)), chance)


def candidates(definition: AnyDefinition, recipe: Recipe, seeds: list[int]) -> Iterator[Candidate]:
    for seed in seeds:
        for position in self_play(definition, recipe, seed):
            if (posed := recipe.pose(position)) and (
                found := examine(definition, recipe, posed, seed)
            ):
                yield found


def choose(pool: list[Candidate]) -> list[Candidate]:
    """The grades take turns to pick their rarest theme, from a game that has given no puzzle."""
    chosen: list[Candidate] = []
    themes: Counter[Hashable] = Counter()
    for _, grade in product(range(PER_GRADE), GRADES):
        if graded := [each for each in pool if each.puzzle["grade"] == grade]:
            pick = min(graded, key=lambda each: (themes[grade, each.theme], each.puzzle["id"]))
            chosen.append(pick)
            themes[grade, pick.theme] += 1
            pool = [each for each in pool if each.seed != pick.seed and each.shape != pick.shape]
    return sorted(chosen, key=lambda each: (-each.chance, each.puzzle["id"]))


def report(pool: list[Candidate], chosen: list[Candidate]) -> None:
    print(f"{len(chosen)} of {len(pool)}, in {len({each.theme for each in chosen})} themes")
    for grade, name in GRADES.items():
        goals = Counter(each.puzzle["goal"] for each in chosen if each.puzzle["grade"] == grade)
        found = sum(each.puzzle["grade"] == grade for each in pool)
        print(f"{name}: {goals.total()} of {found}, by goal {dict(sorted(goals.items()))}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Finds a game's puzzles in self-play.")
    parser.add_argument("game", choices=RECIPES)
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    arguments = parser.parse_args()
    definition, recipe = definition_of(arguments.game), RECIPES[arguments.game]
    pool = [*candidates(definition, recipe, [*range(recipe.games)])]
    chosen = choose(pool)
    report(pool, chosen)
    if len(chosen) < PER_GRADE * len(GRADES):
        sys.exit("Too few puzzles were found. Raise the recipe's number of games.")
    lines = [json.dumps(each.puzzle, separators=(",", ":")) for each in chosen]
    data, file = ("[\n" + ",\n".join(lines) + "\n]\n").encode(), rules_of(definition).file
    if not arguments.check:
        file.write_bytes(data)
    elif file.read_bytes() != data:
        sys.exit(f"{file} differs from what was found.")


if __name__ == "__main__":
    main()
