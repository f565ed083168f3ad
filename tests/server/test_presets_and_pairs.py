"""A preset, its pairs and the game's length, as people come and go."""

import random

import pytest

from parlour._games import definition_of
from parlour._tables.devices import length
from parlour._tables.state.room import Room
from parlour._tables.state.stored_room import room_entry, room_in
from tests.server.kit import Table, ok, refusal, serving

KEEZEN = {
    "jack": "own",
    "seven": "one_or_two",
    "home": "wait",
    "shortcut": "any",
    "start_trade": True,
    "deck": "thirteen",
}


class Lobby(Table):
    """A table that was opened on a page."""

    def __init__(self, api, people=0, game="heartbeat11", **settings):
        super().__init__(api, **ok(api.post("/api/_client/tables", {"game": game}), 201))
        self.joined = 0
        self.do("configure", **settings)
        self.add(people)

    def do(self, action, **details):
        return ok(self.act(self.host, action, **details))

    def add(self, count=1):
        for _ in range(count):
            self.tokens.append(self.join(f"Guest {self.joined}")["token"])
            self.joined += 1

    def shown(self):
        with self.device(self.host) as device:
            return device.last["table"]

    def rules(self):
        return self.shown()["settings"]["house_rules"]

    def seated(self):
        people = [each for each in self.shown()["people"] if each["seat"] is not None]
        return [each["id"] for each in sorted(people, key=lambda each: each["seat"])]

    def pairs(self):
        """As the game will have them: those who sit opposite each other."""
        seated, teams = self.seated(), self.shown()["teams"]
        if teams:
            assert teams == [seated[seat :: len(teams)] for seat in range(len(seated) // 2)]
        return sorted(map(sorted, teams))


def test_the_presets_pairs_follow_the_head_count_up_and_down(api):
    lobby = Lobby(api, 1, preset="keezen")
    for count in range(2, 9):
        lobby.do("add_bot", level="casual") if count % 3 else lobby.add()
        assert lobby.rules()["teams"] is (count in (4, 6, 8))
        assert lobby.shown()["not_ready"] is None
    for count in range(7, 1, -1):
        lobby.do("remove", person=count)
        assert lobby.rules()["teams"] is (count in (4, 6))
    assert KEEZEN.items() <= lobby.rules().items()


def test_choosing_the_preset_keeps_the_pairs_that_there_are(api):
    lobby = Lobby(api, 6, house_rules={"teams": True})
    lobby.do("pair", person=0, partner=1)
    before = lobby.pairs()
    lobby.do("configure", preset="keezen")
    assert lobby.pairs() == before
    lobby.do("start")
    assert lobby.look()["view"]["house_rules"]["teams"] is True
    assert refusal(lobby.act(lobby.host, "configure", preset="quick")) == (409, "already_started")
    assert refusal(lobby.act(lobby.host, "pair", person=0, partner=2))[0] == 409


@pytest.mark.parametrize("people", [3, 4])
def test_no_pairs_and_fewer_pawns_stick(api, people):
    lobby = Lobby(api, people, preset="keezen")
    lobby.do("configure", house_rules={"teams": False, "pawns": 2})
    lobby.add(6 - people)
    settings = lobby.shown()["settings"]
    assert (settings["preset"], settings["following"]) == ("keezen", [])
    assert settings["house_rules"] == {**KEEZEN, "teams": False, "pawns": 2, "quick_start": False}
    lobby.do("configure", house_rules={"teams": True})
    lobby.add()
    assert (lobby.rules()["teams"], lobby.rules()["pawns"]) == (False, 2)


@pytest.mark.parametrize("preset", ["keezen", "printed"])
def test_pairs_by_hand_at_an_odd_count_have_a_reason_and_a_way_out(api, preset):
    lobby = Lobby(api, 5, preset=preset)
    lobby.do("configure", house_rules={"teams": True})
    assert lobby.shown()["not_ready"]["error"] == "Pairs need 4, 6 or 8 players, not 5."
    assert refusal(lobby.act(lobby.host, "draw_teams", people=lobby.seated())) == (409, "no_teams")
    lobby.do("configure", restore=["teams"])
    assert lobby.shown()["not_ready"] is None
    lobby.add()
    assert lobby.rules()["teams"] is (preset == "keezen")


def test_a_preset_leaves_the_children_and_the_first_player_alone(api):
    lobby = Lobby(api, 3, "heartbeats")
    lobby.do("configure", house_rules={"spice": False, "first": 2})
    lobby.do("configure", preset="quick")
    assert lobby.rules() == {"first": 2, "rounds": 2, "spice": False, "chart_scoring": "per_place"}


def test_unknown_names_are_refused_and_guests_change_nothing(api):
    lobby = Lobby(api, 4, preset="keezen")
    before = lobby.shown()
    for details, code in [
        ({"do": "configure", "preset": "ludo"}, "unknown_preset"),
        ({"do": "configure", "preset": "quick", "restore": ["dice"]}, "unknown_house_rule"),
        ({"do": "pair", "person": 0, "partner": 9}, "seats_changed"),
        ({"do": "draw_teams", "people": [0, 1, 2]}, "seats_changed"),
    ]:
        assert refusal(lobby.act(lobby.host, **details))[1] == code
    for details in [
        {"do": "configure", "preset": "quick"},
        {"do": "pair", "person": 0, "partner": 1},
        {"do": "draw_teams", "people": [0, 1, 2, 3]},
    ]:
        assert refusal(lobby.act(lobby.tokens[1], **details)) == (403, "host_only")
    lobby.do("pair", person=1, partner=1)
    assert (lobby.rules(), lobby.shown()["teams"]) == (
        before["settings"]["house_rules"],
        before["teams"],
    )


def test_pairing_two_touches_only_their_pairs_and_a_second_tap_nothing(api):
    lobby = Lobby(api, 6)
    lobby.do("configure", preset="keezen")
    assert lobby.pairs() == [[0, 3], [1, 4], [2, 5]]
    for _ in range(2):
        lobby.do("pair", person=0, partner=1)
        assert lobby.pairs() == [[0, 1], [2, 5], [3, 4]]


def test_a_draw_gives_other_pairs_once_and_any_can_come(api):
    lobby, seen = Lobby(api, 4, preset="keezen"), set()
    for _ in range(60):
        before, seated = lobby.pairs(), lobby.seated()
        lobby.do("draw_teams", people=seated)
        drawn = lobby.pairs()
        lobby.do("draw_teams", people=seated)
        assert lobby.pairs() == drawn != before
        seen.add(drawn[0][1])
        if len(seen) == 3:
            break
    assert seen == {1, 2, 3}


def test_pairs_stay_together_whoever_else_comes_and_goes(api):
    lobby, chance = Lobby(api, 4, preset="keezen"), random.Random(3)
    last, compared = lobby.pairs(), 0
    for _ in range(40):
        seated = lobby.seated()
        if len(seated) < 4 or (len(seated) < 8 and chance.random() < 0.55):
            lobby.add()
        else:
            lobby.do("remove", person=chance.choice(seated))
        if pairs := lobby.pairs():
            whole = [pair for pair in last if set(pair) <= set(lobby.seated())]
            assert all(pair in pairs for pair in whole)
            last, compared = pairs, compared + len(whole)
    assert compared > 20


def test_preset_and_pairs_outlast_a_game_another_game_and_a_restart(tmp_path):
    with serving(tmp_path) as api:
        lobby = Lobby(api, 6, preset="keezen", house_rules={"pawns": 2, "quick_start": True})
        lobby.do("pair", person=0, partner=5)
        pairs = lobby.pairs()
        lobby.do("start")
        for seat in range(6):
            lobby.do("stand_in", seat=seat, level="random")
        state = lobby.look()
        while state["result"] is None:
            state = lobby.look(after=state["version"])
        with lobby.device(*lobby.tokens):
            lobby.do("rematch")
            assert (lobby.shown()["phase"], lobby.pairs()) == ("playing", pairs)
            lobby.do("lobby", game="strive")
        assert (lobby.shown()["settings"]["preset"], lobby.pairs()) == (None, [])
        api.server.restart()
        with lobby.device(*lobby.tokens):
            lobby.do("configure", game="heartbeat11")
        assert (lobby.shown()["settings"]["preset"], lobby.pairs()) == ("keezen", pairs)
        lobby.add()
        assert (lobby.rules()["teams"], lobby.rules()["pawns"]) == (False, 2)


@pytest.mark.parametrize("teams", [False, True])
def test_programs_get_the_rules_that_they_set_and_keep_the_seats_that_they_were_told(api, teams):
    rules = {**KEEZEN, "teams": teams}
    table = api.table("heartbeat11", 6, house_rules=rules, start=True)
    assert table.look()["view"]["house_rules"] == {**rules, "pawns": 4, "quick_start": False}
    assert [table.look(token)["view"]["seat"] for token in table.tokens] == list(range(6))


def test_a_room_that_was_stored_without_a_preset_has_none():
    rules = {"jack": "own", "seven": "one_or_two", "teams": False, "pawns": 4, "quick_start": False}
    entry = room_entry(Room("heartbeat11", rules, 6))
    del entry["room"]["presets"], entry["room"]["teams"]
    room = room_in(entry)
    assert (room.house_rules, room.preset, room.most_seats) == (rules, None, 6)


def test_the_length_follows_head_count_and_rules_and_offers_a_shorter_game(api):
    lobby = Lobby(api, 1, preset="keezen")
    duel = lobby.shown()["length"]
    assert (duel["players"], duel["shorter"]) == (2, None)
    lobby.add(7)
    long = lobby.shown()["length"]
    shorter = long["shorter"]
    assert long["minutes"] > shorter["minutes"] > duel["minutes"]
    assert shorter["rule"] == "pawns"
    lobby.do("configure", house_rules={shorter["rule"]: shorter["value"]})
    assert lobby.shown()["length"]["minutes"] == shorter["minutes"]
    assert len(lobby.pairs()) == 4


def test_bots_make_a_game_shorter():
    game = definition_of("heartbeat11")
    turns, seconds = game.length(4, game.checked_house_rules({}))
    with_bots = length.estimate(game, 4, {}, bots=3, bot_pause=1.2)["minutes"]
    assert with_bots == pytest.approx(turns * (seconds + 3 * 1.2) / 4 / 60, abs=2.5)
    assert with_bots < length.estimate(game, 4, {})["minutes"]


@pytest.mark.parametrize(
    ("minutes", "said"), [(0.4, 5), (12, 10), (43, 45), (59, 60), (68, 75), (118, 120), (170, 180)]
)
def test_a_longer_game_gets_a_rounder_figure(minutes, said):
    assert length.rounded(minutes) == said
