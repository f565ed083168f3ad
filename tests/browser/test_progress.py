"""Progress without an account, as its owner sees it."""

import io
import json
import random
from contextlib import contextmanager

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser import puzzle_steps
from tests.browser.kit import BLOCK_STORAGE, Room
from tests.browser.progress_steps import (
    listed_games,
    lose_next,
    open_progress,
    play_next,
    private_link,
    rating_shown,
    resign,
    secret_of,
)
from tests.progress.kit import Owner, kept, store_games
from tests.server.kit import Api, ok
from tests.support.server import Server, wait_until


@contextmanager
def owner_of(room, secret=None):
    api = Api(room.server.url)
    with api.http:
        yield Owner(api, secret)


def give(device, **stored):
    """What its browser had stored before."""
    device.open()
    for name, value in stored.items():
        device.page.evaluate(
            "([k, v]) => { localStorage[k] = v; }", [f"parlour.{name}", json.dumps(value)]
        )


def check_page(device, shot):
    device.shot(shot, full_page=True)
    device.check_fits(down=False)
    device.check_targets()
    device.check_axe()


def test_a_newcomer_loses_a_game_and_finds_it_again(room):
    ann = room.phone((360, 740))
    open_progress(ann, "strive")
    check_page(ann, "progress-empty")
    expect(ann.page.locator("[data-solved]")).to_have_text("You have not solved a puzzle yet.")
    assert secret_of(ann) is None
    assert play_next(ann) == "level1"
    resign(ann)
    first = rating_shown(ann)
    ann.shot("progress-end-first")

    ann.do("rematch")
    ann.page.locator(".play[data-over=false]").wait_for()
    resign(ann)
    second = rating_shown(ann)
    assert second < first
    expect(ann.page.locator(".pr-change")).to_have_attribute("data-change", str(second - first))
    ann.shot("progress-end")
    ann.check_axe()

    ann.do("progress")
    expect(listed_games(ann)).to_have_count(2)
    assert rating_shown(ann) == second
    expect(ann.page.locator("[data-opponent=level1]")).to_contain_text("2 lost")
    check_page(ann, "progress-two")
    listed_games(ann).first.locator("[data-do=replay]").click()
    expect(ann.page.locator(".p-board [data-level='1']")).to_be_visible()
    ann.page.go_back()
    expect(listed_games(ann)).to_have_count(2)


def test_a_small_phone_shows_the_next_opponent_unscrolled_and_as_the_ladder_does(room):
    ann = room.phone((320, 568), "de", display=["large-text"])
    ann.solo("heartbeat11", "level1")
    resign(ann)
    expect(ann.button("play-next")).to_be_in_viewport(ratio=0.9)
    colour = ann.button("play-next").locator(".p-avatar").get_attribute("data-colour")
    ann.open()
    ann.page.locator("[data-box=heartbeat11]").click()
    ann.do("solo")
    expect(ann.button("bot-level1").locator(".p-avatar")).to_have_attribute("data-colour", colour)


def test_a_hint_says_that_it_costs_the_rating_and_marks_the_game(room):
    ann = room.phone((360, 740))
    open_progress(ann, "heartbeat11")
    play_next(ann)
    ann.do("hint")
    expect(ann.page.locator("#notice")).to_contain_text("this game is not rated")
    ann.shot("progress-hint")
    resign(ann)
    expect(ann.page.locator(".pr-end")).to_contain_text("Not rated: you had a hint.")
    assert "not rated" not in ann.page.locator("body").inner_text()
    ann.shot("progress-end-unrated")
    ann.do("progress")
    expect(listed_games(ann)).to_have_attribute("data-marks", "hint")
    expect(ann.page.locator("[data-rating]")).to_have_count(0)


def test_a_game_from_the_lobby_is_kept_though_its_page_is_closed_before_the_end(room):
    ann = room.phone()
    code = ann.host("strive")
    ann.add_bot()
    with ann.page.expect_response(f"**/tables/{code}/progress"):
        ann.start()
    token = ann.page.evaluate("JSON.parse(localStorage['parlour.tables'])[0].tokens[0]")
    with owner_of(room, secret_of(ann)) as owner:
        ann.page.goto("about:blank")
        giving_up = {"do": "resign", "number": 1}
        ok(owner.api.post(f"/api/_client/tables/{code}/actions", giving_up, token))
        wait_until(owner.games)


def test_the_link_merges_games_and_puzzles_and_an_erasure_reaches_both(room):
    phone, tablet = room.phone((360, 740)), room.phone((360, 740))
    asked = []
    for device, day in ((phone, "01"), (tablet, "02")):
        device.page.on(
            "request", lambda each: asked.append(each.url + each.headers.get("referer", ""))
        )
        with owner_of(room) as owner:
            owner.lose()
        solved = {"marks": {f"strive/{day}": "alone"}, "dailies": [f"2027-03-{day}/strive"]}
        give(device, progress={"secret": owner.secret}, puzzles={"version": 1, **solved})
        puzzle_steps.set_clock(device, "2027-03-02T12:00")

    open_progress(phone)
    link = private_link(phone)
    phone.do("progress-link", "show-link")
    picture = Image.open(io.BytesIO(phone.page.locator(".p-qr").screenshot()))
    assert (
        zxingcpp.read_barcode(picture).text
        == link
        == f"{room.url}#/progress/link/{secret_of(phone)}"
    )
    phone.shot("progress-link")
    phone.do("close")

    tablet.page.goto(link)
    tablet.button("merge").wait_for()
    assert tablet.page.url == f"{room.url}#/progress/link"
    check_page(tablet, "progress-merge")
    tablet.page.reload()
    tablet.do("merge")
    expect(tablet.page.locator("#notice")).to_contain_text("The link worked")
    for device in (tablet, phone):
        expect(listed_games(device)).to_have_count(2)
        expect(device.page.locator("[data-solved='2'][data-streak='2']")).to_be_visible()
        open_progress(phone)

    puzzle = puzzle_steps.listed(room, "strive")[0]
    puzzle_steps.open_puzzle(tablet, "strive", puzzle)
    with tablet.page.expect_response("**/progress/puzzles"):
        puzzle_steps.solve(tablet, "strive", puzzle)
    open_progress(phone)
    expect(phone.page.locator("[data-solved='3']")).to_be_visible()
    assert not [each for each in asked if secret_of(phone) in each]

    phone.do("erase", "confirm")
    expect(phone.page.locator("[data-solved='0']")).to_be_visible()
    open_progress(tablet)
    expect(tablet.page.locator("main > [role=alert]")).to_have_text(
        "This progress has been erased."
    )
    expect(listed_games(tablet)).to_have_count(0)
    assert (secret_of(phone), secret_of(tablet)) == (None, None)


def test_a_bad_link_changes_nothing_and_a_good_one_brings_back_what_was_forgotten(room):
    ann = room.phone()
    with owner_of(room) as owner:
        rating = owner.lose()["game"]["rating"]
    give(ann, progress={"secret": owner.secret})
    for secret, words in ((owner.secret[:-3], "not complete"), ("0" * 32, "opens no progress")):
        ann.open(f"#/progress/link/{secret}")
        expect(ann.page.locator("main > [role=alert]")).to_contain_text(words)
        ann.do("own-progress")
        assert rating_shown(ann) == rating
    check_page(ann, "progress-one")
    ann.do("forget", "confirm")
    expect(listed_games(ann)).to_have_count(0)
    ann.open(f"#/progress/link/{owner.secret}")
    assert rating_shown(ann) == rating


def test_without_an_answer_it_offers_another_try_and_not_to_forget(room):
    ann = room.phone()
    with owner_of(room) as owner:
        rating = owner.lose()["game"]["rating"]
    for route in (f"#/progress/link/{owner.secret}", "#/progress/strive"):
        ann.page.route("**/api/_client/progress", lambda request: request.abort())
        ann.open(route)
        ann.button("reload").wait_for()
        expect(ann.button("forget")).to_have_count(0)
        ann.page.unroute("**/api/_client/progress")
        ann.do("reload")
        ann.button("forget").wait_for()
        expect(ann.page.locator("main > [role=alert]")).to_have_text("")
        if "link" in route:
            assert rating_shown(ann) == rating


def test_with_blocked_storage_it_lasts_as_long_as_the_tab(room):
    ann = room.phone()
    ann.page.add_init_script(BLOCK_STORAGE)
    rating = lose_next(ann, "strive")
    ann.do("progress")
    expect(ann.page.locator(".pr-devices .p-error")).to_contain_text("Keep its private link")
    ann.page.reload()
    assert rating_shown(ann) == rating


@pytest.fixture(scope="module")
def veteran(tmp_path_factory):
    """A server with a password and one progress of 520 games, and that progress's secret."""
    server = Server(tmp_path_factory.mktemp("veteran"), "--password", "sesame")
    chance, games = random.Random(1), []
    for number in range(520):
        level = min(8, max(1, round(chance.gauss(2 + number / 140, 0.7))))
        winners = chance.choices([[0], [1], []], [10, 9, 1])[0]
        marks = ["hint", "take_back"] if number % 40 == 38 else []
        games.append(
            kept([f"level{level}"], winners, marks=marks, at=1_790_000_000 + number * 20_000)
        )
    secret = store_games(server.db, games)
    with server:
        yield server, secret


@pytest.mark.parametrize(
    "look",
    [
        {"size": (320, 640), "language": "de", "display": ["large-text", "high-contrast"]},
        {"size": (1280, 800), "language": "nl", "dark": True},
    ],
    ids=["phone", "laptop"],
)
def test_a_long_history_fits_and_comes_in_pages(browser, veteran, look):
    server, secret = veteran
    with Room(browser, server) as room:
        ann = room.phone(**look)
        ann.open(f"#/progress/link/{secret}")
        expect(ann.page.locator(".pr-chart")).to_have_attribute("data-points", "500")
        assert str(rating_shown(ann)) in ann.page.locator(".pr-plot").get_attribute("aria-label")
        check_page(ann, f"progress-long-{look['language']}")
        ann.do("older")
        expect(listed_games(ann)).to_have_count(20)
        expect(listed_games(ann).nth(10).locator("[data-do=review]")).to_be_focused()


def test_a_link_before_any_game_asks_for_the_servers_password(browser, veteran):
    with Room(browser, veteran[0]) as room:
        ann = room.phone()
        open_progress(ann)
        ann.do("progress-link", "show-link")
        ann.page.locator("[name=password]").fill("sesame")
        ann.do("show-link")
        expect(ann.page.locator(".p-qr")).to_be_visible()
