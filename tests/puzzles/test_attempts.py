"""How a try is judged."""

from random import Random

import pytest

import parlour
from parlour._games import definition_of
from parlour._puzzles.attempts import attempt
from parlour._puzzles.search import Search
from parlour._puzzles.sets import puzzles_of

each_game = pytest.mark.parametrize("name", ["heartbeat11", "strive"])


def by_hand(pawns, hand, goal, solution):
    position = {"game": "heartbeat11", "players": 2, "house_rules": {}, "to_move": 0}
    position |= {"pawns": [pawns, [40]], "hands": [hand, []]}
    puzzle = {"position": position, "goal": goal, "solution": solution}
    return lambda *moves: attempt(definition_of("heartbeat11"), puzzle, moves, hint=True)


def test_any_line_to_the_goal_counts_and_a_miss_is_told_at_once():
    play = by_hand([10, 59], ["2S", "3S"], 1, ["2:59", "3:61"])
    other = play("3:59")
    assert (other["status"], other["hint"], other["over"]) == ("open", "2:62", False)
    assert play("3:59", "2:62")["status"] == "reached"
    wrong = play("3:10")
    assert (wrong["status"], wrong["hint"], wrong["to_move"]) == ("missed", None, [0])
    assert play("3:59", "2:10")["status"] == "missed"


def test_the_goal_is_reached_with_a_card_to_spare_and_a_fold_ends_it():
    play = by_hand([62], ["2S", "JS"], 1, ["2:62", "fold"])
    reached = play("2:62")
    assert (reached["status"], reached["gained"], reached["over"]) == ("reached", 1, False)
    end = play("2:62", "fold")
    assert (end["status"], end["over"], end["view"]["folded"]) == ("reached", True, [["JS"], []])
    assert [event["code"] for event in end["events"]] == ["fold"]


def test_a_win_ends_it_with_cards_in_hand():
    won = by_hand([62, "h2", "h3", "h4"], ["2S", "9S"], 1, ["2:62"])("2:62")
    assert (won["over"], won["view"]["hand"]) == (True, ["9S"])
    assert won["result"] == won["view"]["result"] == {"winners": [0], "scores": [4, 0]}


@each_game
def test_every_solution_stays_open_until_it_is_reached_and_nothing_is_dealt(name):
    for puzzle in puzzles_of(name):
        moves = puzzle["solution"]
        for count in range(1, len(moves) + 1):
            now = attempt(definition_of(name), puzzle, moves[:count], hint=True)
            reached = now["gained"] == puzzle["goal"]
            assert now["status"] == ("reached" if reached else "open")
            assert now["hint"] == (None if reached else moves[count])
            assert now["over"] == (count == len(moves))
            assert bool(now["to_move"]) == bool(now["view"]["legal_moves"]) == (not reached)
            assert now["view"].get("result") in (None, now["result"])
        assert now["view"].get("round") == puzzle["position"].get("round")
        assert "deal" not in [event["code"] for event in now["events"]]
        assert now["result"] or not (now["view"].get("hand") or now["view"].get("result"))


@each_game
def test_a_miss_is_never_made_good(name):
    chance, missed = Random(1), 0
    for puzzle in puzzles_of(name):
        moves, statuses = [], []
        while (now := attempt(definition_of(name), puzzle, moves, hint=False))["to_move"]:
            statuses.append(now["status"])
            moves.append(chance.choice(sorted(now["view"]["legal_moves"])))
        assert set(statuses) <= {"open", now["status"]}
        assert now["status"] == ("reached" if now["gained"] == puzzle["goal"] else "missed")
        missed += now["status"] == "missed"
    assert missed > 100


@each_game
def test_every_search_stays_within_its_bound(name):
    for puzzle in puzzles_of(name):
        game = parlour.from_position(puzzle["position"])
        assert Search(definition_of(name), game).steps(game)[0].best == puzzle["goal"]
