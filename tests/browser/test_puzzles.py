"""Solving a puzzle: by taps and keys, with misses and help, and when things go wrong."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import heartbeat11_driver
from tests.browser.puzzle_steps import (
    daily,
    expect_phase,
    listed,
    open_puzzle,
    play,
    press,
    set_clock,
    solution,
    solve,
    step,
    tap,
    tile,
    wrong_move,
)
from tests.browser.text_fit import misfits

GOALS = {"strive": "Score {} point", "heartbeat11": "Bring {} pawn"}
LOOKS = {
    "phone": {"size": (360, 640), "motion": True},
    "large-de": {"size": (320, 568), "language": "de", "display": ["large-text", "high-contrast"]},
    "laptop-nl": {"size": (1280, 720), "language": "nl", "dark": True},
}


def longer(room, game):
    """The first puzzle that takes three moves or more, and its solution."""
    lines = ((puzzle, solution(room, game, puzzle)) for puzzle in listed(room, game))
    return next(each for each in lines if len(each[1]) > 2)


@pytest.mark.parametrize("game", GOALS)
def test_a_miss_a_retry_and_a_solve_by_taps(room, game):
    first, second, *_ = listed(room, game)
    ann = room.phone()
    # A daily puzzle leads on, and back, to other places.
    days = ("2027-01-01", "2027-01-02", "2027-01-03")
    day = next(d for d in days if daily(room, game, d)["id"] not in (first["id"], second["id"]))
    set_clock(ann, f"{day}T12:00")
    ann.open()
    ann.do("puzzles")
    ann.page.locator(f"[data-collection={game}] [data-do=next]").click()
    ann.wait_version(1)
    status = ann.page.locator(".pz-status")
    expect(status).to_contain_text(GOALS[game].format(first["goal"]))
    expect(status).to_contain_text(f"0 of {first['goal']}")
    expect(ann.page.locator("#spoken")).to_contain_text(GOALS[game].format(first["goal"]))
    wrong = wrong_move(room, game, first)
    play(ann, game, first, [wrong])
    expect(status).to_contain_text("Good try")
    moves = [wrong]
    while legal := step(room, game, first, moves)["view"]["legal_moves"]:
        play(ann, game, first, legal[:1], after=moves)
        moves.append(legal[0])
    ann.shot(f"puzzle-{game}-over")
    ann.do("describe")
    expect(ann.page.locator("dialog")).to_contain_text("Good try")
    ann.do("close")
    press(ann, "retry")
    solve(ann, game, first)
    expect(status).to_contain_text("Solved!")
    expect(ann.page.locator(".p-board")).not_to_contain_text(re.compile("Wait for|New cards"))
    expect(status).to_contain_text(f"{first['goal']} of {first['goal']}")
    assert ann.page.locator(".p-confetti").count() == 0, "This phone asks for reduced motion."
    ann.do("next")
    expect(ann.page).to_have_url(re.compile(second["id"]))
    expect_phase(ann, "open")
    ann.do("back")
    expect(tile(ann, first)).to_have_attribute("data-mark", "alone")
    expect(tile(ann, second)).to_be_focused()
    assert ann.page.locator(".pz-tile[data-mark]").count() == 1


def test_the_keyboard_alone_solves_one(room):
    puzzle = listed(room, "heartbeat11")[0]
    ann = room.phone((1280, 720), touch=False)
    open_puzzle(ann, "heartbeat11", puzzle)
    solve(ann, "heartbeat11", puzzle, lambda who, _, *move: heartbeat11_driver.key_move(who, *move))
    expect(ann.button("next")).to_be_focused()
    expect(ann.page.locator(".h11-tray")).to_have_css("visibility", "hidden")


def test_good_moves_outlast_a_step_back_a_reload_and_an_outage(room):
    puzzle, moves = longer(room, "strive")
    ann = room.phone()
    open_puzzle(ann, "strive", puzzle)
    play(ann, "strive", puzzle, [moves[0], wrong_move(room, "strive", puzzle, moves[:1])])
    expect(ann.button("undo")).to_be_focused()
    version = ann.version()
    ann.double_tap(ann.button("undo"), lambda: ann.wait_version(version + 1))
    ann.page.reload()
    ann.wait_version(1)
    ann.page.route("**/api/**", lambda route: route.abort())
    ann.do("hint")
    expect(ann.page.locator("#notice")).to_contain_text("does not answer")
    view = step(room, "strive", puzzle, moves[:1])["view"]
    with ann.page.expect_event("requestfailed"):
        tap(ann, "strive", moves[1], view)
    ann.wait_version(1)
    ann.page.unroute("**/api/**")
    play(ann, "strive", puzzle, moves[1:], after=moves[:1])
    expect(ann.page.locator(".pz-status")).to_contain_text("Solved!")


def test_a_hint_marks_a_move_and_the_solve_even_after_a_reload(room):
    puzzle = listed(room, "strive")[0]
    ann = room.phone()
    open_puzzle(ann, "strive", puzzle)
    ann.do("hint")
    hint = step(room, "strive", puzzle)["hint"]
    assert hint.startswith(ann.page.locator("[data-suggested]").get_attribute("data-cell"))
    ann.page.reload()
    ann.wait_version(1)
    solve(ann, "strive", puzzle)
    expect(ann.page.locator(".pz-status")).to_contain_text("Solved, with help")
    ann.do("back")
    expect(tile(ann, puzzle)).to_have_attribute("aria-label", "Puzzle 1: Solved with help")


def test_watching_the_solution_is_no_solve(room):
    puzzle, moves = longer(room, "heartbeat11")
    ann = room.phone()
    open_puzzle(ann, "heartbeat11", puzzle)
    play(ann, "heartbeat11", puzzle, [wrong_move(room, "heartbeat11", puzzle)])
    press(ann, "solution")
    for _ in moves:
        expect(ann.page.locator(".h11-suggested")).to_be_visible()
        press(ann, "shown-move")
    expect_phase(ann, "watched")
    ann.do("back")
    expect(tile(ann, puzzle)).to_have_attribute("aria-label", re.compile(r"^Puzzle \d+$"))
    ann.page.go_back()
    ann.wait_version(1)
    solve(ann, "heartbeat11", puzzle)
    expect(ann.page.locator(".pz-status")).to_contain_text("with help")


def test_a_shared_link_opens_the_puzzle_and_a_wrong_one_says_so(room):
    puzzle = listed(room, "strive")[5]
    ann, bob = room.phone(), room.phone()
    open_puzzle(ann, "strive", puzzle)
    ann.do("share")
    bob.page.goto(ann.page.locator("dialog input").input_value())
    expect(bob.page.locator("h1")).to_have_text(ann.page.locator("h1").inner_text())
    for address in ("strive/nothing", "chess/1", "heartbeats", "strive/..%2F"):
        bob.open(f"#/puzzles/{address}")
        expect(bob.page.locator("h1")).to_contain_text("no such puzzle")
        bob.do("all")
        expect(bob.page.locator(".pz-overview")).to_be_visible()


def test_a_newcomer_from_a_link_is_told_the_task_and_finds_the_rules(room):
    ann = room.phone()
    open_puzzle(ann, "heartbeat11", listed(room, "heartbeat11")[0])
    for name, page in (("learn", "learn"), ("game-rules", "rules")):
        ann.do("rules")
        expect(ann.page.locator("dialog")).to_contain_text("you play all your cards in a row")
        ann.shot("puzzle-rules")
        ann.do(name)
        expect(ann.page).to_have_url(re.compile(f"#/{page}/heartbeat11"))
        expect(ann.page.locator(".pz-panel")).to_have_count(0)
        ann.page.go_back()
        expect_phase(ann, "open")


def test_a_solved_puzzle_says_so_after_a_reload(room):
    puzzle = listed(room, "strive")[0]
    ann = room.phone((360, 640))
    open_puzzle(ann, "strive", puzzle)
    mark = ann.page.locator(".pz-status").get_by_role("img", name="Solved")
    expect(mark).to_have_count(0)
    solve(ann, "strive", puzzle)
    ann.page.reload()
    expect(mark).to_be_visible()
    ann.shot("puzzle-solved-before")


@pytest.mark.parametrize("look", LOOKS)
def test_every_state_is_accessible_and_leaves_the_board_in_place(room, look):
    ann = room.phone(**LOOKS[look])

    def inspect(name, axe=False):
        ann.shot(f"puzzle-{name}-{look}", full_page=name == "overview")
        if axe:
            ann.check_axe()
        ann.check_targets(":is(a, button, summary):not(.p-board *)")
        ann.check_fits(down=name != "overview")
        assert misfits(ann) == []
        return ann.page.evaluate("document.querySelector('.p-board')?.offsetHeight")

    for game in GOALS:
        puzzle = listed(room, game)[0]
        ann.open(f"#/puzzles/{game}/{puzzle['id']}")
        ann.page.locator(f".game-{game}").wait_for()
        ann.wait_version(1)
        heights = {inspect(f"{game}-open")}
        play(ann, game, puzzle, [wrong_move(room, game, puzzle)])
        heights.add(inspect(f"{game}-missed", axe=game == "strive"))
        press(ann, "solution" if game == "strive" else "retry")
        heights.add(inspect(f"{game}-again"))
        solve(ann, game, puzzle)
        expect(ann.page.locator(".p-confetti")).to_have_count(int(look == "phone"))
        heights.add(inspect(f"{game}-solved", axe=game != "strive"))
        assert len(heights) == 1
    ann.do("back")
    ann.page.locator(".pz-overview").wait_for()
    inspect("overview", axe=True)


def test_a_busy_server_costs_no_moves_and_a_refusal_is_translated(room):
    puzzle, moves = longer(room, "strive")
    ann = room.phone(language="nl")
    open_puzzle(ann, "strive", puzzle)
    play(ann, "strive", puzzle, moves[:1])
    busy = {"error": "Too fast.", "code": "too_fast", "params": {"seconds": 1}}
    path = f"**/puzzles/strive/{puzzle['id']}"
    ann.page.route(path, lambda route: route.fulfill(status=429, json=busy), times=1)
    ann.page.reload()
    ann.page.locator(".p-error-page").wait_for()
    ann.page.reload()
    expect(ann.page.locator(".pz-gained")).to_contain_text("1 van")

    # As after an upgrade that dropped this puzzle.
    ann.page.route(path, lambda route: route.continue_(url=f"{route.request.url}0"))
    ann.do("hint")
    expect(ann.page.locator("#notice")).to_contain_text("Dit spel heeft geen puzzel")
