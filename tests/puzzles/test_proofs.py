"""Proves every puzzle again, with a plain search that knows only the command and the library."""

import json
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import product

import pytest

import parlour

each_game = pytest.mark.parametrize("name", ["heartbeat11", "strive"])


@cache
def listed(name):
    command = [sys.executable, "-m", "parlour", "puzzles", name, "--json"]
    return json.loads(subprocess.check_output(command))


def score(view, seat):
    if view["game"] == "strive":
        return view["scores"][seat]
    return sum(isinstance(place, str) for place in view["pawns"][seat])


def outcome(view):
    ranks = sorted(card[:-1] for card in view.get("hand", []))
    keys = ("to_move", "round", "pawns", "owing", "scores", "board")
    return repr([ranks, *map(view.get, keys)])


def goes_on(view, start):
    return view["to_move"] == start["to_move"] and view.get("round") == start.get("round")


def gains_by_first_move(position):
    """For each legal move: the outcome that it has, and the most that can be gained with it."""
    seat, known = position["to_move"], {}

    def options(game):
        for move in game.legal_moves(seat):
            assert not move.startswith("guess")
            after = game.copy()
            after.play(seat, move)
            view = after.view(seat)
            if (key := outcome(view)) not in known:
                ahead = options(after) if goes_on(view, position) else [(key, score(view, seat))]
                known[key] = max(best for _, best in ahead)
            yield key, known[key]

    firsts = options(parlour.from_position(position))
    return [(key, best - score(position, seat)) for key, best in firsts]


@each_game
@pytest.mark.parametrize("grade", [1, 2, 3])
def test_the_goal_is_the_most_and_few_first_moves_reach_it(name, grade):
    graded = [puzzle for puzzle in listed(name) if puzzle["grade"] == grade]
    assert len(graded) >= 40
    for puzzle in graded:
        firsts = gains_by_first_move(puzzle["position"])
        for gains in ([gain for _, gain in firsts], [*dict(firsts).values()]):
            assert max(gains) == puzzle["goal"] > 0, puzzle["id"]
            assert 3 * gains.count(puzzle["goal"]) <= len(gains), puzzle["id"]


@each_game
def test_the_solution_reaches_the_goal_and_ends_the_turn_with_any_seed(name):
    for puzzle, seed in product(listed(name), (1, 2)):
        position = puzzle["position"]
        game, seat = parlour.from_position(position, seed=seed), position["to_move"]
        assert game.position() == position
        for move in puzzle["solution"]:
            assert goes_on(game.view(seat), position)
            game.play(seat, move)
        assert not goes_on(game.view(seat), position)
        assert score(game.view(seat), seat) - score(position, seat) == puzzle["goal"]


@each_game
def test_each_is_from_a_game_of_its_own_under_the_printed_rules(name):
    puzzles, printed = listed(name), parlour.new_game(name).position()["house_rules"]
    assert len({each["id"] for each in puzzles}) == len(puzzles)
    assert len({each["position"]["key"] for each in puzzles}) == len(puzzles)
    assert all(each["position"]["house_rules"] == printed for each in puzzles)
    assert [each["grade"] for each in puzzles] == sorted(each["grade"] for each in puzzles)


def test_only_the_solver_has_cards_and_no_two_have_its_pawns_alike():
    seen = Counter()
    for position in (each["position"] for each in listed("heartbeat11")):
        seat = position["to_move"]
        assert [each for each, hand in enumerate(position["hands"]) if hand] == [seat]
        start = seat * 64 // position["players"]
        pawns = position["pawns"][seat]
        seen[frozenset(at if isinstance(at, str) else (at - start) % 64 for at in pawns)] += 1
    assert max(seen.values()) == 1


def test_no_strive_board_is_another_turned_or_mirrored():
    owners = {}
    for puzzle in listed("strive"):
        board, own = puzzle["position"]["board"], str(puzzle["position"]["to_move"])
        cards = {complex(*map(int, at.split(","))): board[at] for at in board if board[at] != "*"}
        for turn, mirror in product((1, 1j, -1, -1j), (complex, complex.conjugate)):
            image = {mirror(at) * turn: mark == own for at, mark in cards.items()}
            corner = min(image, key=lambda at: (at.real, at.imag))
            shape = frozenset((at - corner, mine) for at, mine in image.items())
            assert owners.setdefault(shape, puzzle["id"]) == puzzle["id"]
