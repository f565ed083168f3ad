"""benchmarks/ladder.py plays pairs one at a time, and rates the bots from its log."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "ladder.py"


def rows(log, *options, game="heartbeat11"):
    """The two tables: the cells by pair, and by bot."""
    command = [sys.executable, SCRIPT, game, "--preset", "quick", "--jobs", "1"]
    tables = subprocess.check_output([*command, "--log", log, *options], encoding="utf-8")
    pairs, bots = (
        [line.strip("| ").split(" | ") for line in table.splitlines()[2:]]
        for table in tables.split("\n\n")
    )
    return {(a, b): cells for a, b, *cells in pairs}, {name: cells for name, *cells in bots}


def test_pairs_played_one_at_a_time_are_rated_together(tmp_path):
    log = tmp_path / "games.jsonl"
    _, bots = rows(log, "expert:1/random", "--games", "6")
    assert bots["random"][0] == "none"

    pairs, bots = rows(log, "casual/random", "expert:1/random", "--games", "10")
    assert [cells[0] for cells in pairs.values()] == ["10", "10"]
    assert len(log.read_text().split("\n{")) - 1 == 20
    assert int(bots["random"][0]) < int(bots["casual"][0]) == 1000

    pairs, _ = rows(log, "--games", "0", "--forget", "expert:1")
    assert list(pairs) == [("casual", "random")]


def test_forgetting_a_bot_keeps_its_namesake_in_the_other_game(tmp_path):
    log = tmp_path / "games.jsonl"
    rows(log, "level1/random", "--games", "2", game="strive")
    rows(log, "casual/random", "--games", "1", "--forget", "level1")
    pairs, _ = rows(log, "--games", "0", game="strive")
    assert pairs["level1", "random"][0] == "2"


def test_a_line_that_was_cut_short_is_played_again(tmp_path):
    log = tmp_path / "games.jsonl"
    whole, _ = rows(log, "casual/random", "--games", "2")
    text = log.read_text()
    # Just after the house rules, where it ends as a whole line does.
    log.write_text(text[: text.rindex("}, ") + 1])
    assert rows(log, "casual/random", "--games", "2")[0] == whole


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [("--jobs", "0", "at least 1"), ("--rules", "[1]", "an object"), ("--log", "no/log", "folder")],
)
def test_a_bad_option_is_explained(tmp_path, option, value, message):
    command = [sys.executable, SCRIPT, "strive", option, value]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert run.returncode == 2
    assert message in run.stderr.splitlines()[-1]
