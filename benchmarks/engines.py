"""Random playouts and copies through the public calls, beside python-chess and OpenSpiel.

    pip install chess open_spiel
    python benchmarks/engines.py

The engines take turns in short rounds and are timed in CPU time, so that a busy machine slows
them alike. Each ratio is the median over the rounds. Setting games up and dealing are included.
"""

import argparse
import platform
from collections.abc import Callable, Iterator
from importlib import import_module
from random import Random
from statistics import median
from time import process_time
from typing import Any

import parlour
from parlour._games import definition_of

chess = import_module("chess")
backgammon = import_module("pyspiel").load_game("backgammon")

CHESS, BACKGAMMON = "python-chess", "OpenSpiel backgammon"
KEEZEN = definition_of("heartbeat11").presets["keezen"]
#: Plays a game, up to so many moves, and gives it with the number of moves played.
Playout = Callable[[Random, int], tuple[Any, int]]


def parlour_playout(name: str, players: int, **house_rules: Any) -> Playout:
    def playout(chance: Random, limit: int) -> tuple[Any, int]:
        seed = chance.getrandbits(32)
        game, moves = parlour.new_game(name, players=players, seed=seed, **house_rules), 0
        while moves < limit and (seats := game.to_move()):
            game.play(seats[0], chance.choice(game.legal_moves(seats[0])))
            moves += 1
        return game, moves

    return playout


def chess_playout(chance: Random, limit: int) -> tuple[Any, int]:
    """Stops at move 100 instead of looking for draws, which would slow python-chess down."""
    board, moves, limit = chess.Board(), 0, min(limit, 200)
    while moves < limit and (legal := list(board.legal_moves)):
        board.push(chance.choice(legal))
        moves += 1
    return board, moves


def backgammon_playout(chance: Random, limit: int) -> tuple[Any, int]:
    """A roll of the dice is not a move, as a deal is not. Any roll is as likely as another."""
    state, moves = backgammon.new_initial_state(), 0
    while moves < limit and (legal := state.legal_actions()):
        moves += not state.is_chance_node()
        state.apply_action(chance.choice(legal))
    return state, moves


ENGINES: dict[str, Playout] = {
    "Heartbeat11, 4 players": parlour_playout("heartbeat11", 4),
    "Heartbeat11, 2 players": parlour_playout("heartbeat11", 2),
    "Heartbeat11, 8 players": parlour_playout("heartbeat11", 8),
    "Keezen, 4 in pairs": parlour_playout("heartbeat11", 4, teams=True, **KEEZEN),
    "Keezen, 8 in pairs": parlour_playout("heartbeat11", 8, teams=True, **KEEZEN),
    "Strive": parlour_playout("strive", 2),
    CHESS: chess_playout,
    BACKGAMMON: backgammon_playout,
}


def moves_a_second(playout: Playout, chance: Random, seconds: float) -> float:
    began, moves = process_time(), 0
    while (spent := process_time() - began) < seconds:
        moves += playout(chance, 1_000_000)[1]
    return moves / spent


def copies_a_second(playout: Playout, chance: Random, seconds: float) -> float:
    """Of games that are 20 moves old."""
    games = [playout(chance, 20)[0] for _ in range(10)]
    copiers = [getattr(game, "clone", None) or game.copy for game in games] * 100
    began, copies = process_time(), 0
    while (spent := process_time() - began) < seconds:
        for copy in copiers:
            copy()
        copies += len(copiers)
    return copies / spent


def report(title: str, rates: dict[str, list[float]]) -> Iterator[str]:
    yield f"| {title} | | x {CHESS} | x backgammon |"
    yield "|---|--:|--:|--:|"
    for name, own in rates.items():
        ratios = [
            median(mine / theirs for mine, theirs in zip(own, rates[peer], strict=True))
            for peer in (CHESS, BACKGAMMON)
        ]
        yield f"| {name} | {median(own):,.0f} | {ratios[0]:.2f} | {ratios[1]:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Engine speed beside two peers.")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.4, help="for each engine and round")
    options = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for title, measure, seconds in (
        ("Moves a second", moves_a_second, options.seconds),
        ("Copies a second", copies_a_second, options.seconds / 8),
    ):
        rates: dict[str, list[float]] = {name: [] for name in ENGINES}
        for seed in range(options.rounds):
            for name, playout in ENGINES.items():
                rates[name].append(measure(playout, Random(seed), seconds))
        print("", *report(title, rates), sep="\n")


if __name__ == "__main__":
    main()
