"""What the coach finds in a finished game."""

import re
from dataclasses import replace

import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour._core.words import say_reason
from parlour._replays import jobs, review
from parlour._replays.reading import read
from parlour._replays.transcript import transcript
from tests.replays.played import played, sample

COACHED = ("strive", "heartbeat11")


def record_of(name):
    return read(sample(name).encode())


@pytest.mark.parametrize("name", COACHED)
def test_the_chances_run_from_the_start_to_the_winners(name):
    record = record_of(name)

    chances = review.chances(record)

    winners = record.game_after(len(record.moves)).result()["winners"]
    assert len(chances) == len(record.moves) + 1
    assert all(0.1 < chance < 0.9 for chance in chances[0])
    assert chances[-1] == [float(seat in winners) for seat in range(len(record.names))]


@given(st.lists(st.integers(0, 999), min_size=2, max_size=8).filter(any), st.sampled_from([1, 2]))
def test_percents_add_up_to_100_and_stay_close(weights, team_size):
    chances = [weight / sum(weights) for weight in weights]
    shown = review.percents(chances * team_size, team_size)
    assert sum(shown) == 100
    assert all(abs(each - 100 * chance) < 1 for each, chance in zip(shown, chances, strict=True))


@pytest.mark.parametrize(("players", "teams"), [(3, False), (4, True)])
def test_the_page_and_the_terminal_show_the_same_percents(players, teams):
    record = played("heartbeat11", players, levels=["random"], pawns=2, teams=teams)
    outline = orjson.loads(jobs.outline(record.text().encode(), 0))
    assert {sum(step) for step in outline["percents"]} == {100}
    moves = (line for line in transcript(record) if re.match(r" *\d+\. ", line))
    for step, line in zip(outline["percents"][1:15], moves, strict=False):
        assert list(map(int, re.findall(r"(\d+)%", line))) == step


def test_turning_points_are_the_few_largest_swings_in_order():
    own = [0.5, 0.52, 0.7, 0.59, 0.9, 0.5, 0.65, 0.2, 0.0]
    assert review.turning_points([[each, 1 - each] for each in own]) == [2, 4, 5, 7, 8]
    assert review.turning_points([[0.5, 0.5], [0.55, 0.45]]) == []


@pytest.mark.parametrize("name", COACHED)
def test_a_better_move_is_legal_has_a_reason_and_does_better(name):
    record = record_of(name)

    found, judged = review.better_moves(record, 0, seconds=1e9)

    assert judged == len(record.moves)
    assert found
    for better in found:
        seat, move = record.moves[better.number - 1]
        game = record.game_after(better.number - 1)
        assert better.move != move
        assert better.move in better.view["legal_moves"]
        chances = record.definition.coach.judge.chances_after(game.view(seat))
        assert chances[better.move] > chances[move]
        assert max(chances.values()) - chances[move] == pytest.approx(better.gain, abs=0.001)
        assert better.gain >= 0.01
        assert say_reason(name, better.reason)


def test_where_time_runs_out_changes_nothing_that_is_found():
    record = record_of("strive")
    record = replace(record, moves=record.moves[:22])
    pieces = [review.better_moves(record, start, seconds=0) for start in range(22)]

    assert [judged for _, judged in pieces] == list(range(1, 23))
    whole, _ = review.better_moves(record, 0, seconds=1e9)
    assert [better for found, _ in pieces for better in found] == whole
    # Zoë could have finished a farm.
    assert (18, "0,-2") in [(better.number, better.move) for better in whole]


def test_an_unlucky_guess_is_no_mistake():
    record = record_of("strive")
    assert record.moves[1] == (1, "guess C")
    assert record.game_after(2).view(1)["coverable"] is None

    assert review.better_moves(record, 1, seconds=0) == ([], 2)


def test_frames_come_in_pages_with_the_hands_open():
    data = sample("heartbeat11").encode()
    record = read(data)

    pages = [orjson.loads(jobs.frames(data, start)) for start in (0, 100, 200)]

    assert [len(page) for page in pages] == [100, 6, 0]
    for number, frame in enumerate(pages[0] + pages[1]):
        position = record.game_after(number).position()
        assert frame["view"]["pawns"] == position["pawns"]
        assert list(map(sorted, frame["view"]["hands"])) == list(map(sorted, position["hands"]))
        assert bool(frame["events"]) == (number > 0)


def test_a_game_without_a_coach_is_replayed_without_one():
    data = sample("heartbeats").encode()

    outline = orjson.loads(jobs.outline(data, 0))

    assert (outline["chances"], outline["turning_points"]) == ([], [])
    assert orjson.loads(jobs.better(data, 0)) == {"better": [], "judged": 8}
    assert len(orjson.loads(jobs.frames(data, 0))) == 9
