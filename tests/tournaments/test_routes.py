"""A tournament over HTTP and sockets: who gets in where, and what they can do there."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from parlour._server import wiring
from tests.server.kit import ok, refusal, serving
from tests.support.server import wait_until
from tests.tournaments.served import hall_of, play, shown

REFUSED = (409, "in_tournament")


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as shared:
        yield shared


def first_table(hall):
    return hall.round_table(hall.start_round(1)["tables"][0])


def test_the_pages_are_told_which_games_and_tables_have_a_tournament(api):
    games = {each["name"]: each["tournament"] for each in ok(api.get("/api/_client/info"))["games"]}
    assert games["heartbeat11"] == {"pairs": True, "minutes": 50}
    assert games["heartbeats"] is None
    response = api.post("/api/_client/tournaments", {"game": "heartbeats"})
    assert refusal(response) == (422, "not_for_tournaments")
    hall = hall_of(api)
    assert ok(api.get(hall.private))["tournament"] == {
        "phase": "gathering",
        "round": 0,
        "rounds": 3,
        "full": False,
    }
    assert refusal(hall.ask("dance")) == (422, "bad_field")
    assert refusal(hall.ask("start_round", hall.token_of[0], round=1)) == (403, "host_only")


def test_a_hall_plays_no_game_itself(api):
    hall = hall_of(api, "heartbeat11")
    assert refusal(hall.start()) == REFUSED
    assert refusal(hall.seat({"name": "Program"})) == REFUSED
    assert refusal(hall.seat({"bot": "expert"}, hall.host)) == REFUSED
    assert refusal(hall.act(hall.host, "lobby", game="strive")) == REFUSED
    assert refusal(hall.act(hall.host, "hand_over", owner=0, person=1)) == REFUSED


def test_a_round_tables_code_gives_only_a_spectators_view(api):
    hall = hall_of(api)
    table = first_table(hall)
    with table.device() as stranger, table.device(table.tokens[0], hall.host) as player:
        assert stranger.until("game")["views"] == {}
        assert hall.code not in str(stranger.heard) + api.get(table.private).text
        assert list(player.until("game")["views"]) == ["0"]
        message = player.last["table"]
        assert (message["valid"], message["host_token"]) == ([True, False], None)
        assert message["extras"] == {
            "round": {"hall": hall.code, "round": 1, "table": 1, "over": False}
        }
    elsewhere = next(each for each in hall.token_of.values() if each not in table.tokens)
    assert refusal(api.get(table.path, elsewhere)) == (401, "wrong_token")

    posts = [path for method, path, _ in wiring.ROUTES if method == "POST" and "{code}" in path]
    for path in posts:
        if not path.endswith(("/moves", "/actions")):
            for token in (None, table.tokens[0]):
                assert refusal(api.post(path.format(code=table.code), {}, token)) == REFUSED, path


def test_a_round_has_no_hints_take_backs_or_stronger_stand_ins(api):
    table = first_table(hall_of(api, "heartbeat11"))
    token = table.tokens[0]
    for do in ("hint", "take_back", "rematch", "lobby", "leave", "configure"):
        assert refusal(table.act(token, do)) == REFUSED
    assert refusal(table.act(token, "stand_in", seat=0, level="expert")) == REFUSED
    assert refusal(table.act(token, "stand_in", seat=1, level="casual")) == (403, "host_only")
    with table.device(token) as phone:
        play(table, moves=10)
        phone.settle()
        assert phone.last["table"]["settings"]["hints"] is False
        assert {each["can_take_back"] for each in phone.heard if each["type"] == "game"} == {None}
    ok(table.act(token, "stand_in", seat=0, level="casual"))


def test_one_device_is_told_each_of_its_peoples_tables(api):
    hall = hall_of(api)
    hall.start_round(1)
    now = hall.until(lambda _: True, *[hall.token_of[each] for each in (0, 1, 2)])
    assert sorted(each["person"] for each in now["mine"]) == [0, 1, 2]
    assert {each["table"] for each in now["mine"]} == {1, 2}
    for each in now["mine"]:
        table = hall.round_table(now["tables"][each["table"] - 1])
        assert table.look(hall.token_of[each["person"]])["view"]["seat"] == each["seat"]


def this_is_me(hall, person):
    """The token of a new phone, which the host lets in."""
    path = f"{hall.private}/devices/ask"
    return ok(hall.api.post(path, {"person": person}, hall.host), 201)["token"]


def test_a_new_phone_and_a_removal_count_at_the_table_at_once(api):
    hall = hall_of(api)
    first = hall.start_round(1)["tables"][0]
    table, person = hall.round_table(first), first["seats"][1]["person"]
    token = this_is_me(hall, person)
    assert table.look(token)["view"]["seat"] == 1
    ok(hall.act(hall.host, "remove", person=person))
    assert refusal(api.get(table.path, token)) == (401, "wrong_token")


def test_thirty_two_phones_and_two_tvs_play_from_one_address(api):
    hall = hall_of(api, people=32, rounds=1)
    with ExitStack() as stack:
        tvs = [stack.enter_context(hall.device(tv=True)) for _ in range(2)]
        phones = [stack.enter_context(hall.device(each)) for each in hall.token_of.values()]
        tables = [hall.round_table(each) for each in hall.start_round(1)["tables"]]
        for table in tables:
            for token in table.tokens:
                stack.enter_context(table.device(token))
        for table in tables:
            ok(table.act(table.tokens[0], "resign", number=1))
        for device in tvs + phones:
            end = device.until("table", lambda message: shown(message)["phase"] == "over")
            assert [line["wins"] for line in shown(end)["standings"]] == [1] * 16 + [0] * 16
        wait_until(lambda: "book" in phones[0].settle()["table"]["extras"], "the score book")
        for token in hall.token_of.values():
            ok(api.post(f"{hall.private}/book/key", {}, token))


def test_the_terminals_link_recovers_the_hall_and_none_of_its_tables(tmp_path):
    with serving(tmp_path) as api:
        hall = hall_of(api, people=32)
        hall.start_round(1)
        ok(hall.ask("end_round", round=1))
        hall.until(lambda now: now["phase"] == "between")
        hall.start_round(2)
        secret = re.search(r"#/host/([\w-]+)", api.server.output())[1]
        tables = ok(api.post("/api/_client/recover", {"secret": secret}))["tables"]
        assert [(each["code"], each["tournament"]["round"]) for each in tables] == [(hall.code, 2)]


def test_two_processes_share_a_tournament_and_one_ends_it_alone(tmp_path, postgres):
    db = postgres.new_database()
    with serving(tmp_path / "a", db=db) as one, serving(tmp_path / "b", db=db) as two:
        here = hall_of(one, people=6, rounds=2)
        there = here.through(two)
        with ThreadPoolExecutor() as pool:
            first, same = pool.map(lambda hall: hall.start_round(1)["tables"], (here, there))
        assert first == same

        table, person = there.round_table(first[0]), first[0]["seats"][0]["person"]
        here.token_of[person] = this_is_me(here, person)
        with table.device(here.token_of[person]) as phone:
            assert list(phone.until("game")["views"]) == ["0"]
            ok(here.act(here.host, "remove", person=person))
            phone.until("table", valid=[False])
        for hall, each in zip((here, there, here), first, strict=True):
            table = hall.round_table(each)
            ok(table.act(table.tokens[1], "resign", number=1))

        assert here.until(lambda now: now["phase"] == "between")["round"] == 1
        ok(here.ask("start_round", round=2))
        one.server.kill()
        for each in there.until(lambda now: now["tables"][0]["state"] == "playing")["tables"]:
            play(there.round_table(each))
        end = there.until(lambda now: now["phase"] == "over")
        assert sorted(line["played"] for line in end["standings"]) == [1, 2, 2, 2, 2, 2]
