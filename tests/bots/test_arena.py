import json
import math
import subprocess
import sys
from pathlib import Path

import pytest

import parlour
from parlour._bots.arena import Contest, Fixture, Outcome
from parlour._bots.arena_report import ratings, report, wilson

MY_BOTS = """
import os, signal

class First:
    def choose(self, view):
        print("thinking aloud")
        return view["legal_moves"][0]

class Recorder:
    def __init__(self, seed):
        self.new = True
    def choose(self, view):
        if self.new:
            with open("seats.txt", "a") as file:
                file.write(str(view["seat"]))
        self.new = False
        return view["legal_moves"][0]

class Crasher:
    def choose(self, view):
        return 1 / 0

class Cheat:
    def choose(self, view):
        return "9,9"

class Quitter:
    def choose(self, view):
        os._exit(3)

class Impatient:
    made = 0
    def __init__(self):
        Impatient.made += 1
        if Impatient.made == 4:
            # A run that was started in the background has inherited deafness to Ctrl+C.
            signal.signal(signal.SIGINT, signal.default_int_handler)
            signal.raise_signal(signal.SIGINT)
    choose = First.choose

class Mute:
    pass
"""


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "mine.py").write_text(MY_BOTS)
    (tmp_path / "broken.py").write_text("import no_such_package")

    def run(arguments):
        command = [sys.executable, "-P", "-c", "from parlour._cli import main; main()", "arena"]
        return subprocess.run(
            command + arguments.split(), cwd=tmp_path, capture_output=True, text=True
        )

    return run


def test_a_round_robin_is_the_same_on_any_number_of_cores(arena, tmp_path):
    line = "strive casual mine:First random --games 6 --seed 4 --rule target=3"
    alone = json.loads(arena(f"{line} --jobs 1 --json").stdout)
    shown = arena(f"{line} --jobs 2 --out results.json").stdout
    assert json.loads((tmp_path / "results.json").read_text())["matches"] == alone["matches"]
    assert [each["games"] for each in alone["matches"]] == [6, 6, 6]
    assert alone["house_rules"]["target"] == 3
    casual, _, random = alone["bots"]
    assert random["interval"][0] < random["rating"] < random["interval"][1] < casual["rating"] == 0
    assert "mine:First" in shown
    assert "thinking aloud" not in shown


@pytest.mark.parametrize(
    ("options", "seats", "par"),
    [("--players 4", "0123", 0.25), ("--rule teams=true", "00112233", 0.5)],
)
def test_seats_rotate(arena, tmp_path, options, seats, par):
    done = arena(f"heartbeat11 mine:Recorder random --games 4 --jobs 1 --json {options}")
    assert json.loads(done.stdout)["matches"][0]["par"] == par
    assert "".join(sorted((tmp_path / "seats.txt").read_text())) == seats


@pytest.mark.parametrize(("players", "teams"), [(7, False), (8, False), (6, True), (8, True)])
def test_each_side_of_a_large_table_is_the_challengers_in_turn(monkeypatch, players, teams):
    seats = set()

    class Spy:
        def __init__(self, name, seed):
            self.name, self.bot = name, parlour.bot("casual", seed)

        def choose(self, view):
            if self.name == "challenger":
                seats.add(view["seat"])
            return self.bot.choose(view)

    monkeypatch.setattr("parlour._bots.arena.make_player", Spy)
    contest = Contest("heartbeat11", players, {"teams": teams, "pawns": 2}, ("challenger", "b"), 1)
    sides = players // 2 if teams else players
    for side, fixture in enumerate(contest.fixtures(sides)):
        seats.clear()
        assert contest.play(fixture).verdict != "draw"
        assert seats == ({side, side + sides} if teams else {side})


@pytest.mark.parametrize(
    ("options", "players", "teams", "par"),
    [
        ("", 2, False, 0.5),
        ("--players 6", 6, True, 0.3333),
        ("--players 8 --rule teams=false", 8, False, 0.125),
    ],
)
def test_a_preset_by_name(arena, options, players, teams, par):
    options += " --preset Keezen --rule pawns=2 --games 1 --jobs 1 --json"
    results = json.loads(arena(f"heartbeat11 casual random {options}").stdout)
    rules = results["house_rules"]
    assert (rules["home"], rules["pawns"], rules["teams"]) == ("wait", 2, teams)
    assert (results["players"], results["matches"][0]["par"]) == (players, par)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("strive casual random --preset keezen", "no preset 'keezen'. It has: printed, quick"),
        ("heartbeat11 casual random --players 7 --rule teams=true", "4, 6 or 8"),
        ("chess casual random", "no game 'chess'"),
        ("heartbeats casual random", "everyone wins together"),
        ("strive casual", "at least two"),
        ("strive casual clever", "no bot 'clever'"),
        ("strive casual expert:0", "from 1 node up"),
        ("strive casual nowhere:Bot", "no module 'nowhere'"),
        ("strive casual broken:Bot", "no_such_package"),
        ("strive casual mine:Nobody", "no 'Nobody'"),
        ("strive casual mine:Mute", "no method choose"),
        ("strive casual random --rule target", "OPTION=VALUE"),
        ("strive casual random --rule target=9", "cannot be 9"),
        ("strive casual random --players 3", "2 players"),
        ("strive casual random --out no/such/folder.json", "Cannot write"),
        ("strive mine:Crasher random --jobs 2", "ZeroDivisionError: division by zero (mine.py,"),
        ("strive mine:Cheat random --jobs 1", "illegal move '9,9' as seat 0 on move 1"),
        ("strive mine:Quitter random --jobs 2", "mine:Quitter against random died"),
    ],
)
def test_a_failure_names_its_cause(arena, arguments, cause):
    done = arena(arguments)
    assert done.returncode == 1
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_ctrl_c_reports_the_games_so_far(arena):
    done = arena("strive mine:Impatient random --jobs 1 --json")
    results = json.loads(done.stdout)
    assert (results["complete"], results["matches"][0]["games"]) == (False, 2)
    assert "Stopped after 2 of 100 games" in done.stderr


def test_wilsons_interval():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_ratings_recover_known_strengths():
    # Strengths 9, 3 and 1.
    tallies = {(0, 1): (750, 250), (0, 2): (900, 100), (1, 2): (750, 250)}
    found = ratings(tallies, bots=3, sides=2, anchor=2)
    assert [each[0] for each in found] == pytest.approx([381.7, 190.8, 0], abs=0.5)
    assert 15 < found[0][2] - found[0][0] < 30


def test_one_against_three_at_par_rates_level():
    contest = Contest("heartbeat11", 4, {}, ("a", "b"), 0)
    verdicts = ["win", "loss", "loss", "loss", "draw"] * 100
    played = [Outcome(Fixture(0, 1, 0), verdict, (1, 0), (4, 0)) for verdict in verdicts]
    first = report(contest, played)["bots"][0]
    assert (first["rating"], first["seconds_a_move"]) == (0, 0.25)
    assert first["interval"][1] == pytest.approx(
        1.96 * 400 / math.log(10) / math.sqrt(500 * 3 / 16), abs=5
    )


def test_the_strength_benchmark_carries_on_from_its_log(tmp_path):
    log = tmp_path / "games.jsonl"
    script = Path(__file__).parents[2] / "benchmarks" / "strength.py"
    for games in ("2", "3"):
        options = ["strive", "--nodes", "5", "--games", games, "--jobs", "1", "--log", log]
        table = subprocess.check_output([sys.executable, script, *options], text=True)
    assert "| 3 |" in table
    assert len(log.read_text().strip().splitlines()) == 3
