import random
from dataclasses import replace
from statistics import mean

import pytest

from parlour._bots import ladder
from parlour._core.ladder import Ladder
from parlour._games import definition_of
from parlour._progress import rating
from parlour._progress.rating import NEWCOMER, Rating
from parlour._progress.reports import Career
from tests.progress.kit import kept, progress_of

WON, LOST, DRAWN = [0], [1], []
EVEN = Rating(1000, 100)
#: A short ladder and a tall one, so that these tests hold whatever the bots are measured at.
LADDERS = {
    "heartbeat11": Ladder((650, 750, 850, 950, 1040, 1130, 1210, 1290), random=400, expert=1260),
    "strive": Ladder((700, 880, 1060, 1250, 1440, 1630, 1820, 2000), random=200, expert=1860),
}


@pytest.fixture(autouse=True)
def fixed_ladders(monkeypatch):
    games = {name: replace(definition_of(name), ladder=each) for name, each in LADDERS.items()}
    rating_in = ladder.rating
    monkeypatch.setattr(ladder, "rating", lambda game, level: rating_in(games[game.name], level))


def standing(*games, game="strive"):
    return Career(progress_of(games), game).standing()


def change(*game, **more):
    return rating.after(kept(*game, **more), EVEN).value - EVEN.value


def test_a_surprise_moves_a_rating_most():
    assert change(["expert"], WON) > change(["casual"], WON) > change(["random"], WON) > 0
    assert change(["random"], LOST) < change(["casual"], LOST) < change(["expert"], LOST) < 0
    assert change(["casual"], WON) == pytest.approx(-change(["casual"], LOST))


def test_a_draw_moves_it_towards_the_opponent():
    assert change(["expert"], DRAWN) > 0 > change(["random"], DRAWN)
    assert change(["casual"], DRAWN) == pytest.approx(0)


def test_winning_a_fair_share_against_several_bots_leaves_it_nearly_as_it_was():
    win, loss = (change(["casual"] * 3, winners, game="heartbeat11") for winners in ([0], [2]))
    assert win > -2 * loss > 0
    assert abs(win + 3 * loss) < -loss


def test_a_partner_counts_for_half_of_a_pair():
    def in_pair(partner, winners):
        return change(["casual", partner, "casual"], winners, game="heartbeat11", team_size=2)

    assert in_pair("random", [0, 2]) > in_pair("casual", [0, 2]) > in_pair("expert", [0, 2]) > 0
    assert in_pair("casual", [0, 2]) == pytest.approx(-in_pair("casual", [1, 3]))
    assert in_pair("casual", [0, 2]) < change(["casual"], WON)


@pytest.mark.parametrize("game", ["strive", "heartbeat11"])
@pytest.mark.parametrize("near", ["level2", "level4", "level7"])
def test_following_the_advice_finds_a_players_strength_on_the_elo_scale(game, near):
    definition, chance, errors, shares = definition_of(game), random.Random(1), [], []
    strength = ladder.rating(definition, near)
    for _ in range(12):
        games = []
        for _ in range(60):
            level = standing(*games, game=game)["next"]
            odds = 10 ** ((strength - ladder.rating(definition, level)) / 400)
            games.append(kept([level], WON if chance.random() < odds / (1 + odds) else LOST, game))
        found = standing(*games, game=game)
        assert not found["provisional"]
        errors.append((found["rating"] - strength) / found["uncertainty"])
        shares.append(mean(each["result"]["winners"] == WON for each in games[20:]))
    assert abs(mean(errors)) < 0.8
    assert sum(abs(each) < 2 for each in errors) >= 10
    assert 0.4 < mean(shares) < 0.65


def test_it_stays_within_bounds_for_somebody_who_always_loses():
    found = standing(*[kept(["random"], LOST) for _ in range(600)])
    assert (found["rating"], found["next"]) == (rating.LOWEST, "level1")
    assert found["uncertainty"] <= NEWCOMER.uncertainty


def test_marked_games_and_other_games_change_nothing():
    first = kept(["level1"], WON)
    others = [kept(["level8"], WON, marks=["hint"]), kept(["level8"], WON, "heartbeat11")]
    assert standing(first, *others) == standing(first) | {"played": 2}


def test_the_advice_starts_low_climbs_step_by_step_and_never_climbs_after_a_loss():
    assert (standing()["next"], standing()["rating"]) == ("level1", None)
    assert standing(kept(["level8"], LOST))["next"] == "level1"
    games = []
    for number in (1, 2, 3):
        games.append(kept([f"level{number}"], WON))
        assert standing(*games)["next"] == f"level{number + 1}"
    assert standing(*games)["beaten"] == ["level1", "level2", "level3"]
    assert standing(*games, kept(["level2"], LOST))["next"] in ("level1", "level2")
    assert standing(*[kept(["level8"], WON) for _ in range(30)])["next"] == "level8"


def test_a_long_history_comes_in_pages_whose_changes_add_up():
    games = [kept(["level3"], [number % 2], at=number) for number in range(520)]
    career = Career(progress_of(games), "strive")
    pages = [career.history(skip) for skip in range(0, 520, 10)]
    assert [page["has_older"] for page in pages] == [True] * 51 + [False]
    *later, first = [game for page in pages for game in page["games"]]
    assert [game["at"] for game in (*later, first)] == list(range(519, -1, -1))
    assert first["change"] is None
    assert first["rating"] + sum(game["change"] for game in later) == career.standing()["rating"]
    assert [point[0] for point in pages[0]["chart"]] == list(range(20, 520))
    assert pages[0]["levels"] == {"level3": {"won": 260, "lost": 260}}
