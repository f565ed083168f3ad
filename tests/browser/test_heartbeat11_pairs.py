"""Pairs and Keezen's rules, as the screen shows and tells them."""

import pytest
from playwright.sync_api import expect

from parlour._games.heartbeat11.definition import DEFINITION
from tests.browser.heartbeat11_bench import NAMES, Bench
from tests.browser.heartbeat11_driver import tap_card, tap_on
from tests.browser.legibility import assert_tv_legible
from tests.browser.seeded_room import seeded_room
from tests.browser.test_endings import CUT_OFF, Table
from tests.browser.test_heartbeat11_moves import HOLD_MOMENTS
from tests.browser.test_typeface import FIRST_LOAD, NO_PREFETCH, RECEIVED

KEEZEN = {**DEFINITION.presets["keezen"], "teams": True}
#: The figures that reach beyond their step.
OVERHANGING = """() => [...document.querySelectorAll(".p-figure")].filter(figure => {
  const [own, step] = [figure, figure.closest("li")].map(each => each.getBoundingClientRect());
  return own.left < step.left - 1 || own.right > step.right + 1;
}).length"""


@pytest.fixture
def bench(room):
    return Bench(room.phone(size=(360, 640)))


@pytest.fixture
def seeded(browser, tmp_path):
    """The places and awards of an ending, and so its layout, depend on the deal."""
    with seeded_room(browser, tmp_path, 1) as opened:
        yield opened


def ask(bench, function):
    return bench.page.evaluate(f"game.module.{function}(runner.scene, game.t)")


def latest_moment(bench):
    bench.page.wait_for_function("() => moments.length")
    return bench.page.evaluate("moments.pop()")[:2]


@pytest.mark.parametrize("teams", [False, True])
def test_a_spectator_is_nobodys_partner(bench, teams):
    bench.seat = None
    bench.set_up([[3], [], [], []], [["2H"], [], [], []], house_rules={"teams": teams})
    assert ask(bench, "prompt") == "Ann is playing"


@pytest.mark.parametrize("players", [4, 6, 8])
def test_a_pair_is_shown_and_told_from_its_first_pawn_home_to_its_last(bench, players):
    half, last = players // 2, 16 * players - 1
    name, gate = NAMES[half], 16 * half - 1
    pawns, hands = [[] for _ in range(players)], [[] for _ in range(players)]
    pawns[0], pawns[half] = [last, "h4"], [gate - 2, "h4"]
    hands[0] = ["AH", "2H", "3H"]
    bench.seat = half
    bench.set_up(pawns, hands, house_rules={**KEEZEN, "pawns": 2})
    bench.page.evaluate(HOLD_MOMENTS)
    assert bench.keys("pair") == [f"{s % players} {s - half}" for s in range(half, players)]
    ours = bench.page.locator(".h11-pair").first
    expect(ours.locator(".h11-progress .h11-in")).to_have_count(2)
    expect(bench.page.locator(".h11-ours")).to_have_attribute("data-at", f"{half}-{gate - 2}")
    expect(bench.page.locator(".h11-allied")).to_have_attribute("data-at", f"0-{last}")
    assert ask(bench, "prompt") == "Your partner Ann is playing"

    bench.play(f"A:{last}")
    assert latest_moment(bench) == ["All home!", f"Ann now plays for {name}"]
    assert ask(bench, "prompt") == f"Ann is playing for {name}"
    expect(ours.locator("[data-seat='0']")).to_contain_text(f"now playing for {name}")
    expect(ours.locator("[data-seat='0'] .h11-helps")).to_be_visible()
    lines = ask(bench, "describe")
    assert f"Ann and {name} are a pair, with 3 of 4 at home." in lines
    assert f"Bob and {NAMES[half + 1]} are a pair, with 0 of 4 at home." in lines
    assert f"Ann is all home and now helps {name}." in lines
    bench.device.check_axe()

    bench.play(f"2:{gate - 2}")
    assert bench.page.evaluate("runner.told(1)") == [f"Ann (for {name}) goes 2 forward."]
    bench.play(f"3:{gate}")
    assert latest_moment(bench) == ["Both home!", f"{name} and Ann"]
    expect(ours.locator(".h11-progress .h11-in")).to_have_count(4)


def test_only_the_seat_opposite_is_taken_as_a_partner(bench):
    pawns = [[3, 8], [], [5], [10], [], []]
    bench.set_up(pawns, [["2H", "2D", "3D"], [], [], [], [], []], house_rules=KEEZEN)
    bench.page.evaluate(HOLD_MOMENTS)
    bench.play("2:3")
    assert latest_moment(bench)[0] == "Splash!"
    bench.play("2:8")
    assert latest_moment(bench) == ["Sorry, partner!", f"{NAMES[3]} starts over"]
    assert f"takes partner {NAMES[3]}'s pawn" in bench.page.evaluate("runner.told(1)[0]")


def test_the_board_follows_keezens_rules(bench):
    bench.set_up([[2, 62], [], [], []], [["4H", "9D"], ["2C"], [], []], house_rules=KEEZEN)
    tap_card(bench.device, "9")
    tap_on(bench.device, "[data-at='0-62']")
    expect(bench.page.locator(".h11-advice")).to_contain_text("no pawn runs past its home")
    bench.set_up([[2], [], [], []], [["4H", "9D"], ["2C"], [], []], house_rules=KEEZEN)
    tap_card(bench.device, "4")
    expect(bench.page.locator("[data-spot='0-2']")).to_be_attached()
    expect(bench.page.locator(".h11-lap")).to_have_count(0)
    tap_on(bench.device, "[data-spot='0-2']")
    assert bench.accept() == "4:2"
    expect(bench.page.locator(".h11-lap")).to_have_count(0)
    assert "field 62, 2 from home" in " ".join(ask(bench, "describe"))


def test_a_host_of_eight_in_pairs_stays_within_the_first_load(room):
    host = room.phone(size=(360, 640), language="de")
    host.page.add_init_script(NO_PREFETCH)
    host.host("heartbeat11", "Jürgen")
    host.do("preset-keezen")
    for _ in range(7):
        host.add_bot()
    host.start()
    host.page.wait_for_load_state("networkidle")
    expect(host.page.locator(".h11-pair")).to_have_count(4)
    assert sum(size for _, size in host.page.evaluate(RECEIVED)) <= FIRST_LOAD


def test_three_pairs_stand_on_the_podium(seeded):
    table = Table(seeded, "heartbeat11", NAMES[:6], **KEEZEN | {"pawns": 2, "quick_start": True})
    winners = table.play_out()["winners"]
    phone, tv = seeded.phone(size=(360, 640)), seeded.tv(table.code)
    table.give_seat(winners[0], phone)
    phone.open(f"#/{table.code}")
    for device in (phone, tv):
        steps = device.page.locator(".p-podium > li")
        expect(steps).to_have_count(3)
        pairs = [step.locator("bdi").all_inner_texts() for step in steps.all()]
        assert pairs[0] == [NAMES[seat] for seat in winners]
        assert sorted(pairs) == sorted([NAMES[seat], NAMES[seat + 3]] for seat in range(3))
        device.shot(f"heartbeat11-three-pairs-{device is tv}")
        assert device.page.evaluate(CUT_OFF, device is tv) == []
        assert device.page.evaluate(OVERHANGING) == 0
    assert_tv_legible(tv)


def test_eight_who_play_alone_fit_a_tvs_ending(seeded):
    table = Table(seeded, "heartbeat11", NAMES, pawns=2, quick_start=True, shortcut="any")
    table.play_out()
    tv = seeded.tv(table.code, language="de")
    expect(tv.page.locator(".p-standing")).to_have_count(8)
    expect(tv.page.locator(".p-awards > li")).to_have_count(len(table.awards()))
    tv.shot("heartbeat11-eight-alone")
    assert tv.page.evaluate(CUT_OFF, True) == []
    assert tv.page.evaluate(OVERHANGING) == 0
    assert_tv_legible(tv)
