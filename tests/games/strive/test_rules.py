import pytest

import parlour
from tests.games.strive.boards import board, game

FARM = """
    . A B
    0 0 1
    0 . .
"""
ATHLETE = """
    A B .
    0 1 .
    . . *
"""
BOXED_IN = """
    . 1 .
    1 A B
    . 1 .
"""


def state(playing, *keys):
    view = playing.view(None)
    return tuple(view[key] for key in keys)


def test_seat_0_begins_beside_its_deck():
    start = parlour.new_game("strive")
    assert start.to_move() == [0]
    assert sorted(start.legal_moves(0)) == ["-1,0", "0,-1", "0,1"]
    assert start.legal_moves(1) == []


def test_the_card_laid_is_the_top_of_the_deck_and_nobody_sees_it():
    start = parlour.new_game("strive", seed=3)
    top = start.position()["decks"][0][0]
    start.play(0, "0,1")
    assert start.position()["cards"] == {"0,1": top}
    assert state(start, "cards_left", "faces", "seen") == ([51, 52], {}, [[], []])
    assert all(repr(top) not in repr(start.view(seat)) for seat in (0, 1, None))


def test_a_flipped_card_is_a_foothold_for_both_but_keeps_nobody_in_reach():
    drawing = "A B . . * . ."
    assert "3,0" in game(drawing, to_move=0).legal_moves(0)
    assert "3,0" in game(drawing, to_move=1).legal_moves(1)
    assert "5,0" not in game(drawing, to_move=0).legal_moves(0)


def test_steps_are_counted_across_and_down_not_diagonally():
    moves = game("A B\n0 .\n0 .").legal_moves(0)
    assert "-1,1" in moves
    assert "-1,2" not in moves
    assert "0,3" not in moves


@pytest.mark.parametrize(
    ("drawing", "move", "after"),
    [
        (FARM, "0,2", ". A B\n* * 1\n* * ."),
        ("A B . .\n0 0 . 0", "2,1", "A B . .\n* * * *"),
        ("A B\n0 .\n0 1\n0 .", "0,4", "A B\n* .\n* 1\n* .\n* ."),
        ("A B .\n0 1 .\n. . *", "2,1", "A B .\n* * *\n. . *"),
        ("A B\n. .\n1 .\n0 .", "0,1", "A B\n* .\n* .\n* ."),
    ],
)
def test_a_formation_scores_flips_and_earns_an_extra_card(drawing, move, after):
    playing = game(drawing)
    playing.play(0, move)
    assert state(playing, "board", "scores", "to_move") == (board(after), [1, 0], 0)
    assert state(playing, "extra", "guessable") == (True, None)
    flipped = {cell for cell, mark in board(after).items() if mark == "*"}
    assert set(playing.view(None)["faces"]) == flipped - ({"2,2"} if "*" in drawing else set())


@pytest.mark.parametrize(
    ("drawing", "move"),
    [
        (". A B\n0 0 .", "-1,0"),  # a farm with the deck
        ("A B\n0 .\n0 1", "0,3"),  # a soldier with the deck
        (". A B\n0 * .\n0 . 1", "0,2"),  # a farm with a flipped card
        ("A B .\n0 * .", "2,1"),  # an athlete over a flipped card
        (". 0\nA B\n0 .", "1,1"),  # over the opponent's deck
        ("A B .\n0 . .\n. 1 .\n. * .", "2,3"),  # a diagonal athlete
        ("1 . 1\n. A B", "0,-1"),  # the middle of the opponent's athlete
    ],
)
def test_what_is_no_formation(drawing, move):
    playing = game(drawing)
    playing.play(0, move)
    assert state(playing, "scores", "to_move", "guessable") == ([0, 0], 1, move)


def test_only_the_card_just_laid_scores():
    playing = game("A B\n0 0\n0 0")
    playing.play(0, "0,-1")
    assert state(playing, "scores") == ([0, 0],)


def test_the_owner_chooses_one_of_several_formations():
    playing = game("A B . .\n0 0 0 .\n. . 0 0")
    named = {move for move in playing.legal_moves(0) if move.startswith("3,1")}
    assert named == {"3,1 farm 2,1..3,2", "3,1 soldier 0,1..3,1"}
    playing.play(0, "3,1 farm 2,1..3,2")
    assert state(playing, "board", "scores") == (board("A B . .\n0 0 * *\n. . * *"), [1, 0])


def test_the_extra_card_may_score_again_and_can_be_guessed_if_it_does_not():
    playing = game(". . 0 0\n. . 0 .\n. A B .\n0 0 1 .\n0 . . .")
    playing.play(0, "0,2")
    playing.play(0, "2,-1")
    assert state(playing, "scores", "to_move") == ([2, 0], 0)
    playing.play(0, "0,-1")
    assert state(playing, "to_move", "guessable", "extra") == (1, "0,-1", False)


@pytest.mark.parametrize("target", [3, 4, 5, 6, 7])
def test_reaching_the_target_wins_at_once(target):
    playing = game(FARM, scores=[target - 1, 2], house_rules={"target": target})
    assert playing.result() is None
    playing.play(0, "0,2")
    assert playing.result() == {"winners": [0], "scores": [target, 2], "ending": "target"}
    assert (playing.to_move(), playing.legal_moves(0), playing.is_over()) == ([], [], True)


def test_an_athlete_may_leave_the_opponents_card_face_down():
    playing = game(ATHLETE, house_rules={"athlete_flips": 2})
    playing.play(0, "2,1")
    assert playing.view(0)["board"] == board("A B .\n* 1 *\n. . *")
    assert [len(cards) for cards in playing.view(0)["seen"]] == [2, 0]


def test_a_wrong_guess_shows_the_card_which_stays_its_owners():
    playing = game(FARM, guessable="1,1", cards={"1,1": "QS"})
    playing.play(0, "guess H")
    assert state(playing, "board", "to_move") == (board(FARM), 0)
    assert state(playing, "faces", "seen") == ({"1,1": "QS"}, [[], ["QS"]])
    assert not [move for move in playing.legal_moves(0) if move == "1,1" or "guess" in move]


def test_a_card_shown_by_a_guess_is_seen_once_though_it_is_flipped_later():
    playing = game(ATHLETE, guessable="1,1", cards={"1,1": "QS"})
    playing.play(0, "guess H")
    playing.play(0, "2,1")
    assert playing.view(0)["seen"][1] == ["QS"]


def test_a_cover_ignores_touch_and_reach_and_can_be_covered_in_turn():
    playing = game("A B . . . . . . . . . 1", guessable="11,0", suit="D")
    playing.play(0, "guess D")
    playing.play(0, "11,0")
    assert state(playing, "board", "faces", "guessable") == ({"11,0": "0"}, {}, "11,0")
    playing.play(1, f"guess {playing.position()['suit']}")
    playing.play(1, "11,0")
    assert state(playing, "board", "to_move", "cards_left") == ({"11,0": "1"}, 0, [51, 50])


def test_a_cover_can_score_but_earns_no_extra_card():
    playing = game(". A B\n0 0 .\n0 1 .", coverable="0,2")
    playing.play(0, "0,2")
    assert state(playing, "scores", "to_move", "guessable") == ([1, 0], 1, None)


def test_laying_elsewhere_gives_up_the_cover():
    playing = game(FARM, coverable="1,1")
    playing.play(0, "0,2")
    assert "1,1" not in playing.legal_moves(0)


def test_with_no_cell_you_may_guess_and_then_must_cover_or_pass():
    playing = game(BOXED_IN, guessable="0,1", suit="C")
    assert sorted(playing.legal_moves(0)) == ["guess C", "guess D", "guess H", "guess S", "pass"]
    right, wrong = playing.copy(), playing.copy()
    right.play(0, "guess C")
    wrong.play(0, "guess S")
    assert (right.legal_moves(0), wrong.legal_moves(0)) == (["0,1"], ["pass"])
    playing.play(0, "pass")
    assert state(playing, "to_move", "guessable") == (1, None)


def test_with_no_card_you_cannot_guess():
    playing = game("A B", cards_left=[5, 0])
    playing.play(0, "0,1")
    assert playing.legal_moves(1) == ["pass"]


@pytest.mark.parametrize(("scores", "winners"), [([2, 2], [0]), ([1, 2], []), ([0, 2], [1])])
def test_passing_an_extra_card_counts_towards_the_two_that_end_it(scores, winners):
    playing = game(FARM, cards_left=[1, 0], scores=scores)
    for seat, move in [(0, "0,2"), (0, "pass"), (1, "pass")]:
        playing.play(seat, move)
    assert (playing.result()["winners"], playing.result()["ending"]) == (winners, "passes")


def test_a_card_between_two_passes_keeps_the_game_going():
    playing = game("A B", cards_left=[0, 5])
    for seat, move in [(0, "pass"), (1, "1,1"), (0, "pass")]:
        playing.play(seat, move)
    assert playing.to_move() == [1]


def test_guessing_the_rank():
    playing = game(FARM, guessable="1,1", rank="10", house_rules={"guess": "rank"})
    assert sum(move.startswith("guess") for move in playing.legal_moves(0)) == 13
    playing.play(0, "guess 10")
    assert state(playing, "coverable") == ("1,1",)


def test_with_guessing_off_nothing_is_guessable():
    playing = parlour.new_game("strive", guess="off")
    playing.play(0, "0,1")
    assert state(playing, "guessable") == (None,)
