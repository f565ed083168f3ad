"""A finger never plays the wrong move."""

import math
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.heartbeat11_bench import Bench
from tests.browser.heartbeat11_driver import (
    OUT_OF_REACH,
    centre_of,
    pending,
    shown_pawns,
    steps_of,
    tap_card,
    tap_on,
)
from tests.games.heartbeat11.kit import DEFINITION, crowded_position

#: All that tells how far a move has got.
PROGRESS = """() => JSON.stringify([
  window.move ?? null,
  document.querySelector(".h11-held")?.getAttribute("transform"),
  [...document.querySelectorAll(".h11-pawn")].map(pawn => pawn.dataset.at).sort(),
])"""
#: Steps back to no card, presses these buttons, and gives the PROGRESS.
REACH = f"""async selectors => {{
  const press = async selector => {{
    document.querySelector(selector)?.click();
    await new Promise(resolve => setTimeout(resolve));
  }};
  if (window.move) {{
    window.move = null;
    answer(false);
    await press(".h11-back");
  }}
  await press(".h11-card[aria-pressed=true]");
  for (const selector of selectors) {{
    await press(selector);
    await press(".h11-confirm");
  }}
  return ({PROGRESS})();
}}"""
#: The middle of each pawn and mark, by its kind and key.
CENTRES = """() => Object.fromEntries(["at", "pawn", "spot", "tag"].flatMap(kind =>
  [...document.querySelectorAll(`[data-${kind}]`)].map(each => {
    const {x, y, width, height} = each.getBoundingClientRect();
    return [`${kind} ${each.dataset[kind]}`, [x + width / 2, y + height / 2]];
  })))"""


@pytest.fixture
def bench(room):
    return Bench(room.phone(size=(360, 640)))


def six(bench, red, blue, card):
    return bench.set_up([red, blue, [], [], [], []], [[card], ["2C"], [], [], [], []])


def advice(bench):
    return expect(bench.page.locator(".h11-advice"))


def field_size(bench):
    one, other = (centre_of(bench.device, f".h11-field:nth-of-type({n})") for n in (9, 10))
    return math.dist(one, other)


def test_a_blocked_pawn_says_so_and_taking_it_needs_a_second_tap(bench):
    six(bench, [9, 14], [16], "5H")
    tap_card(bench.device, "5")
    for _ in range(2):
        tap_on(bench.device, "[data-at='0-14']")
        advice(bench).to_have_text("Bob's pawn on its start field blocks the way.")
        bench.device.shot("heartbeat11-blocked")
        tap_on(bench.device, "[data-at='0-9']")
        advice(bench).to_have_text("Go 5 forward with this pawn? Takes your own pawn!")
        assert bench.sent() is None
    bench.device.shot("heartbeat11-takes-own")
    bench.device.check_axe()
    tap_on(bench.device, "[data-at='0-9']")
    assert bench.sent() == "5:9"


def test_a_jack_never_falls_to_a_neighbour(bench):
    bench.set_up([[5, 6], [32, 33, 34]], [["JH"], ["2C"]])
    tap_card(bench.device, "J")
    tap_on(bench.device, "[data-tag='0-5']")
    tap_on(bench.device, "[data-at='1-32']")
    advice(bench).to_contain_text("Bob's pawn is protected")
    tap_on(bench.device, "[data-at='0-6']")
    advice(bench).to_contain_text("two different colours")
    assert bench.sent() is None
    for field in (33, 34):
        tap_on(bench.device, f"[data-tag='1-{field}']")
        assert bench.sent() == f"J:5x{field}"
        bench.refuse()
        tap_card(bench.device, "J")
        tap_on(bench.device, "[data-at='0-5']")


def test_a_pawn_on_another_pawns_landing_is_a_close_call(bench):
    bench.set_up([[3, 8], [40]], [["5H"], ["2C"]])
    tap_card(bench.device, "5")
    tap_on(bench.device, "[data-spot='0-3']")
    assert (bench.sent(), pending(bench.device)) == (None, "0-8")
    bench.device.shot("heartbeat11-close-call")
    tap_on(bench.device, "[data-at='0-3']")
    assert (bench.sent(), pending(bench.device)) == (None, "0-3")
    # Whoever thinks better of that, and taps the pawn to be taken, does not confirm it.
    tap_on(bench.device, "[data-at='0-8']")
    assert (bench.sent(), pending(bench.device)) == (None, "0-8")
    tap_on(bench.device, "[data-at='0-8']")
    assert bench.sent() == "5:8"


@pytest.mark.parametrize(
    ("rank", "pawn", "reason"),
    [
        ("5", "1-20", "That pawn is Bob's, not yours."),
        ("5", "2-40", "only once your own are all home"),
        ("5", "0-h2", "too high for the room left"),
        ("5", "0-raft", "Only an Ace or a King"),
        ("K", "0-3", "A King only brings"),
        ("J", "0-h2", "A pawn at home cannot be switched."),
        (None, "0-3", "Tap a card first"),
    ],
)
def test_a_pawn_that_cannot_move_says_why(bench, rank, pawn, reason):
    hands = [["5H", "KS", "JD"], ["2C"], [], []]
    bench.set_up([[3, 60, "h2"], [20], [40], []], hands, house_rules={"teams": True})
    if rank:
        tap_card(bench.device, rank)
    tap_on(bench.device, f"[data-at='{pawn}']")
    expect(bench.page.locator(".h11-tray [aria-live]")).to_contain_text(reason)
    assert bench.sent() is None


def test_an_empty_field_beside_a_pawn_plays_nothing(bench):
    bench.set_up([[3], [40]], [["9H"], ["2C"]])
    tap_card(bench.device, "9")
    # The two ripples are circles too.
    tap_on(bench.device, ".h11-field:nth-of-type(5)")
    assert bench.sent() is None


def test_either_half_of_a_seven_asks_before_it_takes_the_partners_pawn(bench):
    pawns = [[3, 20], [], [5, 25], []]
    bench.set_up(pawns, [["7H"], ["2C"], [], []], house_rules={"teams": True})
    tap_card(bench.device, "7")
    tap_on(bench.device, "[data-pawn='0-3']")
    for mark, victim in (("[data-spot='steps-2']", "2-5"), ("[data-pawn='0-20']", "2-25")):
        tap_on(bench.device, mark)
        advice(bench).to_contain_text("Takes your partner's pawn!")
        assert victim in shown_pawns(bench.device)
        assert bench.sent() is None
        tap_on(bench.device, mark)
    assert bench.sent() == "7:3+2,20+5"


def test_the_keyboard_is_asked_too_and_can_say_no(bench):
    bench.set_up([[3, 8], [40]], [["5H"], ["2C"]])
    bench.page.locator("[data-rank='5']").focus()
    for key in ("Enter", "Enter"):
        bench.page.keyboard.press(key)
    confirm = bench.page.locator(".h11-confirm")
    expect(confirm).to_be_focused()
    expect(confirm).to_have_accessible_name(
        "Yes: From field 3, 5 forward to field 8. Takes your own pawn!"
    )
    bench.page.keyboard.press("Escape")
    expect(bench.page.locator("[data-choice='0-3']")).to_be_focused()
    for _ in range(3):
        bench.page.keyboard.down("Enter")
    assert bench.sent() is None
    bench.page.keyboard.up("Enter")
    bench.page.keyboard.press("Enter")
    assert bench.sent() == "5:3"


@pytest.mark.parametrize("on_board", [True, False])
@pytest.mark.parametrize(
    ("rank", "before", "key", "mark"),
    [("7", ["0-10"], "steps-3", "spot"), ("J", [], "0-10", "pawn"), ("5", [], "0-10", "pawn")],
)
def test_a_double_tap_is_one_tap(bench, on_board, rank, before, key, mark):
    bench.set_up([[10, 15], [11, 40]], [[f"{rank}H"], ["2C"]])
    device, states = bench.device, []
    tap_card(device, rank)
    for earlier in before:
        tap_on(device, f"[data-pawn='{earlier}']")
    button = bench.page.locator(f"[data-choice='{key}']")
    target = centre_of(device, f"[data-{mark}='{key}']") if on_board else button

    def note():
        states.append((bench.page.evaluate(PROGRESS), pending(device)))

    note()
    device.double_tap(target, between=note, slip=(4, 3))
    note()
    assert states[0] != states[1] == states[2]
    assert bench.sent() is None


def test_a_turn_that_comes_during_a_double_tap_plays_nothing(bench):
    bench.set_up([[10], [40]], [["5H"], ["2C"]], to_move=1)
    tap_card(bench.device, "5")
    pawn = centre_of(bench.device, "[data-at='0-10']")
    bench.device.double_tap(pawn, between=lambda: bench.play("2:40"))
    assert bench.sent() is None
    tap_on(bench.device, "[data-at='0-10']")
    assert bench.sent() == "5:10"


def test_a_click_that_the_phone_moved_counts_where_the_finger_came_down(bench):
    bench.set_up([[5, 6], [40]], [["9H"], ["2C"]])
    tap_card(bench.device, "9")
    bench.page.evaluate(
        """([pressed, clicked]) => {
          const board = document.querySelector(".h11-board");
          const at = ([clientX, clientY]) => ({clientX, clientY, bubbles: true});
          board.dispatchEvent(new PointerEvent("pointerdown", at(pressed)));
          board.dispatchEvent(new MouseEvent("click", at(clicked)));
        }""",
        [centre_of(bench.device, f"[data-at='0-{field}']") for field in (5, 6)],
    )
    assert bench.sent() == "9:5"


def test_a_large_table_zooms_to_the_choice_and_back(bench):
    six(bench, [9, 12], [30], "5H")
    whole = field_size(bench)
    tap_card(bench.device, "5")
    assert field_size(bench) > 2 * whole
    bench.device.shot("heartbeat11-zoomed")
    bench.device.check_fits()
    bench.page.get_by_role("button", name="Show the whole board").tap()
    assert field_size(bench) == pytest.approx(whole)
    bench.page.get_by_role("button", name="Zoom in").tap()
    tap_on(bench.device, "[data-spot='0-12']")
    assert bench.accept() == "5:12"
    assert field_size(bench) == pytest.approx(whole)


def test_a_tap_on_a_board_that_has_only_just_moved_asks_first(bench):
    six(bench, [9], [30], "5H")
    bench.page.evaluate(
        """() => {
          document.querySelector(".h11-card").click();
          const {x, y} = document.querySelector("[data-spot]").getBoundingClientRect();
          const at = {clientX: x + 30, clientY: y + 30};
          document.querySelector(".h11-board").dispatchEvent(new MouseEvent("click", at));
        }"""
    )
    assert (bench.sent(), pending(bench.device)) == (None, "0-9")


def test_a_close_call_zooms_in_under_the_finger(bench):
    six(bench, [7, 8, 45, 70], [], "2H")
    tap_card(bench.device, "2")
    whole = field_size(bench)
    (x, y), (other_x, other_y) = (centre_of(bench.device, f"[data-at='0-{n}']") for n in (7, 8))
    bench.page.touchscreen.tap(0.6 * x + 0.4 * other_x, 0.6 * y + 0.4 * other_y)
    assert (bench.sent(), pending(bench.device)) == (None, "0-7")
    assert field_size(bench) > 1.5 * whole
    assert centre_of(bench.device, "[data-at='0-7']") == pytest.approx([x, y], abs=2)


class Sweep:
    """Aims at each kind of thing on crowded boards, with a finger that lands 5 to 10 px off."""

    def __init__(self, bench, chance):
        self.bench, self.page, self.chance = bench, bench.page, chance
        self.tally = Counter()
        self.page.clock.install()

    def centres(self):
        self.page.clock.fast_forward(1000)
        return self.page.evaluate(CENTRES)

    def slip_on(self, mark):
        x, y = self.centres()[mark]
        far, angle = self.chance.uniform(5, 10), self.chance.uniform(0, math.tau)
        self.page.touchscreen.tap(x + far * math.cos(angle), y + far * math.sin(angle))
        return self.page.evaluate(PROGRESS)

    def reach(self, rank, keys):
        buttons = [f"[data-rank='{rank}']", *(f"[data-choice='{key}']" for key in keys)]
        return self.page.evaluate(REACH, buttons)

    def step(self, rank, before, key):
        # A slip on to the pawn in hand lets go of it, which plays nothing.
        let_go = before and self.reach(rank, before[:-1])
        wanted = self.reach(rank, [*before, key])
        start = self.reach(rank, before)
        centres = self.centres()
        assert self.page.evaluate(OUT_OF_REACH) == []
        marks = [mark for kind in ("pawn", "tag", "spot") if (mark := f"{kind} {key}") in centres]
        # A landing that is also an own pawn, or another landing, has a test of its own.
        rivals = ("spot", f"at {self.bench.view['plays_for']}-")
        shared = [name for name in on_top_of(marks[-1], centres) if name.startswith(rivals)]
        mark = self.chance.choice(marks[:-1] if shared else marks)
        self.tally["all"] += 1
        for taps in (1, 2):
            if (now := self.slip_on(mark)) != start:
                assert now in (wanted, let_go), (self.bench.game.position(), rank, before, mark)
                self.tally[taps] += now == wanted
                break

    def vain_tap(self, rank):
        """Aims at the pawn that is no choice, and stands closest to one."""
        start = self.reach(rank, [])
        centres = self.centres()
        marks = [point for name, point in centres.items() if not name.startswith("at")]
        # A close-up leaves some pawns out, and no finger can aim at those.
        x, y, width, height = self.page.locator(".h11-board").bounding_box().values()
        gaps = {
            name: gap
            for name, point in centres.items()
            if x <= point[0] <= x + width and y <= point[1] <= y + height
            if "raft" not in name and (gap := min(math.dist(point, mark) for mark in marks)) > 3
        }
        if gaps:
            pawn = min(gaps, key=gaps.get)
            assert self.slip_on(pawn) == start, (self.bench.game.position(), rank, pawn)


def on_top_of(mark, centres):
    return [name for name in centres.keys() - {mark} if math.dist(centres[name], centres[mark]) < 3]


@pytest.mark.parametrize("players", [2, 4, 6, 8])
def test_taps_off_centre_play_the_move_aimed_at_or_nothing(bench, players):
    chance = Random(players)
    sweep = Sweep(bench, chance)
    rules = DEFINITION.checked_house_rules({"teams": players == 4})
    while sweep.tally["all"] < 30:
        position = crowded_position(chance, players, rules)
        bench.seat = position["to_move"]
        bench.set_up(position.pop("pawns"), position.pop("hands"), **position)
        view = bench.view
        moves = [move for move in view["legal_moves"] if move != "fold"]
        for rank in sorted({move.split(":")[0] for move in moves}):
            move = chance.choice([each for each in moves if each.startswith(rank)])
            _, keys = steps_of(move, bench.seat, view)
            step = chance.randrange(len(keys))
            sweep.step(rank, keys[:step], keys[step])
            sweep.vain_tap(rank)
    # Safety is not bought by refusing taps: even on these boards most go through at once.
    assert sweep.tally[1] > sweep.tally["all"] / 2, sweep.tally
    assert sweep.tally[1] + sweep.tally[2] > sweep.tally["all"] * 0.85, sweep.tally
