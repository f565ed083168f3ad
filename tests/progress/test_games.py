"""Which games are kept, for whom, and which of them are rated."""

import json

import pytest

from parlour._tables.state.tokens import hashed
from tests.progress.kit import Owner, own_turn, resign
from tests.server.kit import Table, ok, refusal, serving
from tests.support.server import wait_until


def restart(server):
    """Not by a kill, after which a worker that was just starting prints a traceback."""
    server.stop()
    server.start()


def take_back(table):
    """Plays on until a move may be taken back."""
    while True:
        own_turn(table)
        table.step()
        if table.act(table.tokens[0], "take_back").is_success:
            return


@pytest.mark.parametrize("game", ["strive", "heartbeat11"])
def test_a_game_is_kept_and_rated_and_can_be_replayed(api, game):
    ann = Owner(api)
    table = ann.sit(game, ["random"])
    assert ann.standing(game)["played"] == 0
    result = table.play_out()["result"]
    [listed] = ann.games(game)
    assert (listed["result"], listed["marks"], listed["opponent"]) == (result, [], 1)
    assert [seat["bot"] for seat in listed["seats"]] == [None, "random"]
    assert listed["rating"] == ann.standing(game)["rating"] is not None
    assert ann.get(f"/games/{listed['id']}").text == api.get(f"{table.private}/replay").text
    assert refusal(Owner(api).get(f"/games/{listed['id']}")) == (404, "no_kept_game")


def test_resigning_is_a_loss_and_a_rematch_is_kept_unasked(api):
    ann = Owner(api)
    table = ann.sit()
    resign(table)
    ok(table.act(table.host, "rematch"))
    resign(table, 2)
    second, first = wait_until(lambda: len(games := ann.games()) == 2 and games)
    assert (first["outcome"], second["outcome"]) == ("lost", "lost")
    assert second["change"] == second["rating"] - first["rating"] < 0
    assert ok(ann.claim(table))["game"] == second


def test_games_that_ended_before_the_browser_spoke_are_kept_once(api):
    ann, bob = Owner(api), Owner(api)
    table = ann.sit(claim=False)
    resign(table)
    ok(table.act(table.host, "rematch"))
    resign(table, 2)
    for _ in range(2):
        assert ok(ann.claim(table))["standing"]["rated"] == 2
    assert ok(bob.claim(table))["game"] is None
    assert bob.games() == []


def test_a_game_stays_with_the_device_that_spoke_first_and_the_next_with_the_next(api):
    phone, tablet = Owner(api), Owner(api)
    table = phone.sit()
    ok(tablet.claim(table))
    resign(table)
    ok(table.act(table.host, "rematch"))
    ok(tablet.claim(table))
    resign(table, 2)
    [first], [second] = phone.games(), tablet.games()
    assert first["id"] != second["id"]


def test_a_game_that_is_broken_off_is_not_kept(api):
    ann = Owner(api)
    table = ann.sit()
    ok(table.act(table.host, "lobby"))
    ok(table.start())
    resign(table, 2)
    assert ok(ann.claim(table))["standing"]["played"] == 1


def test_only_the_one_person_among_bots_can_claim_a_game(api):
    ann = Owner(api)
    table = ann.sit(claim=False)
    assert refusal(ann.claim(table, table.join("Watcher")["token"])) == (409, "not_solo")
    assert refusal(ann.claim(table, table.host)) == (403, "players_only")
    assert refusal(ann.claim(table, "wrong")) == (401, "wrong_token")
    for other in (
        api.table("heartbeat11", people=2, bots=["random"], start=True),
        api.table("heartbeats", people=1, bots=["random"], start=True),
        api.table("strive", people=1, bots=["random"]),
    ):
        assert refusal(ann.claim(other)) == (409, "not_solo")
    assert not ok(ann.get())["known"]


def test_hints_and_take_backs_mark_a_game_also_after_a_restart(tmp_path, db):
    with serving(tmp_path / "server", db=db) as api:
        ann = Owner(api)
        hinted, undone = ann.sit(), ann.sit()
        version = own_turn(hinted)["version"]
        assert ok(hinted.act(hinted.tokens[0], "hint"))["version"] == version
        take_back(undone)
        restart(api.server)
        assert hinted.look()["version"] == version
        for table, mark in ((hinted, "hint"), (undone, "take_back")):
            with table.device(*table.tokens) as own:
                assert own.last["table"]["extras"]["progress"]["marks"] == [mark]
            resign(table)
            game = ok(ann.claim(table))["game"]
            assert (game["marks"], game["rating"]) == ([mark], None)
        assert ann.standing()["rating"] is None

        ok(hinted.act(hinted.host, "rematch"))
        resign(hinted, 2)
        before = ok(ann.claim(hinted))["standing"]
        assert (before["played"], before["rated"]) == (3, 1)
        restart(api.server)
        assert ann.standing() == before


def test_a_refused_hint_leaves_no_mark(api):
    ann = Owner(api)
    table = ann.sit()
    ok(table.act(table.host, "configure", hints=False))
    assert refusal(table.act(table.tokens[0], "hint")) == (403, "no_hints")
    resign(table)
    assert ok(ann.claim(table))["game"]["marks"] == []


def test_a_stand_in_marks_a_game_and_one_that_it_plays_alone_is_not_kept(api):
    ann = Owner(api)
    for own_moves in (0, 1):
        table = ann.sit("heartbeat11", ["random"])
        for _ in range(own_moves):
            own_turn(table)
            table.step()
        ok(table.act(table.tokens[0], "stand_in", seat=0, level="random"))
        wait_until(lambda table=table: table.look()["result"])
    assert [game["marks"] for game in ann.games("heartbeat11")] == [["stand_in"]]


def test_a_person_who_takes_over_the_bots_seat_marks_a_game(api):
    ann = Owner(api)
    table = ann.sit()
    bob = table.join("Bob")
    people = ok(api.get(table.private))["people"]
    ids = {each["bot"] or each["name"]: each["id"] for each in people}
    ok(table.act(table.host, "hand_over", owner=ids["level1"], person=ids["Bob"]))
    assert refusal(Owner(api).claim(table, bob["token"])) == (409, "not_solo")
    resign(table)
    assert ok(ann.claim(table))["game"]["marks"] == ["swapped"]


def test_a_game_that_is_played_on_from_a_replay_is_not_rated(api):
    ann = Owner(api)
    first = ann.sit()
    own_turn(first)
    first.step()
    resign(first)
    text = api.get(f"{first.private}/replay").text
    body = {"text": text, "moves": 1, "name": "Ann", "bot": "level1", "seat": 0}
    table = Table(api, **ok(api.post("/api/_client/play-on", body), 201))
    table.tokens = [table.host]
    resign(table)
    game = ok(ann.claim(table))["game"]
    assert (game["marks"], game["rating"]) == (["practice"], None)


def test_a_game_against_an_own_bot_is_not_rated(tmp_path):
    source = tmp_path / "mine.py"
    source.write_text("class Mine:\n  def choose(self, view): return view['legal_moves'][0]\n")
    with serving(tmp_path, "--bot", "mine:Mine") as api:
        [name] = ok(api.get("/api/_client/info"))["own_bots"]
        assert Owner(api).lose(level=name)["game"]["marks"] == ["own_bot"]


def test_the_secret_reaches_no_screen_file_or_log(tmp_path):
    with serving(tmp_path) as api:
        ann = Owner(api)
        table = ann.sit(claim=False)
        watcher = table.join("Bob")["token"]
        with table.device(watcher) as other, table.device(*table.tokens, tv=True) as tv:
            ok(ann.claim(table))
            resign(table)
            game = ok(ann.claim(table))["game"]
            assert all("progress" not in each.settle()["table"]["extras"] for each in (other, tv))
            shown = json.dumps([other.heard, tv.heard, table.look(), game])
        shown += ann.get(f"/games/{game['id']}").text + api.server.output()
        assert ann.secret not in shown
        assert hashed(ann.secret) not in shown
        assert table.code not in json.dumps(game)
        assert Owner(api, hashed(ann.secret)).games() == []
        stored = b"".join(each.read_bytes() for each in tmp_path.glob("parlour.sqlite3*"))
        assert hashed(ann.secret).encode() in stored
        assert ann.secret.encode() not in stored
