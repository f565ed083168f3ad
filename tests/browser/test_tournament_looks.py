"""The tournament's screens on a small phone, with a full hall and long names."""

import pytest
from playwright.sync_api import expect

from tests.browser.tournament_steps import (
    add_people,
    check_screen,
    open_hall,
    standings,
    wait_at_table,
    wait_in_hall,
)

LONG = ["Wilhelmina-Alexandra", "Maximiliaan van Oranje", "Bartholomäusstraßenbahn"]
NAMES = [*LONG, *(f"Guest {number}" for number in range(28))]
FREE = ["Wilhelmina", "Alexandra", "Maximiliaan", "Oranje", "Bartholomäusstraßenbahn"]


@pytest.mark.parametrize(
    ("game", "language", "display", "count"),
    [("heartbeat11", "de", ["large-text"], 31), ("strive", "nl", ["high-contrast"], 3)],
)
def test_every_screen_fits_a_small_phone(room, game, language, display, count):
    host = room.phone((360, 640), language=language, display=display)

    def check(name, scrolled_to=None):
        if scrolled_to:
            host.page.locator(scrolled_to).first.evaluate("each => each.scrollIntoView()")
        check_screen(host, f"{game}-{name}", FREE)

    hall = open_hall(host, game)
    add_people(room, hall, NAMES[:count])
    expect(host.page.locator("[data-person]")).to_have_count(count + 1)
    if game == "heartbeat11":
        host.do("pairs")
        host.page.locator(".p-pairs").wait_for()
    check("sign-up", ".p-seats")
    check("format", ".t-format")
    host.do("start-round")
    wait_at_table(host, 1)
    check("seated")
    host.do("menu", "standings")
    wait_in_hall(host, "playing")
    check("playing")
    host.do("controls")
    check("controls")
    host.do("end-round", "confirm")
    wait_in_hall(host, "between")
    assert sum(len(line["names"]) for line in standings(host)) == count + 1
    check("between")
    check("standings", ".t-standings")
    host.do("results")
    check("results", ".t-result")
    host.do("controls", "finish", "confirm")
    wait_in_hall(host, "over")
    check("podium")


def test_whoever_finds_the_hall_full_is_told_before_joining(room):
    hall = open_hall(room.phone(), "strive")
    add_people(room, hall, NAMES)
    late = room.phone()
    late.open(f"#/{hall}")
    expect(late.page.locator("main")).to_contain_text("All places are taken")


def test_those_behind_a_shared_lead_are_ranked_when_time_is_up(room):
    phone = room.phone()
    phone.open()
    places = """async result => {
      const {standingsOf} = await import("./web/shell/podium.js");
      return standingsOf(result).map(({seats, place}) => [seats[0], place]);
    }"""
    level = {"winners": [], "scores": [1, 3, 0, 3]}
    timed_out = phone.page.evaluate(places, {**level, "timed_out": True})
    assert timed_out == [[1, 1], [3, 1], [0, 3], [2, 4]]
    assert {place for _, place in phone.page.evaluate(places, level)} == {1}
