"""Choosing and watching single moves."""

import pytest
from playwright.sync_api import expect

import parlour
from parlour._games.heartbeat11.definition import DEFINITION
from tests.browser.heartbeat11_bench import Bench
from tests.browser.heartbeat11_driver import (
    check_pawns,
    key_move,
    shown_pawns,
    tap_card,
    tap_move,
    tap_on,
)

#: Notes each pawn's animation: the number of its poses, and the pawn's place.
RECORD = """() => {
  window.walks = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    if (this.matches(".h11-pawn")) walks.push([this.dataset.at, frames.transform.length]);
    if (this.matches(".h11-card")) walks.push("dealt");
    return animate.call(this, frames, timing);
  };
}"""

#: Notes each moment, and keeps its effects on the board from ever ending.
HOLD_MOMENTS = """() => {
  window.moments = [];
  runner.stage.moment = ({title, detail, sound}) => moments.push([title, detail, sound]);
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    const animation = animate.call(this, frames, timing);
    if (this.matches(".h11-effects *")) animation.pause();
    return animation;
  };
}"""


@pytest.fixture
def bench(room):
    return Bench(room.phone(size=(360, 640)))


def test_a_card_shows_each_landing_and_whom_it_takes(bench):
    bench.set_up([[3, 20, 61], [8]], [["5H", "2D"], ["2C"]])
    tap_card(bench.device, "5")
    assert bench.keys("spot") == ["0-3", "0-20", "0-61"]
    expect(bench.page.locator("[data-spot='0-3'] ~ .h11-cross")).to_have_count(1)
    expect(bench.page.locator(".h11-cross")).to_have_count(1)
    expect(bench.page.locator("[data-choice='0-3']")).to_have_accessible_name(
        "a: From field 3, 5 forward to field 8. Takes Bob's pawn."
    )
    tap_on(bench.device, "[data-spot='0-61']")
    assert bench.accept() == "5:61"


def test_a_move_shows_before_the_answer_and_rolls_back_if_refused(bench):
    bench.set_up([[3], [8]], [["5H", "2D"], ["2C"]])
    tap_move(bench.device, "5:3", bench.view)
    assert {"0-8", "1-raft"} <= set(shown_pawns(bench.device))
    assert "1-8" not in shown_pawns(bench.device)
    assert bench.keys("rank") == ["2"]
    bench.refuse()
    check_pawns(bench.device, bench.view)
    assert bench.keys("rank") == ["5", "2"]
    tap_move(bench.device, "2:3", bench.view)
    assert bench.accept() == "2:3"


def test_a_seven_offers_what_can_be_completed_and_half_can_be_cancelled(bench):
    # Blue's start stops the pawn on 29 after two steps.
    bench.set_up([[10, 29], [32]], [["7H"], ["2C"]])
    tap_card(bench.device, "7")
    tap_on(bench.device, "[data-pawn='0-29']")
    assert bench.keys() == ["steps-1", "steps-2"]
    tap_on(bench.device, "[data-at='0-10']")
    assert bench.keys() == ["steps-5", "steps-6"]
    tap_on(bench.device, "[data-spot='steps-6']")
    assert "0-16" in shown_pawns(bench.device)
    bench.page.get_by_role("button", name="Undo these steps").tap()
    check_pawns(bench.device, bench.view)
    assert bench.sent() is None
    tap_on(bench.device, "[data-spot='steps-5']")
    tap_on(bench.device, "[data-spot='0-29']")
    bench.accept()
    assert bench.view["pawns"][0] == [15, 31]
    check_pawns(bench.device, bench.view)


def test_half_a_seven_gives_way_to_a_move_made_elsewhere(bench):
    bench.set_up([[10, 20], [12]], [["7H", "3D"], ["2C"]])
    tap_card(bench.device, "7")
    tap_on(bench.device, "[data-pawn='0-10']")
    tap_on(bench.device, "[data-spot='steps-2']")
    assert "1-12" not in shown_pawns(bench.device)
    bench.play("3:20")
    check_pawns(bench.device, bench.view)
    assert bench.keys() == []


def test_a_seven_is_finished_with_the_partners_pawn(bench):
    pawns = [[62, "h2", "h3", "h4"], [20], [40], []]
    bench.set_up(pawns, [["7H"], ["2C"], [], []], house_rules={"teams": True})
    tap_move(bench.device, "7:62+2,40+5", bench.view)
    bench.accept()
    assert bench.view["pawns"][2] == [45]


def test_a_jack_is_two_taps_on_unprotected_pawns(bench):
    bench.set_up([[5, 9], [32, 40]], [["JH"], ["2C"]])
    tap_card(bench.device, "J")
    assert bench.keys("pawn") == ["0-5", "0-9", "1-40"]
    tap_on(bench.device, "[data-pawn='0-9']")
    assert bench.keys("pawn") == ["1-40"]
    tap_on(bench.device, "[data-pawn='1-40']")
    assert bench.accept() == "J:9x40"
    check_pawns(bench.device, bench.view)


def test_a_card_says_why_not_and_a_fold_is_one_tap(bench):
    bench.set_up([[30], [32, 31]], [["5H", "9D"], ["2C"]], owing=[31])
    expect(bench.page.locator("[data-at='1-32'] .h11-shield")).to_be_visible()
    expect(bench.page.locator("[data-at='1-31'] .h11-lap")).to_be_visible()
    expect(bench.page.locator(".h11-shield, .h11-lap")).to_have_count(2)
    tap_card(bench.device, "5")
    expect(bench.page.locator(".h11-advice")).to_have_text(
        "Bob's pawn on its start field blocks the way."
    )
    bench.page.locator(".h11-fold").tap()
    assert bench.accept() == "fold"
    expect(bench.page.locator(".h11-pile")).to_have_attribute("data-cards", "5H 9D")
    bench.play("2:32")


def test_pawns_walk_field_by_field_once_on_every_screen(room):
    own, watching = Bench(room.phone(motion=True)), Bench(room.phone(motion=True), seat=None)
    for bench in (own, watching):
        bench.set_up([[3], [8]], [["5H"], []])
        bench.page.evaluate(RECORD)
    tap_move(own.device, "5:3", own.view)
    watching.play(own.accept())
    # A pose on each of six fields and in each hop between; then the victim's flight.
    walks = [["0-8", 11], ["1-raft", 9]]
    assert watching.page.evaluate("walks") == walks
    assert own.page.evaluate("walks") == walks + ["dealt"] * 4


def test_nothing_moves_with_reduced_motion(bench):
    bench.set_up([[3], [8]], [["5H"], []])
    bench.page.evaluate(RECORD)
    bench.page.evaluate(HOLD_MOMENTS)
    bench.play("5:3")
    bench.page.wait_for_function("() => moments.length")
    assert bench.page.evaluate("walks") == []
    expect(bench.page.locator(".h11-effects > *")).to_have_count(0)


@pytest.mark.parametrize(
    ("move", "moment", "comment"),
    [
        ("5:3", ["Splash!", "Bob starts over", "capture"], "Ann sends Bob back to the start!"),
        ("J:3x8", ["Switch!", "Ann and Bob", "swap"], "Ann trades places with Bob!"),
        ("5:61", ["Home!", "Ann: 1 of 4", "home"], "Ann gets a pawn home!"),
    ],
)
def test_a_big_moment_has_a_beat_that_nobody_waits_for(room, move, moment, comment):
    bench = Bench(room.phone(size=(960, 540), motion=True), seat=None, tv=True)
    bench.set_up([[3, 61], [8]], [["5H", "JD"], ["2C"]])
    bench.page.evaluate(HOLD_MOMENTS)
    bench.play(move)
    expect(bench.page.locator(".h11-effects > *").first).to_be_attached()
    bench.page.wait_for_function("() => moments.length")
    assert bench.page.evaluate("moments") == [moment]
    assert comment in bench.page.evaluate("runner.told(1, game.module.comment)[0]")


def test_half_a_seven_has_its_moment_only_once_it_is_played(bench):
    bench.set_up([[10, 20], [12]], [["7H"], ["2C"]])
    bench.page.evaluate(HOLD_MOMENTS)
    tap_card(bench.device, "7")
    tap_on(bench.device, "[data-pawn='0-10']")
    tap_on(bench.device, "[data-spot='steps-2']")
    assert bench.page.evaluate("moments") == []
    tap_on(bench.device, "[data-pawn='0-20']")
    bench.accept()
    bench.page.wait_for_function("() => moments.length")
    assert bench.page.evaluate("moments") == [["Splash!", "Bob starts over", "capture"]]


def test_a_seven_with_one_pawn_out_is_not_split(bench):
    advice = expect(bench.page.locator(".h11-advice"))
    bench.set_up([[10], [40]], [["7H", "2D"], ["2C"]])
    tap_card(bench.device, "7")
    advice.to_have_text("A 7 needs two pawns in play, and you have only one.")
    bench.set_up([[10], [40]], [["7H"], ["2C"]], house_rules={"seven": "one_or_two"})
    tap_card(bench.device, "7")
    advice.to_have_text("Tap the pawn, or where it lands.")
    tap_on(bench.device, "[data-pawn='0-10']")
    assert bench.sent() == "7:10"


def test_a_player_who_is_home_is_told_of_the_partners_pawns(bench):
    advice = expect(bench.page.locator(".h11-advice"))
    bench.names = ["Ann", "Bob", "Cas", "Dee"]
    pawns = [[63, "h2", "h3", "h4"], [20], [], []]
    bench.set_up(pawns, [["AH", "5D"], ["2C"], [], []], house_rules={"teams": True})
    bench.play("A:63")
    advice.to_contain_text("From now on you move Cas's pawns.")
    bench.play("2:20")
    advice.to_contain_text("You now move Cas's pawns")
    assert "Cas's pawns" in bench.page.evaluate("game.module.prompt(runner.scene, game.t)")
    tap_card(bench.device, "5")
    advice.to_contain_text("Cas has no pawn in play.")
    tap_on(bench.device, "[data-at='0-h2']")
    advice.to_have_text("Your pawns are all home. You now move Cas's.")


def test_a_folded_hand_is_there_for_a_screen_that_never_saw_the_fold(bench):
    bench.set_up([[], [40]], [["5H", "9D"], ["2C"]])
    bench.game.play(0, "fold")
    bench.push([])
    expect(bench.page.locator("[data-seat='0'] .h11-folded b")).to_have_text(["5", "9"])
    expect(bench.page.locator(".h11-pile")).to_have_attribute("data-cards", "5H 9D")


def test_a_suggested_seven_is_pointed_out_at_every_step(bench):
    bench.set_up([[10, 20, 25], [40]], [["3D", "7H"], ["2C"]])
    move = next(move for move in bench.view["legal_moves"] if "20+3" in move and "25+4" in move)
    bench.push([], suggested=move)
    for _ in range(4):
        bench.page.locator(".h11-suggested").tap()
    assert bench.sent() == move


def test_a_replay_shows_every_hand(bench):
    bench.seat = None
    bench.set_up([[10], [40]], [["3D", "7H"], ["QC"]])
    expect(bench.page.locator(".h11-holds b")).to_have_count(0)
    bench.push([], view=DEFINITION.coach.open_screen(bench.game, None))
    expect(bench.page.locator(".h11-holds b")).to_have_text(["3", "7", "Q"])


def test_escape_steps_back_and_the_focus_follows(bench):
    bench.set_up([[10, 20], [40]], [["3D", "7H"], ["2C"]])
    bench.page.locator("[data-rank='7']").focus()
    for key in ("Enter", "Enter", "Enter"):
        bench.page.keyboard.press(key)
    assert "0-11" in shown_pawns(bench.device)
    for key in ("Escape", "Escape", "Escape"):
        bench.page.keyboard.press(key)
    expect(bench.page.locator("[data-rank='7']")).to_be_focused()
    check_pawns(bench.device, bench.view)
    key_move(bench.device, "3:20", bench.view)
    assert bench.sent() == "3:20"


def test_the_board_has_a_text_form(bench):
    bench.set_up([[0, 62, "h4"], [40]], [["3D", "KH"], ["2C"]], owing=[62])
    lines = bench.page.evaluate("game.module.describe(runner.scene, game.t)")
    assert lines[:2] == ["Your turn", "Your cards: 3, King."]
    assert lines[3:] == [
        "Ann (heart, start on field 0): 2 cards. Pawns: field 0, protected on its start;"
        " field 62, owing a lap; home slot 4; 1 waiting.",
        "Bob (ball, start on field 32): 1 card. Pawns: field 40, 56 from home; 3 waiting.",
    ]


@pytest.mark.parametrize("players", [3, 5, 6, 7])
def test_the_smallest_fields_can_be_hit(bench, players):
    game = parlour.new_game("heartbeat11", players=players, seed=players, quick_start=True)
    bot = parlour.bot("random", seed=1)
    bench.game, bench.seat = game, players - 1
    tapped = 0
    while tapped < 8:
        [seat] = game.to_move()
        move = bot.choose(game.view(seat))
        if seat == bench.seat and sum(map(len, game.view(seat)["pawns"])) > players:
            bench.push([])
            expected = game.copy()
            expected.play(seat, move)
            tap_move(bench.device, move, bench.view)
            check_pawns(bench.device, expected.view(seat))
            bench.accept()
            assert game.position() == expected.position()
            tapped += 1
        else:
            game.play(seat, move)
