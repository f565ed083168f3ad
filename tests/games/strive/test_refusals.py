import pytest

import parlour
from parlour._core.words import LANGUAGES, catalogue, say
from tests.games.strive.boards import game

TWO_WAYS = "A B . . .\n0 0 0 . *\n1 . 0 0 ."
GUESSABLE = {"guessable": "0,2", "suit": "S"}
REFUSED = [
    ({}, 1, "2,0", "not_your_turn"),
    ({}, None, "0,-1", "not_your_turn"),
    ({"scores": [7, 0]}, 0, "0,-1", "game_over"),
    ({"scores": [7, 0]}, None, "pass", "game_over"),
    *(
        ({}, 0, move, "not_a_move")
        for move in ["", "0, -1", "0,-1 ", "00,-1", "-0,1", "a,b", "0,-1,2", "pass 1", "\ud800"]
    ),
    *(({}, 0, move, "not_a_move") for move in [None, 5, ["0,-1"], "9" * 5000 + ",1", "٠,١"]),
    ({}, 0, "pass", "must_lay"),
    ({"cards_left": [0, 3]}, 0, "0,-1", "no_card_left"),
    ({"cards_left": [0, 3]}, 0, "guess S", "no_card_left"),
    ({}, 0, "1,0", "deck_there"),
    ({}, 0, "0,1", "cell_taken"),
    ({}, 0, "4,1", "cell_taken"),
    (GUESSABLE, 0, "0,2", "guess_first"),
    ({}, 0, "-1,-1", "not_touching"),
    ({}, 0, "100000,-100000", "not_touching"),
    ({}, 0, "5,1", "too_far"),
    ({}, 0, "3,1", "choose_formation"),
    ({}, 0, "3,1 farm 0,0..1,1", "no_such_formation"),
    ({}, 0, "-1,1 soldier -1,1..2,1", "one_formation"),
    ({}, 0, "0,-1 farm 0,-1..1,0", "no_formation"),
    ({"house_rules": {"guess": "off"}}, 0, "guess S", "guessing_off"),
    ({}, 0, "guess S", "nothing_to_guess"),
    ({"coverable": "0,2"}, 0, "guess S", "already_guessed"),
    (GUESSABLE, 0, "guess Q", "guess_a_suit"),
    (GUESSABLE, 0, "guess", "guess_a_suit"),
    ({"guessable": "0,2", "house_rules": {"guess": "rank"}}, 0, "guess S", "guess_a_rank"),
]


@pytest.mark.parametrize(("keys", "seat", "move", "code"), REFUSED, ids=lambda x: ascii(x)[:24])
def test_a_refusal_names_the_rule_and_changes_nothing(keys, seat, move, code):
    playing = game(TWO_WAYS, **keys)
    before = playing.position()
    with pytest.raises(parlour.IllegalMove) as refused:
        playing.play(seat, move)
    assert refused.value.code == code
    assert len(str(refused.value).encode()) < 200
    assert playing.position() == before
    if f"refusal.{code}" in catalogue("strive-rules"):
        params = refused.value.params
        assert len({say("strive-rules", f"refusal.{code}", params, to) for to in LANGUAGES}) == 3


def test_with_no_other_cell_a_right_guess_must_be_followed_up():
    with pytest.raises(parlour.IllegalMove, match="must cover"):
        game(". 1 .\n1 A B\n. 1 .", coverable="0,1").play(0, "pass")


def test_the_choice_of_formations_is_spelled_out():
    with pytest.raises(parlour.IllegalMove, match=r"3,1 farm 2,1\.\.3,2; 3,1 soldier 0,1\.\.3,1"):
        game(TWO_WAYS).play(0, "3,1")
