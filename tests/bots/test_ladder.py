"""The ladder's opponents: who they are in the library, at a table and in the client."""

import json
import re
from pathlib import Path

import pytest

import parlour
from parlour import _games
from parlour._bots.ladder import OPPONENTS, rating
from parlour._core.words import catalogue
from parlour._games import BUILT_IN, definition_of
from tests.games.own.files import AUCTION, STICKS, registry_of
from tests.server.kit import ok, refusal, serving

LIB = Path(parlour.__file__).parent / "_web" / "lib"
WITH_LADDER = ["heartbeat11", "strive"]


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), "--no-rate-limit") as served:
        yield served


def bots_at(table):
    people = ok(table.api.get(table.private))["people"]
    return [(each["name"], each["level"]) for each in people if each["bot"]]


@pytest.mark.parametrize("name", WITH_LADDER)
def test_every_level_has_a_strategy_a_line_and_a_higher_rating_than_the_last(name):
    definition = definition_of(name)
    assert OPPONENTS.keys() <= definition.strategies.keys()
    assert {f"style.{name}.{level}" for level in OPPONENTS} <= catalogue("ladder").keys()
    ratings = [rating(definition, level) for level in OPPONENTS]
    assert ratings == sorted(set(ratings))
    assert (
        rating(definition, "random") < rating(definition, "casual") < rating(definition, "expert")
    )
    assert rating(definition, "mine:Bot") is None


def test_the_client_has_the_same_names_and_faces():
    names = re.search(r"OPPONENTS = (\[.*?\])", (LIB / "ladder.js").read_text("utf-8"))[1]
    assert json.loads(names) == [each.name for each in OPPONENTS.values()]
    looks = (LIB / "looks.js").read_text("utf-8")
    assert "".join(each.face for each in OPPONENTS.values()) in looks
    assert [looks.count(each.face) for each in OPPONENTS.values()] == [1] * 8


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("level", OPPONENTS)
def test_a_level_moves_in_every_game(name, level):
    game = parlour.new_game(name, 2, seed=1)
    for _ in range(4):
        seat = game.to_move()[0]
        move = parlour.bot(level, 1, nodes=50).choose(game.view(seat))
        assert move in game.legal_moves(seat)
        game.play(seat, move)


def test_in_a_game_of_ones_own_a_level_is_random_only_where_the_expert_is(monkeypatch):
    monkeypatch.setattr(_games, "_registry", registry_of(STICKS, AUCTION))
    assert definition_of("auction").strategies == {}
    assert definition_of("sticks").strategies.keys() == {"casual", "expert", *OPPONENTS}
    game = parlour.new_game("sticks", 2, seed=1)
    view = game.view(game.to_move()[0])
    for seed in range(5):
        assert parlour.bot("level4", seed).choose(view) == parlour.bot("casual", seed).choose(view)


def test_each_level_has_a_name_of_its_own_at_a_table(api):
    table = api.table("heartbeat11", bots=OPPONENTS)
    assert bots_at(table) == [(each.name, each.number) for each in OPPONENTS.values()]
    old = api.table("heartbeat11", bots=["expert", "random", "casual"])
    assert bots_at(old) == [("Ziggy", None), ("Fizz", None), ("Pip", None)]
    assert refusal(old.seat({"bot": "level9"}, old.host)) == (422, "unknown_bot")
    assert '"level8"' in api.get("/openapi.json").text


def test_nobody_at_a_table_has_a_bots_name(api):
    table = api.table("heartbeat11")
    table.join("tilly")
    for _ in range(2):
        ok(table.seat({"bot": "level3"}, table.host), 201)
    assert bots_at(table) == [("Tilly II", 3), ("Tilly III", 3)]
    taken = api.post(f"{table.private}/people", {"name": "Tilly II"})
    assert refusal(taken) == (409, "name_taken")


def test_a_bot_claims_no_level_in_a_game_that_it_plays_at_random(api):
    table = api.table("strive", bots=["level5"])
    ok(table.act(table.host, "configure", game="heartbeats"))
    assert bots_at(table) == [("Jumbo", None)]
    ok(table.act(table.host, "configure", game="heartbeat11"))
    assert bots_at(table) == [("Jumbo", 5)]
