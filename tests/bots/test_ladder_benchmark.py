"""benchmarks/ladder.py plays pairs one at a time, and rates the bots from its log."""

import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "ladder.py"


def rows(log, *options):
    """The two tables: the cells by pair, and by bot."""
    command = [sys.executable, SCRIPT, "heartbeat11", "--preset", "quick", "--jobs", "1"]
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
