"""Playing on from a position of a saved game."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest

import parlour
from parlour import _games
from parlour._core.chance import hex_seed
from parlour._replays import play_on
from parlour._replays.lines import MOST_BYTES
from parlour._replays.reading import read
from parlour._tables.commands import take_backs
from parlour._tables.commands.moves import play_on_copy
from parlour._tables.state.room import TakeBack
from parlour._tables.state.stored_room import room_entry
from parlour._tables.state.table_state import Change, TableState
from tests.games.own.files import STICKS, registry_of
from tests.replays.played import SAMPLES, played, sample
from tests.server.kit import Api, Table, ok, refusal, serving
from tests.support.server import wait_until

STRIVE = read(sample("strive").encode())


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), "--no-rate-limit", "--game", STICKS) as served:
        yield served


def ask(api, record=STRIVE, moves=10, **changes):
    body = {"text": record.text(), "moves": moves, "name": "Kim", "bot": "level2"}
    mover = record.moves[moves][0] if 0 <= moves < len(record.moves) else 0
    return api.post("/api/_client/play-on", body | {"seat": mover} | changes)


def opened(api, *arguments, **changes):
    return Table(api, **ok(ask(api, *arguments, **changes), 201))


def shown(table):
    with table.device(table.host) as device:
        return device.settle()


def finish(table):
    while not (state := table.look(table.host))["result"]:
        if state["legal_moves"]:
            ok(
                table.move(
                    table.host, parlour.bot("casual", 1).choose(state["view"]), state["version"]
                )
            )
        else:
            table.look(after=state["version"])


@pytest.mark.parametrize("moves", [0, 1, 10, len(STRIVE.moves) - 1])
def test_it_begins_at_that_position_with_the_person_as_its_host(api, moves):
    table, seat = opened(api, STRIVE, moves), STRIVE.moves[moves][0]
    assert table.look(table.host)["view"] == STRIVE.game_after(moves).view(seat)
    message = shown(table)["table"]
    assert (message["given"], message["host_token"]) == (moves, 0)
    people = {each["seat"]: (each["name"], each["level"]) for each in message["people"]}
    assert people == {seat: ("Kim", None), 1 - seat: ("Momo", 2)}


def test_a_bot_that_is_to_move_does_so_unasked(api):
    table = opened(api, seat=1 - STRIVE.moves[10][0])
    assert table.look(after=1)["version"] > 1


def test_it_survives_a_restart_and_is_saved_whole_and_a_rematch_is_no_practice(api):
    table = opened(api)
    before = table.look(table.host)
    api.server.restart()
    assert table.look(table.host) == before
    assert shown(table)["table"]["given"] == 10

    finish(table)
    saved = read(api.get(f"{table.private}/replay").content)
    assert (saved.moves[:10], saved.seed) == (STRIVE.moves[:10], STRIVE.seed)
    assert saved.given == 10
    assert saved.names[STRIVE.moves[10][0]] == "Kim"
    ok(table.act(table.host, "rematch"))
    assert shown(table)["table"]["given"] is None


def test_a_take_back_cannot_go_behind_the_start(api):
    table = opened(api)
    assert refusal(table.act(table.host, "take_back")) == (409, "no_take_back")


def test_a_take_back_of_the_first_own_move_leads_back_to_the_start():
    record = played("heartbeat11", levels=["casual"], pawns=2, quick_start=True)
    seat, move = record.moves[2]
    room, _ = play_on.room_for(record, play_on.Learner(seat, "Kim", None, ""), "level1", None)
    state = TableState.from_entries([room_entry(room), play_on.start_change(record, 2, room).entry])
    state.apply(Change(*play_on_copy(state, seat, move)))
    state.apply(take_backs.settle(state, TakeBack(seat, [], state.version)))
    assert state.game.position() == record.game_after(2).position()
    assert state.undo is None


def test_it_goes_into_no_score_book_though_the_next_game_does(api):
    table = opened(api)
    ok(api.post(f"{table.private}/book/offer", {"keys": []}, table.host))
    key = ok(api.post(f"{table.private}/book", {"key": None}, table.host))["key"]
    ok(table.act(table.host, "resign", number=1))
    ok(table.act(table.host, "rematch"))
    ok(table.act(table.host, "resign", number=2))
    wait_until(lambda: not shown(table)["table"]["extras"]["book"]["due"], "the score")
    assert ok(api.get("/api/_client/book", key))["count"] == 1


@pytest.mark.parametrize("name", ["resigned", "on-time"])
def test_a_game_that_ended_early_goes_on_from_its_last_position(api, name):
    record = read(sample(name).encode())
    game = record.game_after(len(record.moves))
    (seat,) = game.to_move()
    table = opened(api, record, len(record.moves), seat=seat)
    state = table.look(table.host)
    assert (state["view"], state["result"]) == (game.view(seat), None)


def test_pairs_keep_their_seats_and_colours_and_everyone_has_another_name(api):
    record = played("heartbeat11", 4, levels=["casual"], teams=True, pawns=2)
    colours = ["navy", "pink", "red", "lime"]
    table = opened(api, record, 21, name="Momo", face="owl", colours=colours)
    message, seat = shown(table)["table"], record.moves[21][0]
    people = sorted(message["people"], key=lambda each: each["seat"])
    assert [each["colour"] for each in people] == colours
    assert {each["name"] for each in people} == {"Momo", "Momo II", "Momo III", "Momo IV"}
    assert (people[seat]["name"], people[seat]["face"]) == ("Momo", "owl")
    ids = [each["id"] for each in people]
    assert message["teams"] == [ids[0::2], ids[1::2]]
    assert table.look(table.host)["view"] == record.game_after(21).view(seat)


def test_a_game_of_ones_own_can_be_played_on(api, monkeypatch):
    monkeypatch.setattr(_games, "_registry", registry_of(STICKS))
    record = played("sticks", levels=["random"])
    table = opened(api, record, 2)
    assert table.look(table.host)["view"]["public_log"]["moves"] == list(
        map(list, record.moves[:2])
    )


def test_it_follows_the_rules_that_the_game_began_with(monkeypatch):
    first = _games.definition_of("strive")
    fixed = replace(
        first,
        revision=first.revision + 1,
        start=lambda setup: first.start(setup._replace(seed=hex_seed(0))),
        house_rule_values={**first.house_rule_values, "target": (9,)},
        earlier=(first,),
    )
    monkeypatch.setattr(_games, "_built_in", lambda _: fixed)
    room, _ = play_on.room_for(STRIVE, play_on.Learner(0, "Kim", None, ""), "level1", None)
    start = play_on.start_change(STRIVE, 10, room)
    state = TableState.from_entries([room_entry(room), start.entry])
    assert state.game.position() == STRIVE.game_after(10).position()
    assert state.room.house_rules["target"] == 9


@pytest.mark.parametrize(
    ("changes", "status", "code"),
    [
        ({"moves": len(STRIVE.moves)}, 422, "play_on_over"),
        ({"moves": len(STRIVE.moves) + 1}, 422, "bad_field"),
        ({"moves": -1}, 422, "bad_field"),
        ({"seat": 2}, 422, "bad_field"),
        ({"seat": -1}, 422, "bad_field"),
        ({"colours": ["red", "red"]}, 422, "bad_field"),
        ({"colours": ["red"]}, 422, "bad_field"),
        ({"bot": "level9"}, 422, "unknown_bot"),
        ({"name": " "}, 422, "name_needed"),
        ({"text": sample("heartbeats"), "moves": 1}, 422, "play_on_songs"),
        ({"text": STRIVE.text().replace("\n3. ", "\n4. ")}, 422, "game_order"),
        ({"text": "x" * 2 * MOST_BYTES}, 413, "too_large"),
    ],
)
def test_what_cannot_be_played_on_is_refused_and_opens_no_table(api, changes, status, code):
    before = api.metric("parlour_tables_stored")
    assert refusal(ask(api, **changes)) == (status, code)
    assert api.metric("parlour_tables_stored") == before


def test_the_replay_commands_own_server_can_play_on():
    command = [sys.executable, "-m", "parlour", "replay", "--no-browser", SAMPLES / "strive.txt"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = next(line for line in process.stdout if "http" in line)
            api = Api(re.search(r"http://127\.0\.0\.1:\d+", line)[0])
            with api.http:
                table = opened(api, seat=1 - STRIVE.moves[10][0])
                assert table.look(after=1)["version"] > 1
        finally:
            process.terminate()


def test_it_needs_the_servers_password(tmp_path):
    with serving(tmp_path, "--password", "sesame") as api:
        assert refusal(ask(api)) == (401, "password_needed")
        assert refusal(ask(api, password="barley")) == (403, "wrong_password")
        ok(ask(api, password="sesame"), 201)
