"""The puzzles' routes, as the page uses them."""

from datetime import date, timedelta

import pytest

import parlour
from parlour._puzzles.sets import puzzles_of
from tests.server.kit import ok, refusal, serving

ROUTE = "/api/_client/puzzles"
each_game = pytest.mark.parametrize("game", ["heartbeat11", "strive"])


@each_game
def test_the_list_gives_nothing_away(api, game):
    puzzles = puzzles_of(game)
    assert {"game": game, "count": len(puzzles)} in ok(api.get(ROUTE))["games"]
    listed = ok(api.get(f"{ROUTE}/{game}"))["puzzles"]
    assert listed == [{key: each[key] for key in ("id", "grade", "goal")} for each in puzzles]


@each_game
def test_the_daily_one_repeats_only_when_all_have_had_their_day(api, game):
    ids = {each["id"] for each in puzzles_of(game)}
    days = [date(2027, 12, 1) + timedelta(count) for count in range(len(ids) + 1)]
    *round_of_days, again = [ok(api.get(f"{ROUTE}/{game}/daily/{day}"))["id"] for day in days]
    assert set(round_of_days) == ids
    assert again == round_of_days[0]


@each_game
def test_hints_lead_to_the_goal(api, game):
    puzzle = puzzles_of(game)[-1]
    path, moves = f"{ROUTE}/{game}/{puzzle['id']}", []
    start = ok(api.post(path, {}))
    assert (start["status"], start["gained"], start["hint"]) == ("open", 0, None)
    legal = parlour.from_position(puzzle["position"]).legal_moves(start["seat"])
    assert start["view"]["legal_moves"] == legal
    assert not {"key", "deck", "decks", "cards"} & set(start["view"])
    while (answer := ok(api.post(path, {"moves": moves, "hint": True})))["status"] == "open":
        moves.append(answer["hint"])
    assert (answer["status"], answer["gained"], answer["hint"]) == ("reached", puzzle["goal"], None)
    assert answer["events"]


@each_game
def test_bad_input_is_refused_with_its_cause(api, game):
    puzzle = puzzles_of(game)[0]
    path = f"{ROUTE}/{game}/{puzzle['id']}"
    assert refusal(api.post(f"{ROUTE}/{game}/nope", {})) == (404, "unknown_puzzle")
    assert refusal(api.post(path, {"moves": [*puzzle["solution"], "pass"]})) == (409, "puzzle_over")
    for moves in (["guess S"], ["fold"], ["x" * 5000], [""]):
        assert refusal(api.post(path, {"moves": moves}))[0] == 422
    for body in ({"moves": [1]}, {"moves": "1,1"}, {"moves": ["pass"] * 21}, {"hint": 1}):
        assert refusal(api.post(path, body)) == (422, "bad_field")
    for day in ("2027-02-30", "today", "20270101", "2027-W01-1", "0000-01-01"):
        assert refusal(api.get(f"{ROUTE}/{game}/daily/{day}")) == (400, "bad_date")


def test_a_game_without_puzzles_says_so(api):
    for name, expected in (("heartbeats", (404, "no_puzzles")), ("chess", (422, "unknown_game"))):
        assert refusal(api.get(f"{ROUTE}/{name}")) == expected
        assert refusal(api.get(f"{ROUTE}/{name}/daily/2027-01-01")) == expected
        assert refusal(api.post(f"{ROUTE}/{name}/abc", {})) == expected


def test_tries_count_against_the_address(tmp_path):
    path = f"{ROUTE}/strive/{puzzles_of('strive')[0]['id']}"
    with serving(tmp_path) as limited:
        answers = (limited.post(path, {"hint": 1}) for _ in range(20_000))
        assert any(refusal(answer) == (429, "too_fast") for answer in answers)
