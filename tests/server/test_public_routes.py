from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.kit import ok, refusal, serving
from tests.support.server import wait_until

EMPTY = {"version": 0, "to_move": [], "view": None, "legal_moves": [], "result": None}


def test_a_table_is_empty_before_the_start(api):
    table = api.table(people=1)
    assert table.look() == table.look(table.host) == table.look(table.tokens[0]) == EMPTY
    assert ok(api.get(f"/api/tables/{table.code.lower()}")) == EMPTY


@pytest.mark.parametrize(
    ("game", "rules", "bots"),
    [
        ("strive", {"target": 3}, ["casual"]),
        ("heartbeat11", {"pawns": 2, "quick_start": True}, ["random"]),
        ("heartbeats", {"rounds": 2}, ["expert", "random"]),
    ],
)
def test_a_program_plays_each_game_to_its_end(api, game, rules, bots):
    table = api.table(game, people=1, bots=bots, start=True, house_rules=rules)
    end = table.play_out()
    assert len(end["result"]["scores"]) == 1 + len(bots)
    assert end["to_move"] == end["legal_moves"] == []
    assert rules.items() <= end["view"]["house_rules"].items()
    assert refusal(table.move(table.tokens[0], "pass", end["version"])) == (422, "game_over")
    assert refusal(table.start()) == (409, "already_started")


def test_bots_alone_play_to_the_end(api):
    table = api.table(bots=["random", "casual"], start=True, house_rules={"target": 3})
    assert table.play_out()["version"] > 10


def test_only_a_seat_sees_its_hand(api):
    table = api.table("heartbeat11", people=2, start=True)
    assert len(table.look(table.tokens[1])["view"]["hand"]) == 5
    assert table.look(table.tokens[1])["legal_moves"] == []
    assert table.look(table.tokens[0])["legal_moves"]
    assert table.look(table.host) == table.look()
    assert not table.look()["view"].get("hand")


@pytest.mark.parametrize(("game", "most"), [("strive", 2), ("heartbeat11", 8), ("heartbeats", 12)])
def test_a_table_takes_the_games_most(api, game, most):
    table = api.table(game, people=most)
    assert refusal(table.seat({"name": "Late"})) == (409, "table_full")
    assert refusal(table.seat({"bot": "random"}, table.host)) == (409, "table_full")


def test_the_game_is_for_those_seated_at_the_start(api):
    table = api.table("heartbeat11", people=1, players=4)
    assert refusal(table.start()) == (422, "too_few")
    assert ok(table.seat({"bot": "random"}, table.host), 201) == {"seat": 1}
    assert ok(table.start()) == {"version": 1}
    assert len(table.look()["view"]["hand_sizes"]) == 2
    assert refusal(table.seat({"name": "Late"})) == (409, "already_started")
    assert refusal(table.start()) == (409, "already_started")


def test_house_rules_that_do_not_suit_the_head_count_stop_the_start(api):
    table = api.table("heartbeat11", people=2, house_rules={"teams": True})
    assert refusal(table.start())[0] == 422
    assert table.look() == EMPTY


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "missing_field"),
        ([], "not_json"),
        ({"game": "chess"}, "unknown_game"),
        ({"game": "strive", "seed": 1}, "unknown_field"),
        ({"game": "strive", "players": 3}, "head_count_exact"),
        ({"game": "strive", "players": "2"}, "bad_field"),
        ({"game": "strive", "house_rules": []}, "bad_field"),
        ({"game": "strive", "house_rules": {"seed": 1}}, "unknown_house_rule"),
        ({"game": "heartbeats", "house_rules": {"songs": []}}, "unknown_house_rule"),
        ({"game": "heartbeat11", "house_rules": {"teams": 1}}, "house_rule_value"),
    ],
)
def test_a_wrong_table_is_refused(api, body, code):
    assert refusal(api.post("/api/tables", body)) == (422, code)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "name_or_bot"),
        ({"name": "Ann", "bot": "random"}, "name_or_bot"),
        ({"name": " \u200b "}, "name_needed"),
        ({"name": "n" * 41}, "name_too_long"),
        ({"name": "a\0b"}, "name_unreadable"),
        ({"name": 5}, "bad_field"),
        ({"bot": "genius"}, "unknown_bot"),
    ],
)
def test_a_wrong_seat_is_refused(api, body, code):
    table = api.table()
    assert refusal(table.seat(body, table.host)) == (422, code)


def test_tokens_do_only_what_is_theirs(api):
    table, other = api.table(people=1), api.table(people=1)
    for token, expected in [(None, 401), ("x", 401), (other.host, 401), (table.tokens[0], 403)]:
        assert refusal(api.post(f"{table.path}/start", None, token))[0] == expected
        assert refusal(table.seat({"bot": "random"}, token))[0] == expected
    for token, expected in [(None, 401), (other.tokens[0], 401), (table.host, 403)]:
        assert refusal(table.move(token, "0,1", 0))[0] == expected
    assert refusal(api.get(table.path, "x")) == (401, "wrong_token")


def test_every_error_has_the_same_shape(api):
    assert refusal(api.get("/api/tables/NOPE")) == (404, "no_table")
    assert refusal(api.get("/api/tables/%00%ff")) == (404, "no_table")
    assert refusal(api.get("/docs")) == (404, "no_page")
    assert refusal(api.call("DELETE", "/api/tables")) == (405, "wrong_method")
    assert refusal(api.get(f"{api.table().path}?after=soon")) == (422, "bad_field")
    for content in (b"", b"{", b"\xff", b'{"game": NaN}', b'{"game": "\\ud800"}'):
        assert refusal(api.call("POST", "/api/tables", content=content)) == (422, "not_json")


def test_a_body_is_json_whatever_its_header_says(api):
    ok(api.call("POST", "/api/tables", content=b'\xef\xbb\xbf{"game": "strive"}'), 201)


def test_an_illegal_move_changes_nothing(api):
    table = api.table(people=2)
    assert refusal(table.move(table.tokens[0], "0,1", 0)) == (422, "not_started")
    ok(table.start())
    before = table.look(table.tokens[0])
    assert refusal(table.move(table.tokens[1], "1,1", 1)) == (422, "not_your_turn")
    assert refusal(table.move(table.tokens[0], "9,9", 1))[0] == 422
    assert table.look(table.tokens[0]) == before


def test_a_move_sent_many_times_at_once_is_played_once(api):
    table = api.table(people=2, start=True)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: ok(table.move(table.tokens[0], "0,1", 1)), range(8)))
    assert answers == [{"version": 2}] * 8
    assert table.look()["version"] == 2


def test_a_teammate_cannot_probe_for_the_pick(api):
    table = api.table("heartbeats", people=3, start=True)
    table.step()
    seat, pick, version = table.step()
    assert (seat, pick) == (0, "pick 1")
    probes = [
        table.move(table.tokens[1], "pick 1", version),
        table.move(table.tokens[1], "pick 2", version),
        table.move(table.tokens[0], "pick 2", version),
        table.move(table.tokens[0], "pick 1", version - 4),
        table.move(table.tokens[2], "nonsense" * 50, 99),
        table.move(table.tokens[2], "guess 1", 0),
    ]
    assert {refusal(each) for each in probes} == {(409, "stale")}
    assert len({each.content for each in probes}) == 1


def test_a_repeated_join_gets_the_same_seat(api):
    table = api.table()
    with ThreadPoolExecutor(4) as pool:
        joins = list(pool.map(lambda _: ok(table.seat({"name": "Ann"}, key="a"), 201), range(4)))
    assert {each["seat"] for each in joins} == {0}
    assert refusal(table.seat({"name": "Bo"}, key="a")) == (422, "key_reused")
    for _ in range(2):
        assert ok(table.seat({"bot": "random"}, table.host, key="b"), 201) == {"seat": 1}
    ok(table.start())
    joins.append(ok(table.seat({"name": "Ann"}, key="a"), 201))
    assert all(table.look(each["token"])["view"]["seat"] == 0 for each in joins)


def test_a_long_poll_waits_for_the_next_version(api):
    table = api.table(people=1)
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(table.look, table.tokens[0], after=0)
        wait_until(lambda: api.metric("parlour_long_polls") == 1)
        ok(table.seat({"name": "Bo"}), 201)
        assert not poll.done()
        ok(table.start())
        assert poll.result()["version"] == 1
    assert table.look(after=0)["version"] == 1


def test_a_crash_loses_nothing(tmp_path, db):
    with serving(tmp_path, db=db) as api:
        table = api.table("heartbeat11", people=1)
        table.tokens.append(ok(table.seat({"name": "Bo"}, key="k"), 201)["token"])
        ok(table.start())
        played = [table.step() for _ in range(12)]
        views = [table.look(token) for token in table.tokens]
        api.server.restart()
        assert [table.look(token) for token in table.tokens] == views
        for seat, move, version in played:
            assert ok(table.move(table.tokens[seat], move, version)) == {"version": version + 1}
        assert ok(table.seat({"name": "Bo"}, key="k"), 201)["seat"] == 1
        assert table.step()[2] == 13
