"""On a phone, the view of a board for seven or eight follows the player's pawns."""

import math

import pytest
from playwright.sync_api import expect

from parlour._games.heartbeat11.definition import DEFINITION
from tests.browser.heartbeat11_bench import Bench
from tests.browser.heartbeat11_driver import (
    OUT_OF_REACH,
    centre_of,
    key_move,
    tap_card,
    tap_move,
    tap_on,
)

KEEZEN = {**DEFINITION.presets["keezen"], "teams": True}
#: The pawns in the part of the screen that shows the board.
IN_SIGHT = """() => [...document.querySelectorAll(".h11-pawn")].filter(pawn => {
  const {x, y, width, height} = pawn.getBoundingClientRect();
  const {left, right, top, bottom} = document.querySelector(".h11-board").getBoundingClientRect();
  return x >= left && x + width <= right && y >= top && y + height <= bottom;
}).map(pawn => pawn.dataset.at)"""


@pytest.fixture(params=[(360, 640), (640, 360)], ids=["upright", "sideways"])
def bench(room, request):
    return Bench(room.phone(size=request.param))


@pytest.fixture
def upright(room):
    return Bench(room.phone(size=(360, 640)))


def eight(bench, pawns, hands, house_rules=KEEZEN, **more):
    """Pawns and hands are by seat, and the other seats have none."""
    pawns, hands = ([each.get(seat, []) for seat in range(8)] for each in (pawns, hands))
    return bench.set_up(pawns, hands, house_rules=house_rules, **more)


def in_sight(bench):
    return set(bench.page.evaluate(IN_SIGHT))


def field_size(bench):
    boxes = [bench.page.locator(".h11-field").nth(field).bounding_box() for field in (4, 5)]
    return math.dist(*((box["x"], box["y"]) for box in boxes))


def test_the_view_stays_with_the_own_pawns_and_then_with_the_partners(bench):
    eight(bench, {0: [126, "h2", "h3", "h4"], 4: [70], 1: [30]}, {0: ["2H", "5D"], 1: ["2C"]})
    assert field_size(bench) > 26
    assert in_sight(bench) & {"0-126", "4-70"} == {"0-126"}
    tap_move(bench.device, "2:126", bench.view)
    bench.accept()
    assert field_size(bench) > 26
    assert in_sight(bench) & {"0-h1", "4-70"} == {"4-70"}
    before = centre_of(bench.device, "[data-at='4-70']")
    bench.play("2:30")
    assert centre_of(bench.device, "[data-at='4-70']") == before


def test_what_others_do_to_the_own_pawns_is_shown(upright):
    bench = eight(upright, {0: [5, 40], 1: [35, 90]}, {1: ["JC", "5C", "2C"]}, to_move=1)
    bench.play("5:35")
    assert {"1-40", "0-raft", "0-5"} <= in_sight(bench)
    expect(bench.page.locator(".h11-trace polygon")).to_be_visible()
    bench.device.shot("heartbeat11-follow-taken")
    bench.play("J:5x90")
    assert {"0-90", "1-5"} <= in_sight(bench)
    expect(bench.page.locator(".h11-trace .h11-link")).to_have_count(2)
    bench.play("2:40")
    expect(bench.page.locator(".h11-trace")).to_have_count(0)
    assert in_sight(bench) & {"0-90", "1-5"} == {"0-90"}


def test_the_view_is_there_before_a_pawn_is_taken(room):
    bench = Bench(room.phone(size=(360, 640), motion=True))
    eight(bench, {0: [5, 70], 1: [65]}, {1: ["5C", "2C"]}, to_move=1)
    # The scene stays busy for as long as the clock stands still.
    bench.page.clock.install(time=0)
    bench.page.clock.pause_at(3600)
    bench.play("5:65", wait=False)
    bench.page.evaluate("document.getAnimations().forEach(each => each.finish())")
    assert in_sight(bench) & {"0-5", "0-70", "1-65"} == {"0-70", "1-65"}


def test_the_whole_board_stays_until_a_card_is_chosen_and_comes_back(upright):
    bench = eight(upright, {0: [5], 1: [70]}, {0: ["5H", "2D"], 1: ["2C", "3C"]}, to_move=1)
    bench.page.get_by_role("button", name="Show the whole board").tap()
    whole = field_size(bench)
    bench.play("2:70")
    assert {"0-5", "1-72", "2-raft", "6-raft"} <= in_sight(bench)
    tap_card(bench.device, "5")
    assert field_size(bench) > 2 * whole
    tap_on(bench.device, "[data-spot='0-5']")
    assert bench.accept() == "5:5"
    assert field_size(bench) == pytest.approx(whole, abs=0.1)
    bench.page.get_by_role("button", name="Zoom in").tap()
    assert field_size(bench) > 2 * whole


def test_pawns_far_apart_have_large_tags_and_can_be_visited_in_turn(bench):
    own = {"0-14", "0-46", "0-78", "0-110"}
    eight(bench, {0: [14, 46, 78, 110]}, {0: ["AH"], 1: ["2C"]})
    visited = set()
    for _ in own:
        assert own <= in_sight(bench)
        bench.page.get_by_role("button", name="Zoom in").tap()
        assert field_size(bench) > 36
        visited |= in_sight(bench) & own
        bench.page.get_by_role("button", name="Show the whole board").tap()
    assert visited == own
    tap_card(bench.device, "A")
    assert bench.page.evaluate(OUT_OF_REACH) == []
    tags = bench.page.locator("[data-tag] circle").all()
    assert [tag.bounding_box()["width"] >= 24 for tag in tags] == [True] * 4
    tap_on(bench.device, "[data-tag='0-78']")
    assert bench.sent() == "A:78"


@pytest.mark.parametrize("seat", [0, None])
def test_whoever_waits_or_watches_taps_for_a_closer_look(upright, seat):
    upright.seat = seat
    bench = eight(upright, {0: [14, 78], 1: [50]}, {1: ["2C", "3C"]}, to_move=1)
    whole = field_size(bench)
    tap_on(bench.device, "[data-at='1-50']")
    bench.play("2:50")
    assert field_size(bench) > 2 * whole
    tap_on(bench.device, "[data-at='1-52']")
    assert field_size(bench) == pytest.approx(whole, abs=0.1)


def test_a_jack_marks_the_own_pawns_first_but_takes_either(upright):
    bench = eight(upright, {0: [0, 5], 1: [3, 16], 2: [70]}, {0: ["JH"], 1: ["2C"]})
    tap_card(bench.device, "J")
    assert bench.keys("pawn") == ["0-0", "0-5"]
    tap_on(bench.device, "[data-at='1-3']")
    tap_on(bench.device, "[data-pawn='0-0']")
    assert bench.accept() == "J:0x3"
    expect(bench.page.locator(".h11-shield")).to_have_count(1)


def test_a_jack_among_thirty_two_pawns_by_keyboard(bench):
    pawns = {seat: [16 * seat + field for field in (2, 6, 10, 14)] for seat in range(8)}
    eight(bench, pawns, {0: ["JH"], 1: ["2C"]}, house_rules={})
    tap_card(bench.device, "J")
    assert bench.page.evaluate(OUT_OF_REACH) == []
    tags = bench.page.locator("[data-tag]").all_text_contents()
    assert (len(set(tags)), "".join(tags).isalpha()) == (32, True)
    bench.device.shot(f"heartbeat11-follow-jack-{bench.page.viewport_size['width']}")
    tap_card(bench.device, "J")
    key_move(bench.device, "J:6x126", bench.view)
    assert bench.sent() == "J:6x126"
