"""`parlour puzzles`, and the script that finds them. `test_proofs.py` reads its `--json`."""

from datetime import date

import pytest
from typer.testing import CliRunner

from parlour._cli import app
from parlour._core.chance import hex_seed
from parlour._games import definition_of
from parlour._puzzles.sets import daily, puzzles_of
from scripts.find_puzzles import RECIPES, candidates


def test_the_list_marks_the_daily_one_and_shows_no_solution():
    days = [date.today()]
    lines = CliRunner().invoke(app, ["puzzles", "heartbeat11"]).stdout.splitlines()
    days.append(date.today())
    rows = [line.split() for line in lines[3:-2]]
    assert [row[1] for row in rows] == [each["id"] for each in puzzles_of("heartbeat11")]
    assert rows[0][2:4] == ["easy", str(puzzles_of("heartbeat11")[0]["goal"])]
    [marked] = [row[1] for row in rows if row[4:]]
    assert marked in [daily("heartbeat11", day)["id"] for day in days]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("heartbeats", "has no puzzles. These games do: heartbeat11, strive."), ("chess", "'chess'")],
)
def test_a_game_without_puzzles_is_refused(name, cause):
    result = CliRunner().invoke(app, ["puzzles", name, "--json"])
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize("name", RECIPES)
def test_the_script_finds_shipped_puzzles_again(name):
    recipe, some = RECIPES[name], puzzles_of(name)[::45]
    seed_of = {hex_seed(seed): seed for seed in range(recipe.games)}
    seeds = [seed_of[puzzle["position"]["key"]] for puzzle in some]
    found = [each.puzzle for each in candidates(definition_of(name), recipe, seeds)]
    assert [puzzle for puzzle in some if puzzle in found] == some
