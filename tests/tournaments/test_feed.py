"""The feed that brings a hall's TV all the tables of the round."""

import asyncio
import json
from contextlib import contextmanager
from unittest.mock import Mock

import pytest

from parlour._games import definition_of
from parlour._tables.state.match import Match
from parlour._tables.state.tokens import hashed
from parlour._tournaments import feed
from tests.server.kit import ok, serving
from tests.server.test_secrets import stored
from tests.support.server import wait_until
from tests.tournaments.served import hall_of, play


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), "--no-rate-limit") as shared:
        yield shared


class Follower:
    """Puts the feed's messages together, as a TV does."""

    def __init__(self, device):
        self.device, self.tables, self.messages = device, {}, []
        #: By code and version: the view that it showed.
        self.views = {}
        device.say("feed")

    def next(self):
        self.messages.append(message := self.device.until("feed"))
        if message["whole"]:
            self.tables = {}
        for code, news in message["tables"].items():
            view = self.tables.get(code, {}).get("view", {}) | news["view"]
            self.tables[code] = news | {"view": view}
            self.views[code, news["version"]] = view
        return message

    def until(self, condition):
        while not condition(self.tables):
            self.next()

    def catch_up(self, tables):
        """Until it shows these tables as they stand, and no others."""
        versions = {each.code: each.look()["version"] for each in tables}
        self.until(
            lambda shown: {code: each["version"] for code, each in shown.items()} == versions
        )


@contextmanager
def following(hall, *tokens, **options):
    with hall.device(*tokens, tv=True, **options) as device:
        yield Follower(device)


def start_round(hall, number):
    return [hall.round_table(each) for each in hall.start_round(number)["tables"]]


def spectators_views(table):
    """By version, worked out from the table's log."""
    start, *moves = stored(table)
    game, screen = Match.from_entry(start, 1).opening(), definition_of(start["game"]).screen
    views = {1: json.loads(json.dumps(screen(game, None)))}
    for version, move in enumerate(moves, 2):
        game.play(move["seat"], move["move"])
        views[version] = json.loads(json.dumps(screen(game, None)))
    return views


@pytest.mark.parametrize("polling", [False, True])
def test_one_connection_follows_sixteen_tables_from_round_to_round(api, polling):
    hall = hall_of(api, people=32, rounds=2)
    with following(hall, polling=polling) as tv:
        assert tv.next() == {"type": "feed", "whole": True, "tables": {}, "reactions": []}
        tables = start_round(hall, 1)
        assert len(tables) == 16
        tv.catch_up(tables)

        tables[6].step()
        news = tv.next()
        assert list(news["tables"]) == [tables[6].code]
        before, after = spectators_views(tables[6]).values()
        changed = {name: value for name, value in after.items() if value != before[name]}
        assert news["tables"][tables[6].code]["view"] == changed != after
        assert news["tables"][tables[6].code]["to_move"] == tables[6].look()["to_move"]

        ok(hall.ask("end_round", round=1))
        hall.until(lambda now: now["phase"] == "between")
        tv.catch_up(start_round(hall, 2))


@pytest.mark.parametrize("game", ["heartbeat11", "strive"])
def test_it_carries_the_spectators_view_and_no_secret_whatever_tokens_the_tv_has(api, game):
    hall = hall_of(api, game, people=4)
    tokens = [hall.host, *hall.token_of.values()]
    with following(hall, *tokens) as tv, hall.device(*tokens) as device:
        phone = Follower(device)
        table, *_ = tables = start_round(hall, 1)
        for moves in (0, 1, 2, 5, float("inf")):
            play(table, moves)
            tv.catch_up(tables)
            phone.catch_up(tables)
    views = spectators_views(table)
    for follower in (tv, phone):
        shown = {at: view for (code, at), view in follower.views.items() if code == table.code}
        assert len(shown) >= 5
        assert shown == {version: views[version] for version in shown}
        assert not any(view.get("hand") or view["legal_moves"] for view in shown.values())
        tape = json.dumps(follower.messages)
        never = [*tokens, *map(hashed, tokens), stored(table)[0]["key"]]
        assert [secret for secret in never if secret in tape] == []


def test_it_is_sent_only_to_who_asks_and_again_whole_to_who_asks_again(api):
    hall = hall_of(api)
    tables = start_round(hall, 1)
    with hall.device(hall.token_of[0]) as phone, following(hall) as first:
        first.catch_up(tables)
        tables[0].step()
        first.catch_up(tables)
        with following(hall) as second:
            second.catch_up(tables)
            assert second.tables == first.tables
        first.device.say("feed")
        again = first.next()
        assert again["whole"]
        assert again["tables"] == second.tables
        assert "feed" not in phone.settle()


def test_a_table_that_is_no_hall_has_nothing_to_feed(api):
    hall = hall_of(api)
    for table in (api.table(people=2, start=True), start_round(hall, 1)[0]):
        with following(table) as tv:
            assert tv.next()["tables"] == {}


def test_a_tv_that_comes_after_the_lock_watches_but_does_not_speak_for_the_room(api):
    hall = hall_of(api)
    tables = start_round(hall, 1)
    ok(hall.act(hall.host, "configure", locked=True))
    with following(hall) as tv:
        tv.device.say("signal", topic="tv_sound", data={"on": True})
        tv.catch_up(tables)
        assert "signal" not in tv.device.settle()


def test_it_tells_of_stand_ins_and_reactions(api):
    hall = hall_of(api)
    table = start_round(hall, 1)[1]
    with following(hall) as tv, table.device(table.tokens[1]) as phone:
        assert tv.next()["tables"][table.code]["bots"] == []
        phone.say("signal", topic="reaction", data={"emoji": "👏"})
        reaction = {"code": table.code, "seat": 1, "emoji": "👏"}
        assert tv.next() == {"type": "feed", "whole": False, "tables": {}, "reactions": [reaction]}
        ok(table.act(table.tokens[1], "stand_in", seat=1, level="casual"))
        tv.until(lambda shown: shown[table.code]["bots"] == [1])
        assert tv.messages[-1]["reactions"] == []


def test_it_goes_on_after_a_kill(tmp_path):
    with serving(tmp_path) as api:
        hall = hall_of(api, people=6)
        tables = start_round(hall, 1)
        play(tables[0], 3)
        api.server.kill()
        api.server.start()
        with following(hall) as tv:
            tv.catch_up(tables)
            tables[0].step()
            tv.catch_up(tables)
            assert tv.tables[tables[0].code]["view"] == spectators_views(tables[0])[5]


def test_it_follows_games_that_are_played_at_another_process(tmp_path, postgres):
    db = postgres.new_database()
    with serving(tmp_path / "a", db=db) as one, serving(tmp_path / "b", db=db) as two:
        hall = hall_of(one)
        with following(hall.through(two)) as tv:
            table, _ = tables = start_round(hall, 1)
            tv.catch_up(tables)
            play(table, 3)
            tv.catch_up(tables)
            assert tv.tables[table.code]["view"]["board"] == table.look()["view"]["board"] != {}
            with table.device(table.tokens[0]) as phone:
                phone.say("signal", topic="reaction", data={"emoji": "😂"})
                wait_until(lambda: tv.next()["reactions"], "the reaction")


def test_a_feed_pauses_after_each_message_and_ends_with_its_last_device(monkeypatch):
    happened, tasks, hall = [], [], Mock()
    tv = Mock(send=lambda message: happened.append("message"))
    hall.audience.devices = [tv]
    feeds = feed.Feeds(Mock(services=Mock(spawn=tasks.append)))

    async def pause(seconds):
        happened.append(seconds)
        for _ in range(100):
            feeds.follow(hall, tv)
        if len(happened) > 4:
            hall.audience.devices.clear()

    monkeypatch.setattr(feed, "round_tables", lambda hall: [])
    monkeypatch.setattr(feed, "asyncio", Mock(sleep=pause))
    feeds.follow(hall, tv)
    asyncio.run(tasks.pop())
    assert happened == ["message", 0.25] * 3
    assert tasks == []
