"""A person stays the same person on any device, and nothing waits for somebody who is gone."""

from types import SimpleNamespace

import pytest

from tests.server.kit import Api, Table, ok, refusal, serving
from tests.support.server import wait_until

HURRIED = {"PARLOUR_AWAY": "0.2", "PARLOUR_HOST_GRACE": "0.6"}


@pytest.fixture(scope="module")
def hurried(tmp_path_factory):
    """A server at which people are soon away, and soon gone."""
    with serving(tmp_path_factory.mktemp("hurried"), "--no-rate-limit", env=HURRIED) as api:
        yield api


def party(api, *names, game="strive", bots=(), start=False, **house_rules):
    """A table opened on a page, whose first person hosts."""
    body = {"game": game, "house_rules": house_rules}
    table = Table(api, **ok(api.post("/api/_client/tables", body), 201))
    table.tokens = [
        table.join(name, table.host if name == names[0] else None)["token"] for name in names
    ]
    for level in bots:
        ok(table.seat({"bot": level}, table.host), 201)
    if start:
        ok(table.start())
    return table


def post(table, path, token=None, **body):
    return table.api.post(f"{table.private}/{path}", body, token)


def people(table):
    listed = ok(table.api.get(table.private))["people"]
    return SimpleNamespace(**{each["name"]: each for each in listed})


def shown(table, *tokens):
    with table.device(*tokens) as device:
        return device.last["table"]


def notices(table, token):
    return [(each["code"], each["name"]) for each in shown(table, token)["notices"]]


def new_phone(table, token):
    secret = ok(post(table, "link", token))["secret"]
    return ok(post(table, "devices/link", secret=secret), 201)["token"], secret


def test_a_person_chooses_a_look_and_no_two_seats_share_a_colour(api):
    table = party(api, "Ann", game="heartbeat11", bots=["random"])
    bob = table.join("Bob", face="owl", colour=people(table).Fizz["colour"])
    table.join("Cy", face="owl", colour="red")
    assert (people(table).Bob["colour"], people(table).Cy["face"]) == ("blue", "owl")
    assert len({each["colour"] for each in vars(people(table)).values()}) == 4
    assert refusal(table.act(bob["token"], "profile", colour="red")) == (409, "colour_taken")
    assert refusal(table.act(bob["token"], "profile", face="<b>")) == (422, "bad_field")
    ok(table.act(bob["token"], "profile", colour="teal", face="bee"))
    ok(table.act(table.host, "lobby", game="heartbeats"))
    assert (people(table).Bob["face"], people(table).Bob["colour"]) == ("bee", "teal")


@pytest.mark.parametrize("name", ["anna", " ANNA ", "An\u200bna", "Ａｎｎａ"])
def test_a_page_is_asked_for_another_name_and_a_program_is_not(api, name):
    table = party(api, "Anna", "Bob", game="heartbeats")
    answer = post(table, "people", name=name)
    assert refusal(answer) == (409, "name_taken")
    assert answer.json()["params"] == {"name": "Anna", "person": 0}
    assert refusal(table.act(table.tokens[1], "profile", name=name)) == (409, "name_taken")
    ok(table.act(table.tokens[0], "profile", name=name))
    ok(table.seat({"name": name}), 201)


def test_a_seat_that_a_program_takes_with_the_hosts_token_does_not_manage(api):
    table = api.table()
    token = ok(table.seat({"name": "Ann"}, table.host), 201)["token"]
    assert refusal(table.act(token, "start")) == (403, "host_only")


def test_the_host_moves_to_a_new_phone_and_drops_the_old_one(api):
    table = party(api, "Ann", "Bob", start=True)
    ok(table.act(table.host, "configure", locked=True))
    old = table.tokens[0]
    new, secret = new_phone(table, old)
    assert table.look(new) == table.look(old)
    assert notices(table, old) == [("device_added", "")]
    with table.device(old, table.host) as before, table.device(new) as after:
        message = after.last["table"]
        assert (message["host_token"], message["people"][0]["host"]) == (0, True)
        [other] = [each for each in message["devices"] if not each["this"]]
        assert refusal(table.act(table.tokens[1], "drop_device", device=other["id"]))[0] == 409
        ok(table.act(new, "drop_device", device=other["id"]))
        before.until("table", valid=[False, False], devices=[])
        assert before.until("game")["views"] == {}
        [own] = after.until("table", lambda m: len(m["devices"]) == 1)["devices"]
    assert {refusal(table.act(each, "configure"))[0] for each in (old, table.host)} == {401}
    assert refusal(post(table, "devices/link", secret=secret)) == (403, "wrong_private_link")
    assert refusal(table.act(new, "drop_device", device=own["id"])) == (409, "last_device")
    ok(table.act(new, "configure", locked=False))


def test_a_link_is_its_owners_alone_and_a_repeat_adds_one_device(api):
    table = party(api, "Ann", "Bob")
    assert refusal(post(table, "link", table.host)) == (403, "players_only")
    secret = ok(post(table, "link", table.tokens[1]))["secret"]
    assert ok(post(table, "link", table.tokens[1]))["secret"] == secret
    path, retry = f"{table.private}/devices/link", {"Idempotency-Key": "k"}
    first, second = (ok(api.post(path, {"secret": secret}, headers=retry), 201) for _ in "12")
    assert (first, first["person"]) == (second, 1)
    assert len(shown(table, first["token"])["devices"]) == 2
    assert secret not in str(shown(table, table.host, *table.tokens))
    assert refusal(post(party(api, "Ann"), "devices/link", secret=secret))[0] == 403


def test_while_somebody_is_here_they_alone_say_who_is_them(api):
    table = party(api, "Ann", "Bob", start=True)
    with table.device(table.host) as host, table.device(table.tokens[1]) as bob:
        token = ok(post(table, "devices/ask", person=1), 201)["token"]
        with table.device(token) as stranger:
            [request] = bob.until("table", lambda m: m["requests"])["requests"]
            assert (host.settle()["table"]["requests"], stranger.settle()["game"]["views"]) == (
                [],
                {},
            )
            for other in (table.host, token):
                answer = table.act(other, "answer", request=request["id"], agree=True)
                assert refusal(answer) == (403, "not_yours_to_answer")
            ok(table.act(table.tokens[1], "answer", request=request["id"], agree=False))
            stranger.until("table", valid=[False])


def test_the_host_lets_a_guest_back_in_whose_phone_has_died(api):
    table = party(api, "Ann", "Bob", start=True)
    token = ok(post(table, "devices/ask", person=1), 201)["token"]
    with table.device(table.host) as host:
        assert host.last["table"]["requests"] == []
        with table.device(token) as phone:
            [request] = host.until("table", lambda m: m["requests"])["requests"]
            ok(table.act(table.host, "answer", request=request["id"], agree=True))
            phone.until("game", lambda m: list(m["views"]) == ["1"])


def test_the_terminals_link_leads_a_playing_host_back_to_their_seat(server):
    api = Api(server.url)
    table = party(api, "Ann", "Bob", start=True)
    secret = wait_until(lambda: server.output().partition("#/host/")[2].split())[0]
    found = ok(api.post("/api/_client/recover", {"secret": secret}))["tables"]
    [mine] = [each for each in found if each["code"] == table.code]
    back = ok(post(table, "devices/ask", mine["token"], person=mine["host"]), 201)
    assert table.look(back["token"]) == table.look(table.tokens[0])


@pytest.mark.parametrize("way", ["this is me", "play on"])
def test_whoever_plays_a_bot_gets_back_in_without_their_own_consent(hurried, way):
    table = party(hurried, "Ann", bots=["random"], start=True)
    if way == "this is me":
        token = ok(post(table, "devices/ask", person=0), 201)["token"]
    else:
        ok(table.act(token := table.join("Ann 2")["token"], "ask_for_seat", seat=0))
    with table.device(token) as phone:
        phone.until("game", lambda m: list(m["views"]) == ["0"])
        while phone.last["table"]["host_token"] is None:
            phone.until("table")


def test_no_wait_gives_away_a_seat_at_a_locked_table_or_a_programs(hurried):
    locked, programs = party(hurried, "Ann", "Bob"), hurried.table(people=1, bots=["random"])
    for table, seat in ((locked, 0), (programs, 0), (programs, 1)):
        token = table.join(f"Stranger {seat}")["token"]
        ok(table.act(table.host, "configure", locked=table is locked))
        ok(table.act(token, "ask_for_seat", seat=seat))
        [request] = shown(table, token)["requests"]
        assert request["granted_in_ms"] is None
    assert refusal(post(locked, "devices/ask", person=0)) == (403, "locked")
    assert refusal(post(programs, "devices/ask", person=0)) == (409, "no_person")


def test_any_player_calls_a_bot_for_one_who_is_away(hurried):
    table = party(hurried, "Ann", "Bob", "Cy", game="heartbeat11", start=True)
    ann, bob, cy = table.tokens
    watcher = table.join("Watcher")["token"]
    with table.device(ann), table.device(cy), table.device(tv=True) as tv:
        with table.device(bob):
            assert refusal(table.act(cy, "stand_in", seat=1, level="casual")) == (403, "host_only")
            tv.settle()
        tv.until("table", lambda m: m["people"][1]["away"])
        assert refusal(table.act(watcher, "stand_in", seat=1, level="casual"))[0] == 403
        assert refusal(table.act(cy, "stand_in", seat=1, level="random"))[0] == 403
        ok(table.act(cy, "stand_in", seat=1, level="casual"))
        table.step()
        tv.until("game", to_move=[2])


def test_a_seat_that_is_taken_over_leaves_its_owner_watching_and_all_are_told(api):
    table = party(api, "Ann", "Bob", start=True)
    cy, di = table.join("Cy")["token"], table.join("Di")["token"]
    for token in (cy, di, cy):
        ok(table.act(token, "ask_for_seat", seat=1))
    with table.device(cy), table.device(di):
        first, _ = shown(table, table.host)["requests"]
    ok(table.act(table.host, "answer", request=first["id"], agree=True))
    assert refusal(table.act(table.host, "answer", request=first["id"], agree=True))[0] == 409
    assert (people(table).Bob["seat"], people(table).Cy["seat"]) == (None, 1)
    assert [notices(table, each) for each in (table.tokens[1], cy, di)] == [
        [("seat_taken", "Cy")],
        [("seat_granted", "Bob")],
        [("seat_declined", "Bob")],
    ]
    assert refusal(table.act(table.host, "hand_over", owner=1, person=3)) == (409, "seats_changed")


def test_a_no_to_a_take_back_is_told_and_a_stand_in_lets_one_through(api):
    table = party(api, "Ann", "Bob", start=True)
    ann, bob = table.tokens
    opening = table.look()["view"]
    table.step()
    ok(table.act(ann, "take_back"))
    ok(table.act(bob, "answer_take_back", agree=False))
    assert (notices(table, ann), notices(table, bob)) == ([("take_back_declined", "Bob")], [])
    ok(table.act(ann, "take_back"))
    ok(table.act(ann, "stand_in", seat=1, level="casual"))
    assert table.look(after=2)["view"] == opening


def test_a_rematch_shows_a_changed_company_first(api):
    table = party(api, "Ann", "Bob", "Cy", game="heartbeats", start=True, rounds=1)
    table.join("Late")
    ok(table.act(table.tokens[2], "leave"))
    ok(table.act(table.tokens[1], "stand_in", seat=1, level="casual"))
    table.tokens = table.tokens[:1]
    table.play_out()
    ok(table.act(table.host, "rematch"))
    summary = ok(api.get(table.private))
    assert (summary["phase"], summary["names"]) == ("lobby", ["Ann", "Bob", "Late"])
    assert people(table).Bob["stand_in"] is None


def test_a_friend_takes_a_bots_seat_in_the_next_game(api):
    table = party(api, "Ann", bots=["random"], start=True)
    table.join("Late")
    ok(table.act(table.tokens[0], "resign", number=1))
    ok(table.act(table.host, "rematch"))
    assert list(vars(people(table))) == ["Ann", "Late"]


def test_whoever_was_sent_to_watch_is_not_seated_unasked(api):
    table = party(api, "Ann", "Bob", "Cy", game="heartbeat11")
    ok(table.act(table.host, "unseat", person=1))
    ok(table.act(table.tokens[2], "unseat", person=2))
    ok(table.act(table.host, "lobby", game="heartbeats"))
    assert ok(api.get(table.private))["names"] == ["Ann"]
    assert refusal(table.act(table.tokens[1], "seat", person=1)) == (403, "host_only")
    ok(table.act(table.tokens[2], "seat", person=2))


def test_the_role_passes_on_when_the_host_leaves(api):
    table = party(api, "Ann", "Bob", start=True)
    ok(table.act(table.tokens[0], "leave"))
    assert people(table).Bob["host"]
    ok(table.act(table.tokens[1], "configure"))
    assert refusal(table.act(table.host, "configure"))[0] == 401
    alone = party(api, "Ann")
    ok(alone.act(alone.tokens[0], "leave"))
    ok(alone.act(alone.host, "configure"))


def test_a_table_remembers_its_settings_and_who_begins(api):
    table = party(api, "Ann", "Bob", "Cy", game="heartbeats")

    def settings():
        return shown(table)["settings"]

    assert settings()["children"] is None
    ok(table.act(table.host, "configure", house_rules={"spice": False, "first": 1, "rounds": 2}))
    ok(table.act(table.host, "order", people=[2, 0, 1]))
    assert settings()["house_rules"]["first"] == 2
    ok(table.act(table.host, "configure", game="heartbeat11", house_rules={"pawns": 2}))
    ok(table.act(table.host, "order", people=[0, 1, 2]))
    ok(table.act(table.host, "lobby", game="heartbeats"))
    remembered = {"spice": False, "first": 1, "rounds": 2}
    assert settings()["children"] is True
    assert remembered.items() <= settings()["house_rules"].items()
    ok(table.act(table.tokens[1], "leave"))
    assert settings()["house_rules"]["first"] == 0
    ok(table.act(table.host, "lobby", game="heartbeat11"))
    assert settings()["house_rules"]["pawns"] == 2


@pytest.mark.parametrize("game", ["strive", "heartbeat11"])
def test_a_player_resigns_a_duel_once_and_for_good(tmp_path, game):
    with serving(tmp_path) as api:
        table = party(api, "Ann", "Bob", game=game, start=True)
        move = table.look(table.tokens[0])["legal_moves"][0]
        assert refusal(table.act(table.host, "resign", number=1)) == (403, "players_only")
        for _ in "12":
            ok(table.act(table.tokens[1], "resign", number=1))
        api.server.restart()
        state = table.look(table.tokens[0])
        assert state["result"] == {"winners": [0], "scores": [0, 0], "resigned": 1}
        assert state["version"] == 2
        assert state["to_move"] == state["legal_moves"] == state["view"]["legal_moves"] == []
        assert refusal(table.move(table.tokens[0], move, 2)) == (422, "game_over")
        assert refusal(table.act(table.tokens[0], "resign", number=1)) == (409, "cannot_resign")
        ok(table.act(table.host, "rematch"))
        assert refusal(table.act(table.tokens[1], "resign", number=1)) == (409, "stale")


@pytest.mark.parametrize(("game", "players"), [("heartbeat11", 3), ("heartbeats", 2)])
def test_only_a_duel_can_be_resigned(api, game, players):
    table = api.table(game, people=players, start=True)
    assert refusal(table.act(table.tokens[0], "resign", number=1)) == (409, "cannot_resign")


def test_a_crowd_at_the_door_pushes_out_only_its_own(api):
    table = party(api, "Ann", "Bob")
    tokens = [ok(post(table, "devices/ask", person=1), 201)["token"] for _ in range(10)]
    assert shown(table, *tokens, *table.tokens)["valid"] == [False] * 2 + [True] * 10


def test_a_latecomer_takes_the_seat_of_a_program_that_was_removed(api):
    table = api.table(people=2, start=True)
    ok(table.act(table.host, "remove", person=1))
    late = table.join("Late")
    ok(table.act(table.host, "hand_over", owner=1, person=late["person"]))
    assert table.look(late["token"])["view"]["seat"] == 1


def test_a_deputy_cannot_keep_the_role_by_removing_the_host(hurried):
    table = party(hurried, "Ann", "Bob", "Cy", game="heartbeat11")
    ok(post(table, "book/offer", table.host, keys=[]))
    ok(table.start())
    bob = table.tokens[1]
    with table.device(bob) as phone:
        while phone.last["table"]["host_token"] is None:
            phone.until("table")
        assert phone.last["table"]["extras"]["book"]["for_host"] is False
        assert refusal(table.act(bob, "remove", person=0)) == (403, "host_only")
        ok(table.act(bob, "remove", person=2))
    assert shown(table, table.host)["extras"]["book"]["for_host"] is True


def test_a_result_stays_with_those_who_got_it(api):
    table = party(api, "Ann", "Bob", start=True)
    assert shown(table)["finishers"] == []
    ok(table.act(table.tokens[0], "resign", number=1))
    ok(table.act(table.host, "hand_over", owner=1, person=table.join("Late")["person"]))
    for message in (shown(table), ok(api.get(table.private))):
        assert [each["name"] for each in message["finishers"]] == ["Ann", "Bob"]
