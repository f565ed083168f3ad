import pytest

import parlour
from parlour._core.words import LANGUAGES, catalogue, say_reason
from parlour._games import definition_of
from parlour._games.strive.bots.missed import HABIT_OF
from tests.games.strive.boards import cover_that_stops, game, random_turns
from tests.games.strive.test_against_reference import scattered

COACH = definition_of("strive").coach
#: The coach's texts, but for those about mistakes.
HINTS = {key for key in catalogue("strive-coach") if key[7:] not in {*HABIT_OF, *HABIT_OF.values()}}
FARM = ". A B\n0 0 1\n0 . ."
COUNTED = {"guessable": "1,1", "seen": [[], ["AS"]], "cards_left": [9, 9]}


@pytest.mark.parametrize(
    ("drawing", "keys", "move", "code"),
    [
        (FARM, {}, "0,2", "scores"),
        (FARM, {"scores": [6, 0]}, "0,2", "wins"),
        (FARM, {"guessable": "1,1"}, "guess S", "guess_even"),
        (FARM, COUNTED, "guess H", "guess_counted"),
        (FARM, COUNTED, "guess S", "guess_long_shot"),
        ("A B\n0 0\n0 1", {"coverable": "1,2"}, "1,2", "cover_scores"),
        ("A B .\n. 1 1\n0 . 1", {}, "1,2", "blocks"),
        ("A B .\n. 1 1\n. . 1", {"coverable": "2,2"}, "2,2", "cover_stops"),
        ("A B .\n0 0 .", {}, "2,1", "double_threat"),
        ("A B .\n0 0 .", {}, "0,2", "threat"),
        ("A B\n0 .", {}, "-1,1", "builds"),
    ],
)
def test_the_reason_is_what_the_move_does(drawing, keys, move, code):
    assert COACH.reason(game(drawing, **keys).view(0), move)["code"] == code


def sampled_turns():
    for playing in [
        *map(scattered, range(60)),
        cover_that_stops(),
        parlour.new_game("strive", seed=1),
    ]:
        for seat, _ in random_turns(playing, 1):
            yield playing, playing.view(seat)


def test_every_legal_move_has_a_reason_in_every_language():
    used = set()
    for playing, view in sampled_turns():
        for move in view["legal_moves"]:
            reason = COACH.reason(view, move)
            text_id = f"reason.{reason['code']}"
            if text_id not in used:
                assert len({say_reason("strive", reason, to) for to in LANGUAGES}) == 3
            used.add(text_id)
        assert sum(COACH.chances(playing)) == pytest.approx(1)
    assert used == HINTS


def test_chances_follow_the_score_and_the_table():
    assert 0.3 < COACH.chances(parlour.new_game("strive"))[0] < 0.7
    assert COACH.chances(game("A B\n0 1", scores=[1, 5]))[1] > 0.85
    assert COACH.chances(game(FARM, scores=[6, 6]))[0] > 0.99
    assert COACH.chances(game(FARM, scores=[2, 7])) == [0, 1]


def test_the_open_screen_shows_the_face_down_cards():
    playing = game("A B\n0 1", cards={"0,1": "2H"}, faces={"1,1": "QS"})
    assert COACH.open_screen(playing, None)["hidden"] == {"0,1": "2H"}
