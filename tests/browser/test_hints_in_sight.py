"""A suggested move that is off the screen brings the table to it."""

import pytest
from playwright.sync_api import expect

from tests.browser.heartbeat11_bench import Bench
from tests.browser.heartbeat11_driver import OUT_OF_REACH, centre_of, tap_card
from tests.browser.strive_driver import wait_until_still
from tests.browser.strive_positions import WIDE, practise
from tests.browser.test_heartbeat11_following import eight, in_sight


def look_away(page):
    """Zooms in, and drags the table as far as it goes."""
    for _ in range(5):
        page.locator("[data-tool=in]").tap()
    box = page.locator(".sv-frame").bounding_box()
    for _ in range(5):
        page.mouse.move(box["x"] + box["width"] - 9, box["y"] + box["height"] - 9)
        page.mouse.down()
        page.mouse.move(box["x"] + 9, box["y"] + 9, steps=2)
        page.mouse.up()
    wait_until_still(page)


def test_strive_goes_to_a_hint_each_time_that_it_is_asked_for(room):
    ann = room.phone(size=(360, 640))
    ann.host("strive", "Ann")
    ann.add_bot()
    ann.start()
    cell = ann.page.locator(".sv-cell[data-suggested]")
    look_away(ann.page)
    for _ in range(2):
        ann.do("hint")
        expect(cell).to_be_in_viewport(ratio=0.98)
        expect(ann.page.locator(".sv-pointer")).to_be_in_viewport(ratio=0.98)
        ann.shot("hint-strive-zoomed")
        look_away(ann.page)
        expect(cell).not_to_be_in_viewport(ratio=0.5)


def test_strive_goes_to_a_lessons_next_move(room):
    page = practise(
        room.phone(size=(360, 640)),
        {"board": {**WIDE["board"], "-4,0": "0", "-3,0": "0", "-2,0": "0"}},
        ["-1,0"],
        ["5,0"],
    )
    for _ in range(5):
        page.locator("[data-tool=in]").tap()
    page.locator('[data-cell="-1,0"]').press("Enter")
    expect(page.locator('[data-cell="5,0"][data-suggested]')).to_be_in_viewport(ratio=0.98)


@pytest.mark.parametrize(
    ("move", "needed"), [("J:5x70", {"0-5", "3-70"}), ("7:5+3,9+4", {"0-5", "0-9"})]
)
def test_a_board_for_eight_goes_to_a_hint(room, move, needed):
    bench = Bench(room.phone(size=(360, 640)))
    eight(bench, {0: [5, 9], 3: [70]}, {0: ["JC", "7C"], 1: ["2C"]})
    bench.page.locator(".h11-zoom").tap()
    centre_of(bench.device, "[data-at='3-70']")
    far = bench.page.locator(".h11-field").nth(56).bounding_box()
    bench.page.touchscreen.tap(far["x"], far["y"])
    centre_of(bench.device, "[data-at='3-70']")
    assert "0-5" not in in_sight(bench)

    bench.push([], version=bench.version, suggested=move)

    centre_of(bench.device, "[data-at='0-5']")
    assert needed <= in_sight(bench)
    bench.device.shot(f"hint-eight-{move[0]}")
    tap_card(bench.device, move[0])
    centre_of(bench.device, ".h11-pointer")
    assert bench.page.evaluate(OUT_OF_REACH) == []


@pytest.mark.parametrize(
    ("move", "ways"),
    [
        ("5:9", [["9", "14"]]),
        ("K:start", [[None, "0"]]),
        ("7:5+3,9+4", [["5", "8"], ["9", "13"]]),
        ("J:5x20", [["5", "20"], ["20", "5"]]),
    ],
)
def test_a_hint_shows_the_pawn_and_its_way_before_a_card_is_tapped(room, move, ways):
    bench = Bench(room.phone(size=(360, 640)))
    bench.set_up([[5, 9], [20]], [["5C", "KC", "7C", "JC"], ["2C"]])
    arrows = bench.page.locator("[data-sketch=hint]")
    expect(arrows).to_have_count(0)

    bench.push([], version=bench.version, suggested=move)

    drawn = arrows.evaluate_all("all => all.map(({dataset}) => [dataset.from ?? null, dataset.to])")
    assert sorted(drawn) == sorted(ways)
    bench.device.shot(f"hint-arrow-{move[0]}")
    tap_card(bench.device, move[0])
    expect(arrows).to_have_count(0)
    expect(bench.page.locator(".h11-pointer")).to_have_count(1)


def test_a_view_that_follows_the_own_pawns_takes_in_the_one_to_switch_with(room):
    bench = Bench(room.phone(size=(360, 640)))
    eight(bench, {0: [5], 3: [70]}, {0: ["JC", "5C"], 1: ["2C"]})
    centre_of(bench.device, "[data-at='0-5']")
    assert "3-70" not in in_sight(bench)

    bench.push([], version=bench.version, suggested="J:5x70")

    centre_of(bench.device, "[data-at='0-5']")
    assert {"0-5", "3-70"} <= in_sight(bench)


def test_a_board_that_is_zoomed_in_on_another_card_goes_to_a_hint(room):
    bench = Bench(room.phone(size=(360, 640)))
    bench.set_up([[50], [], [], [], [], []], [["KC", "5C"], ["2C"], [], [], [], []])
    tap_card(bench.device, "K")
    centre_of(bench.device, "[data-at='0-50']")
    assert "0-50" not in in_sight(bench)

    bench.push([], version=bench.version, suggested="5:50")

    centre_of(bench.device, "[data-at='0-50']")
    assert "0-50" in in_sight(bench)
