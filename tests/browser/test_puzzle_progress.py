"""The daily puzzle, the streak, and what a browser keeps of them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.kit import BLOCK_STORAGE
from tests.browser.puzzle_steps import daily, listed, open_puzzle, set_clock, solve, tile


def expect_streak(device, day, length):
    expect(device.page.locator(".pz-overview")).to_have_attribute("data-day", day)
    expect(device.page.locator(".pz-streak")).to_have_attribute("data-streak", str(length))


def open_daily(device):
    device.page.locator("[data-daily=strive]").click()
    device.wait_version(1)


def solve_daily(device, day):
    solve(device, "strive", daily(device.room, "strive", day))
    device.do("back")


def test_a_streak_outlasts_midnight_and_a_restart_and_breaks_after_a_gap(room):
    ann = room.phone()
    # Here the device's date is not that of UTC for half the day.
    devtools = ann.page.context.new_cdp_session(ann.page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Auckland"})
    set_clock(ann, "2027-02-27T08:00")
    ann.open("#/puzzles")
    expect_streak(ann, "2027-02-27", 0)
    open_daily(ann)
    solve_daily(ann, "2027-02-27")
    expect_streak(ann, "2027-02-27", 1)
    expect(ann.page.locator("[data-daily=strive]")).to_contain_text("Solved today")

    set_clock(ann, "2027-02-28T23:59")
    expect_streak(ann, "2027-02-28", 1)
    open_daily(ann)
    set_clock(ann, "2027-03-01T00:01")
    ann.page.reload()
    ann.wait_version(1)
    solve_daily(ann, "2027-02-28")
    expect_streak(ann, "2027-03-01", 2)
    expect(ann.page.locator("[data-daily][data-solved]")).to_have_count(0)

    room.restart_server()
    ann.page.reload()
    open_daily(ann)
    solve_daily(ann, "2027-03-01")
    expect_streak(ann, "2027-03-01", 3)
    ann.shot("puzzle-streak")

    set_clock(ann, "2027-03-03T12:00")
    expect_streak(ann, "2027-03-03", 0)
    expect(ann.page.locator(".pz-best")).to_have_text("Your best: 3 days")
    todays = daily(room, "strive", "2027-03-03")
    other = next(each for each in listed(room, "strive") if each["id"] != todays["id"])
    open_puzzle(ann, "strive", other)
    solve(ann, "strive", other)
    ann.do("back")
    expect_streak(ann, "2027-03-03", 0)
    # The clock was wrong, and is put right.
    set_clock(ann, "2027-03-02T12:00")
    expect_streak(ann, "2027-03-02", 3)


def test_streaks_and_merging(room):
    ann = room.phone()
    ann.open("#/puzzles")

    def call(module, name, *arguments):
        script = f"all => import('./web/puzzles/{module}.js').then(m => m.{name}(...all))"
        return ann.page.evaluate(script, list(arguments))

    days = ["2027-12-30", "2027-12-31", "2027-12-31", "2028-01-01", "2031-05-05"]
    lengths = {"2027-12-31": 3, "2028-01-01": 3, "2028-01-02": 3, "2028-01-03": 0, "2020-01-01": 0}
    assert {day: call("days", "streakOf", days, day)["current"] for day in lengths} == lengths

    one = {"version": 1, "marks": {"g/a": "alone", "g/b": "hinted"}, "dailies": ["2027-01-02/g"]}
    two = {"version": 1, "marks": {"g/a": "helped", "g/b": "helped"}, "dailies": ["2027-01-01/g"]}
    damaged = {"version": 1, "marks": {"g/c": 7}, "dailies": [None, "2027-02-30/g", "2027-99-01"]}
    both = {
        "version": 1,
        "marks": {"g/a": "alone", "g/b": "helped"},
        "dailies": ["2027-01-01/g", "2027-01-02/g"],
    }
    assert call("progress", "merged", one, two) == both
    assert call("progress", "merged", None, two, damaged, one, [], one) == both


@pytest.mark.parametrize("storage", ["blocked", "damaged", "later"])
def test_a_puzzle_is_solved_and_marked_whatever_the_storage(room, storage):
    puzzle = listed(room, "strive")[0]
    ann = room.phone()
    if storage == "blocked":
        ann.page.add_init_script(BLOCK_STORAGE)
    ann.open()
    kept = '{"version":2}' if storage == "later" else '{"version":1,"marks":'
    attempt = json.dumps({"game": "strive", "id": puzzle["id"], "moves": ["99,99"], "day": {}})
    if storage != "blocked":
        stored = {"parlour.puzzles": kept, "parlour.puzzle-attempt": attempt}
        ann.page.evaluate("stored => { Object.assign(localStorage, stored); }", stored)
    open_puzzle(ann, "strive", puzzle)
    solve(ann, "strive", puzzle)
    ann.do("back")
    # Blocked storage is copied to the new history entry a moment after the tap.
    expect(tile(ann, puzzle)).to_have_attribute("data-mark", "alone")
    if storage == "later":
        assert ann.page.evaluate("localStorage['parlour.puzzles']") == kept
    else:
        ann.page.reload()
    expect(tile(ann, puzzle)).to_have_attribute("data-mark", "alone")
    expect(ann.page.get_by_text("cannot save")).to_have_count(int(storage != "damaged"))
