"""Choosing an opponent from the ladder, seeing its level, and playing on from a replay."""

import pytest
from playwright.sync_api import expect

from parlour._replays.reading import read
from tests.browser.kit import Room
from tests.browser.legibility import assert_tv_legible
from tests.browser.shell_tables import act
from tests.browser.test_replay import at_move, choose_file, open_sample
from tests.replays.played import played, sample
from tests.support.server import Server

SMALL = (360, 640)


def inspect(device, name):
    device.shot(f"ladder-{name}")
    device.check_axe()
    device.check_targets("dialog button, dialog a")
    device.check_fits(down=False)


def at_a_table(device):
    device.page.locator(".play[data-version]").wait_for()
    device.code = device.page.url.split("#/")[1]


def resign(device):
    device.do("menu", "resign", "confirm")
    device.page.locator(".p-end").wait_for()


@pytest.mark.parametrize("game", ["strive", "heartbeat11"])
def test_an_opponent_from_the_box_shows_its_level_to_the_end(room, game):
    ann = room.phone(SMALL)
    ann.open()
    expect(ann.button("puzzles")).to_be_in_viewport(ratio=1)
    ann.page.locator(f"[data-box={game}]").click()
    expect(ann.button("game-puzzles")).to_have_attribute("href", f"#/puzzles/{game}")
    ann.shot(f"ladder-box-{game}")
    ann.do("solo")
    expect(ann.page.locator(".p-opponent")).to_have_count(8)
    expect(ann.button("bot-level1")).to_contain_text("Start here")
    inspect(ann, f"picker-{game}")

    ann.double_tap(ann.button("bot-level3"))
    at_a_table(ann)
    assert ann.page.evaluate("JSON.parse(localStorage['parlour.tables']).length") == 1
    tv = room.tv(ann.code)
    for device, name in ((ann, "phone"), (tv, "tv")):
        board = device.page.locator(".p-board")
        expect(board.locator("[data-level='3'][data-emoji=🦆]")).to_be_visible()
        expect(board).to_contain_text("Tilly")
        expect(board).to_contain_text("level 3")
        device.shot(f"ladder-{game}-{name}")
    assert_tv_legible(tv)

    resign(ann)
    for device, name in ((ann, "phone"), (tv, "tv")):
        expect(device.page.locator(".p-podium [data-level='3']")).to_be_visible()
        device.shot(f"ladder-{game}-end-{name}")
    assert_tv_legible(tv)


def test_the_lobby_offers_the_ladder(room):
    ann = room.phone(SMALL, language="de", dark=True, display=["large-text", "high-contrast"])
    tv = room.tv(ann.host("heartbeat11"))
    ann.do("add-bot")
    ann.button("bot-level8").wait_for()
    inspect(ann, "lobby-picker")
    ann.do("close")
    for level in ("level8", "level8", "level1", "level2", "level4", "level5", "expert"):
        ann.add_bot(level)
    expect(ann.person("Ignis II")).to_contain_text("Stufe 8")
    expect(tv.page.locator("[data-level='8']")).to_have_count(2)
    ann.shot("ladder-lobby", full_page=True)
    tv.shot("ladder-lobby-tv")
    assert_tv_legible(tv)

    ann.start()
    tv.wait_version(1)
    ann.shot("ladder-eight")
    tv.shot("ladder-eight-tv")
    assert_tv_legible(tv)

    act(ann, "lobby", game="heartbeats")
    expect(ann.person("Ignis II")).to_contain_text("spielt zufällig")
    expect(ann.page.locator("[data-level]")).to_have_count(0)


def test_a_score_book_shows_an_opponents_face_without_a_level(room):
    ann = room.phone()
    ann.solo("strive", "level3")
    resign(ann)
    ann.do("keep-score", "book")
    expect(ann.page.locator(".bk-players [data-emoji=🦆]")).to_be_visible()
    expect(ann.page.locator("[data-level]")).to_have_count(0)


def test_a_tv_that_hosts_offers_the_ladder_too(room):
    tv = room.phone((1920, 1080), touch=False)
    tv.open(f"#/{tv.host('strive', name=None)}/tv")
    tv.page.locator("html.tv [data-do=add-bot]").click()
    tv.button("bot-level8").wait_for()
    tv.shot("ladder-picker-tv")
    assert_tv_legible(tv)


def test_playing_on_from_a_replay(room):
    record, ann = read(sample("strive").encode()), room.phone(SMALL)
    page = open_sample(ann, "strive")
    page.locator("input[type=range]").fill("10")
    at_move(ann, 10)
    ann.shot("ladder-replay")
    ann.check_fits()
    ann.do("play-on")
    seat = record.moves[10][0]
    expect(ann.button(f"seat-{seat}")).to_have_attribute("aria-pressed", "true")
    inspect(ann, "play-on")
    ann.do("bot-level4")
    at_a_table(ann)
    assert ann.seat() == seat
    assert room.state(ann.code)["view"] == record.game_after(10).view(None)

    tv = room.tv(ann.code)
    for device, name in ((ann, "phone"), (tv, "tv")):
        expect(device.page.locator("[data-request=practice]")).to_contain_text("from move 11")
        device.wait_version(1)
        device.shot(f"ladder-practice-{name}")
    assert_tv_legible(tv)
    ann.check_fits()

    resign(ann)
    expect(ann.page.locator(".p-end [data-request=practice]")).to_be_visible()
    expect(ann.button("keep-score")).to_have_count(0)
    ann.shot("ladder-practice-end")
    ann.do("replay")
    at_move(ann, 0)
    ann.do("play-on")
    expect(ann.button(f"seat-{seat}")).to_have_attribute("aria-pressed", "true")
    expect(ann.button("bot-level4")).to_contain_text("As before")


def test_from_the_end_of_a_game_of_pairs_it_goes_back_a_move(room):
    record = played("heartbeat11", 4, levels=["casual"], teams=True, pawns=2)
    ann = room.phone(SMALL, language="nl", display=["large-text"])
    ann.open("#/replay")
    choose_file(ann, record.text())
    at_move(ann, 0)
    ann.page.locator("input[type=range]").press("End")
    at_move(ann, len(record.moves))
    ann.shot("ladder-replay-large")
    ann.do("play-on", "seat-0", f"seat-{record.moves[-1][0]}")
    inspect(ann, "play-on-pairs")
    ann.do("bot-level1")
    at_a_table(ann)
    assert room.state(ann.code)["view"] == record.game_after(len(record.moves) - 1).view(None)
    expect(ann.page.locator(".h11-pair")).to_have_count(2)
    ann.shot("ladder-practice-pairs")


def test_a_game_with_songs_has_no_button_to_play_on(room):
    ann = room.phone()
    open_sample(ann, "heartbeats")
    expect(ann.button("next")).to_be_visible()
    expect(ann.button("play-on")).to_have_count(0)


def test_the_ladder_asks_for_the_servers_password(browser, tmp_path):
    with Server(tmp_path, "--password", "sesame") as server, Room(browser, server) as room:
        ann = room.phone(SMALL)
        ann.open()
        ann.page.locator("[data-box=strive]").click()
        ann.page.locator("[name=password]").fill("barley")
        ann.do("solo", "bot-level8")
        expect(ann.page.locator("dialog").last.locator(".p-error")).to_be_in_viewport()
        password = ann.page.locator("[name=password]").last
        password.fill("sesame")
        password.press("Enter")
        at_a_table(ann)
        expect(ann.page.locator("[data-level='1']")).to_be_visible()
