"""Saved games that the time limit ended."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

import parlour
from parlour._cli import app
from parlour._core.refusals import Refusal
from parlour._games import definition_of
from parlour._replays import jobs
from parlour._replays.reading import read
from parlour._replays.transcript import verdict
from tests.replays.played import SAMPLES, played, sample


def test_it_is_format_3_and_opens_with_the_scores_as_they_stood():
    data = sample("on-time").encode()
    outline = json.loads(jobs.outline(data, 0))

    assert outline["text"] == sample("on-time")
    assert outline["text"].startswith("Parlour game, format 3\n")
    assert outline["result"] == {"winners": [0], "scores": [2, 1], "timed_out": True}
    assert [bool(each["to_move"]) for each in json.loads(jobs.frames(data, 24))] == [True, False]
    assert read(data.replace(b"ended: on time", b"Ended :  On  Time")) == read(data)


def test_the_terminal_tells_who_was_ahead():
    printed = CliRunner().invoke(app, ["replay", "--text", str(SAMPLES / "on-time.txt")]).output
    lines = printed.splitlines()
    assert all(line.endswith("Ann was ahead when time was up.") for line in (lines[0], lines[-1]))


@pytest.mark.parametrize(
    ("at_home", "teams", "winners"),
    [
        ([0, 0], False, []),
        ([1, 2, 0], False, [1]),
        ([3, 0, 3, 1], False, [0, 2]),
        ([3, 2, 0, 2], True, [1, 3]),
        ([3, 2, 0, 1], True, []),
        ([1, 2, 0, 1, 0, 1], True, [0, 1, 3, 4]),
        ([0, 0, 0, 1, 3, 0, 0, 3], True, [3, 7]),
    ],
)
def test_the_sides_with_the_most_are_ahead(at_home, teams, winners):
    game = parlour.from_position(
        {
            "game": "heartbeat11",
            "players": len(at_home),
            "house_rules": {"teams": teams},
            "to_move": 0,
            "pawns": [["h2", "h3", "h4"][3 - count :] for count in at_home],
            "hands": [["AS"], *[[]] * (len(at_home) - 1)],
        }
    )
    result = definition_of("heartbeat11").result_on_time(game, {"teams": teams})
    assert result == {"winners": winners, "scores": at_home, "timed_out": True}


def test_one_that_ended_before_its_first_move_was_level():
    record = replace(played("strive", levels=["random"]), moves=[], scores=[0, 0], timed_out=True)

    assert read(record.text().encode()) == record
    assert verdict(record) == "It was level when time was up."


@pytest.mark.parametrize(
    ("name", "old", "new", "code"),
    [
        ("on-time", "on time", "early", "game_value"),
        ("on-time", "ended: on time\n", "", "game_unfinished"),
        ("on-time", "scores: 2 1", "scores: 1 2", "game_scores"),
        ("resigned", "\nscores", "\nended: on time\nscores", "game_ended_before"),
        ("strive", "\nscores", "\nended: on time\nscores", "game_ended_before"),
        ("heartbeats", "8. seat", "ended: on time\n# ", "game_untimed"),
    ],
)
def test_a_wrong_ending_is_refused(name, old, new, code):
    with pytest.raises(Refusal) as refused:
        read(sample(name).replace(old, new).encode())
    assert refused.value.code == code
