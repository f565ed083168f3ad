"""The board on every size of table and screen, and the pages that teach it."""

import itertools
import math

import pytest
from playwright.sync_api import expect

from tests.browser.heartbeat11_bench import Bench
from tests.browser.heartbeat11_driver import tap_card, tap_on
from tests.browser.legibility import assert_tv_legible

LAYOUTS = """async () => {
  const { layOut } = await import("./web/games/heartbeat11/geometry.js");
  return [2, 3, 4, 5, 6, 7, 8].flatMap((players) => {
    const track = players === 2 ? 64 : players * 16;
    const starts = Array.from({ length: players }, (_, seat) => (seat * track) / players);
    return Array.from({ length: 21 }, (_, shape) => {
      const nearest = shape % players;
      return { nearest, ...layOut({ track, starts }, nearest, 0.68 + shape * 0.04) };
    });
  });
}"""
#: Whatever pokes out of the table, and any advice that is cut short.
SPILLS = """() => {
  const table = document.querySelector(".h11-table").getBoundingClientRect();
  const parts = ".h11-player, .h11-pair, .h11-card, .h11-tray, .h11-fold, .h11-steps"
    + ", .h11-table:not([data-zoomed]) .h11-field";
  const spills = [...document.querySelectorAll(parts)].filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const over = [table.left - left, right - table.right, table.top - top, bottom - table.bottom];
    return Math.max(...over) > 1;
  });
  const advice = document.querySelector(".h11-advice");
  const cut = advice?.scrollWidth > advice?.clientWidth + 1
    || advice?.offsetHeight > advice?.parentNode.clientHeight;
  return [...spills, ...(cut ? [advice] : [])].map((part) => part.outerHTML.slice(0, 90));
}"""
#: The names of which a letter is hidden or off its plate, or whose plate touches another.
CUT_NAMES = """() => [...document.querySelectorAll(".h11-name")].filter((name) => {
  const plate = name.parentElement.getBoundingClientRect();
  const text = name.querySelector("bdi").getBoundingClientRect();
  const touches = [...document.querySelectorAll(".h11-player")]
    .map((other) => other.getBoundingClientRect())
    .some(({left, top}) => left === plate.left && top > plate.top && top < plate.bottom);
  const hidden = name.scrollHeight - name.clientHeight > text.height / 5;
  return touches || hidden || text.right > plate.right || text.top < plate.top;
}).map((name) => name.textContent)"""
#: The letters of each name that are in sight, clear of an ellipsis.
SHOWN_NAMES = """() => [...document.querySelectorAll(".h11-name bdi")].map((name) =>
  [...name.children].flatMap((part) => [...part.textContent].filter((_, index) => {
    const letter = new Range();
    letter.setStart(part.firstChild, index);
    letter.setEnd(part.firstChild, index + 1);
    const {right, width} = letter.getBoundingClientRect();
    const em = parseFloat(getComputedStyle(part).fontSize);
    const dots = part.scrollWidth > part.clientWidth ? em : -1;
    return width && right <= part.getBoundingClientRect().right - dots;
  })).join(""))"""
LONGEST_NAMES = [
    "Bartholomäus Müller-Lüde",
    "W" * 24,
    "Oma Wilhelmina von Ommen",
    "Maximiliane",
    "Wolfgang M",
    "Maximiliane-Charlotte",
    "M" * 24,
    "Wilhelmina",
]
HANDS = [["5H", "7S", "JD", "4C", "KS"], ["2C", "3C", "9D"], ["2D"], ["QH", "AS"], ["2S"], ["3S"]]
HANDS += [["8S", "8D"], ["9S"]]
#: Each head count, and whether it plays in pairs.
TABLES = [(players, False) for players in range(2, 9)] + [(4, True), (6, True), (8, True)]


def busy_board(players):
    track = 64 if players == 2 else players * 16
    starts = [seat * track // players for seat in range(players)]
    pawns = [[start + (0 if seat % 2 else 5), start + 9, "h4"] for seat, start in enumerate(starts)]
    return [[3, 12, track - 3], [8, *pawns[1]], *pawns[2:]], HANDS[:players]


def test_every_board_is_a_clear_loop_with_the_own_start_nearest(room):
    device = room.phone()
    device.open()
    for layout in device.page.evaluate(LAYOUTS):
        seats = layout["seats"]
        fields = [(point["x"], point["y"]) for point in layout["fields"]]
        homes = [(point["x"], point["y"]) for seat in seats for point in seat["home"]]
        rafts = [(seat["raft"]["x"], seat["raft"]["y"]) for seat in seats]
        assert all(math.dist(a, b) < 140 for a, b in itertools.pairwise([*fields, fields[0]]))
        assert all(math.dist(a, b) > 92 for a, b in itertools.combinations(fields + homes, 2))
        assert all(math.dist(raft, field) > 170 for raft in rafts for field in fields)
        assert all(
            abs(x) < layout["width"] / 2 - 60 and abs(y) < layout["height"] / 2 - 60
            for x, y in fields + rafts
        )
        lowest = max(seats, key=lambda seat: fields[seat["start"]][1])
        assert lowest is seats[layout["nearest"]]


@pytest.mark.parametrize(
    ("size", "seat", "dark"),
    [
        ((360, 640), 0, False),
        ((390, 844), 0, True),
        ((667, 375), 0, False),
        ((820, 1180), 0, False),
        ((1280, 720), 0, True),
        ((1280, 720), None, False),
        ((1920, 1080), None, True),
    ],
)
def test_it_fits_in_german_with_long_names(room, size, seat, dark):
    device = room.phone(size=size, dark=dark, language="de")
    bench = Bench(device, seat)
    for (players, teams), rank in zip(TABLES, "74KJ57JK54", strict=True):
        bench.set_up(*busy_board(players), house_rules={"teams": teams})
        if seat is not None:
            tap_card(device, rank)
        assert device.page.evaluate(SPILLS) == []
        device.check_targets(".h11-table button")
        device.shot(f"heartbeat11-{size[0]}-{seat}-{players}-{teams}")
    if size[0] in (360, 390, 1920):
        device.check_axe()


@pytest.mark.parametrize("size", [(960, 540), (1024, 768), (1280, 720), (1920, 1080)])
def test_the_tv_shows_the_longest_names_whole(room, size):
    device = room.phone(size=size, language="de")
    bench = Bench(device, None, LONGEST_NAMES)
    for players, teams in TABLES[2::2] + TABLES[7::2]:
        bench.set_up(*busy_board(players), house_rules={"teams": teams})
        device.shot(f"heartbeat11-names-{size[0]}-{players}-{teams}")
        assert device.page.evaluate(CUT_NAMES) == []
        assert device.page.evaluate(SPILLS) == []


@pytest.mark.parametrize(
    ("size", "dark", "display"),
    [((1920, 1080), False, ()), ((1280, 720), True, ("large-text", "high-contrast"))],
)
def test_a_tv_can_be_read_from_the_sofa(room, size, dark, display):
    device = room.phone(size=size, dark=dark, display=display, language="de")
    bench = Bench(device, None, LONGEST_NAMES, tv=True)
    for players, teams in TABLES:
        pawns, hands = busy_board(players)
        pawns[0], hands[0] = [], ["10H", "QS", "6D", "4C", "8S"]
        pawns[1], hands[1] = [3, "h3", "h4"], ["QC", "3C", "9D"]
        bench.set_up(pawns, hands, house_rules={"teams": teams})
        for move in ("fold", "Q:3"):
            bench.play(move)
            assert_tv_legible(device)
        device.shot(f"heartbeat11-tv-{size[0]}-{players}-{teams}")
        assert device.page.evaluate(CUT_NAMES) == []
        assert device.page.evaluate(SPILLS) == []


@pytest.mark.parametrize(
    ("size", "display"),
    [((360, 640), ()), ((320, 568), ()), ((360, 640), ("large-text", "high-contrast"))],
)
def test_a_small_phone_tells_names_apart_and_holds_a_whole_seven(room, size, display):
    device = room.phone(size=size, display=display, language="de")
    ends = ["", "-Charlotte", "-Christina", " 1", " 2", " von Ommen", " 3", " 4"]
    bench = Bench(device, names=[f"Maximiliane{end}" for end in ends])
    for players in (4, 6, 8):
        house_rules = {"seven": "one_or_two", "teams": players == 8}
        bench.set_up(*busy_board(players), house_rules=house_rules)
        expect(device.page.locator("[data-seat='0'] .h11-you")).to_have_text("Du")
        shown = device.page.evaluate(SHOWN_NAMES)
        assert len(set(shown)) == players, shown
        tap_card(device, "7")
        tap_on(device, "[data-pawn='0-3']")
        expect(device.page.locator(".h11-steps")).to_have_count(7)
        device.shot(f"heartbeat11-small-{size[0]}-{len(display)}-{players}")
        assert device.page.evaluate(SPILLS) == []
        assert device.page.locator(".h11-options").evaluate(
            "row => row.scrollWidth <= row.clientWidth"
        )
        device.check_targets(".h11-table button")
    device.check_axe()


def test_the_longest_reason_fits_beside_the_fold(room):
    device = room.phone(size=(360, 640), language="nl")
    Bench(device).set_up([[], [32]], [["JH", "9D"], ["2C"]], house_rules={"jack": "own"})
    tap_card(device, "J")
    device.shot("heartbeat11-fold")
    assert device.page.evaluate(SPILLS) == []


def test_the_lessons_can_be_followed_by_their_pointers(room):
    device = room.phone(size=(360, 640))
    device.open("#/learn/heartbeat11")
    for step, taps in {
        "0.0": 2,
        "0.1": 2,
        "0.2": 2,
        "0.done": 0,
        "1.0": 2,
        "1.done": 0,
        "2.0": 4,
    }.items():
        device.page.locator(f".play[data-busy=false] .p-coach[data-step='{step}']").wait_for()
        for tap in range(taps):
            if tap == 1:
                device.shot(f"heartbeat11-lesson-{step}")
            device.page.locator(".h11-suggested").tap()
        if not taps:
            device.do("next")
    expect(device.page.locator(".p-coach[data-step='2.done']")).to_contain_text("you win")


@pytest.mark.parametrize(("language", "dark"), [("en", False), ("de", True)])
def test_the_rules_page_has_diagrams_and_marks_rulings(room, language, dark):
    device = room.phone(language=language, dark=dark)
    device.open("#/rules/heartbeat11")
    expect(device.page.locator(".h11-diagram")).to_have_count(8)
    expect(device.page.locator(".prose .ruling").first).to_be_visible()
    expect(device.page.locator(".prose")).to_contain_text("Yellow V")
    device.check_fits(down=False)
    device.check_axe()
    device.shot(f"heartbeat11-rules-{language}", full_page=True)
