"""Learning from one's mistakes: the summary, and each costly move tried again on the board."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser import heartbeat11_driver, progress_steps
from tests.browser import review_steps as steps
from tests.browser.review_steps import drawn, expect_phase
from tests.browser.seeded_room import seeded_room
from tests.browser.shell_tables import act, play_out, stored_tokens
from tests.browser.test_hints_in_sight import look_away
from tests.browser.text_fit import misfits
from tests.replays.played import played, sample

SHORT = {"strive": {"target": 3}, "heartbeat11": {"pawns": 2, "quick_start": True}}
#: It plays at random in these games.
SEAT = 1


def places_of(sketch):
    """Where a judge's sketch has to be on the board."""
    if "cells" in sketch:
        return set(sketch["cells"])
    ends = [part["to"] for part in sketch["parts"]] + [pawn["place"] for pawn in sketch["pawns"]]
    return {None if place is None else str(place) for place in ends}


def game_with(room, game, kind):
    """A saved game, and a mistake in it for which the coach draws a threat or a chance."""

    def is_drawn(_, mistake):
        return mistake["missed"]["kind"] == kind and places_of(mistake["missed"]["sketch"])

    return mistake_where(room, game, is_drawn)


def mistake_where(room, game, fits, first_seed=0):
    """A saved game, and a mistake in it of which `fits(text, mistake)` is true."""
    for seed in range(first_seed, 30):
        text = played(game, 2, seed, **SHORT[game]).text()
        for mistake in steps.mistakes(room, text, SEAT):
            if fits(text, mistake):
                return text, mistake
    raise AssertionError(f"No game of {game} has such a mistake.")


def at_summary(device, text):
    steps.open_file(device, text)
    steps.open_review(device, SEAT)
    return device


def finished_duel(room):
    """Ann, the host, has left the page. Bob is at the end screen."""
    ann, bob = room.phone((360, 640)), room.phone((360, 640))
    bob.join(ann.host("heartbeat11"), "Bob")
    act(ann, "configure", house_rules=SHORT["heartbeat11"])
    ann.start()
    tokens = [stored_tokens(each)["tokens"][0] for each in (ann, bob)]
    # No page follows the moves, since drawing them all is slow.
    for each in (ann, bob):
        each.page.goto("about:blank")
    play_out(room, ann.code, tokens)
    bob.open(f"#/{ann.code}")
    bob.button("review").wait_for()
    return ann, bob


def inspect(device, name, down=True):
    device.shot(f"review-{name}")
    device.check_fits(down)
    device.check_targets(".rv-page a, .rv-page summary, .rv-panel .button, .p-bar .button")
    assert misfits(device) == []


def check_board_size(device):
    assert device.page.locator(".sv-frame, .h11-board").bounding_box()["height"] > 150


def expect_in_sight(device):
    marks = device.page.locator("[data-sketch], [data-badge]").all()
    assert marks
    for mark in marks:
        expect(mark).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("kind", ["threat", "chance"])
@pytest.mark.parametrize("game", SHORT)
def test_a_mistake_is_tried_again_with_what_was_missed_drawn(room, game, kind):
    text, mistake = game_with(room, game, kind)
    phone = at_summary(room.phone((360, 640)), text)
    page, view = phone.page, mistake["view"]
    steps.open_mistake(phone, mistake)

    expect_phase(phone, "asking")
    assert drawn(phone, "played")
    expect(page.locator("[data-sketch]:not([data-sketch=played])")).to_have_count(0)
    expect(page.locator("[data-suggested], .h11-suggested, .sv-screen.replayed")).to_have_count(0)
    inspect(phone, f"{game}-{kind}-1-asking")

    steps.try_move(phone, mistake["played"], view)
    expect(page.locator(".rv-words h2")).to_have_text("That is what you played in the game.")
    assert not drawn(phone, "best") | drawn(phone, "chance")
    expect(page.locator(".sv-cell, .h11-table[data-state=ready]")).to_have_count(0)
    inspect(phone, f"{game}-{kind}-2-short")

    steps.press(phone, "missed")
    assert drawn(phone, kind) == places_of(mistake["missed"]["sketch"])
    expect_in_sight(phone)
    sentence = page.locator(f"[data-line={kind}]")
    assert re.search(r"column|field|home|waiting", sentence.locator(".sr-only").text_content())
    expect(page.locator("#spoken")).to_contain_text(sentence.text_content())
    inspect(phone, f"{game}-{kind}-3-missed")

    steps.press(phone, "again")
    steps.solve(phone, mistake)
    assert drawn(phone, "best")
    expect(phone.button("next")).to_be_focused()
    inspect(phone, f"{game}-{kind}-4-solved")
    if kind == "threat":
        phone.check_axe()
    page.go_back()
    expect(steps.card(phone, mistake)).to_have_attribute("data-outcome", "helped")


def test_the_risk_of_a_fold_is_drawn_on_the_pawns_that_are_stuck(room):
    def risks_a_fold(_, mistake):
        return mistake["missed"]["reason"]["code"] == "allows_fold"

    text, mistake = mistake_where(room, "heartbeat11", risks_a_fold)
    phone = at_summary(room.phone((320, 568)), text)
    steps.open_mistake(phone, mistake)
    steps.press(phone, "missed")
    expect(phone.page.locator("[data-line=threat]")).to_contain_text("you move are stuck")
    assert drawn(phone, "threat") == places_of(mistake["missed"]["sketch"]) != set()
    expect_in_sight(phone)
    inspect(phone, "fold")


def test_a_game_is_reviewed_from_its_end_screen_through_a_restart(browser, tmp_path):
    with seeded_room(browser, tmp_path, 3) as room:
        ann, bob = finished_duel(room)
        expect(bob.button("review")).to_be_in_viewport(ratio=1)
        bob.shot("review-end")
        seat = bob.seat()
        found = steps.summary(room, steps.saved_game(room, ann.code), seat)
        first, *others = found["play"]["mistakes"]
        page = bob.page

        page.route("**/replay/summary?*", lambda route: route.abort())
        bob.do("review")
        page.locator(".rv-thinking[data-waiting]").wait_for()
        bob.shot("review-waiting")
        room.kill_server()
        page.unroute("**/replay/summary?*")
        room.server.start()
        steps.wait_for_summary(bob)
        expect(page.locator(".rv-who b")).to_have_text("Bob")
        expect(page.locator(".rv-dial")).to_have_text(f"{found['play']['accuracy']}%")
        share = found["split"]["luck_share"]
        expect(page.locator(".rv-shares b")).to_have_text([f"{share}%", f"{100 - share}%"])
        expect(page.locator(".rv-mistake")).to_have_count(1 + len(others))
        expect(bob.button("retry-first")).to_be_in_viewport()
        bob.check_axe()

        bob.do("retry-first")
        steps.wait_for_mistake(bob, first)
        page.reload()
        steps.wait_for_mistake(bob, first)
        steps.solve(bob, first)
        for mistake in others:
            bob.do("next")
            steps.wait_for_mistake(bob, mistake)
            steps.press(bob, "answer")
            expect_phase(bob, "answer")
        bob.do("next")
        expect(page.locator(".rv-closing")).to_have_attribute("data-solved", "1")
        expect(steps.card(bob, first)).to_contain_text("Found by yourself")
        inspect(bob, "closing", down=False)

        bob.do("replay")
        expect(page.locator(".rp-plot .costly")).to_have_count(1 + len(others))
        page.locator("input[type=range]").fill(str(first["number"]))
        expect(page.locator("[data-remark=costly]")).to_contain_text("A costly move for Bob.")
        bob.shot("review-in-replay")
        bob.do("retry")
        steps.wait_for_mistake(bob, first)
        steps.leave_review(bob)
        expect(bob.button("review")).to_be_visible()


def test_a_guest_who_is_back_from_a_practice_game_is_called_to_the_rematch(browser, tmp_path):
    with seeded_room(browser, tmp_path, 3, PARLOUR_BOT_PAUSE="0.05") as room:
        ann, bob = finished_duel(room)
        steps.retry_costliest(bob)
        bob.do("play-on", "bot-level1", "to-review")
        steps.wait_for_summary(bob)
        expect(bob.button("leave")).to_have_text("Back to the table")
        ann.open(f"#/{ann.code}")
        ann.do("rematch")
        expect(bob.button("to-table")).to_have_attribute("href", f"#/{ann.code}")


def test_a_try_that_does_not_reach_the_server_can_be_made_again_by_keyboard(room):
    text, mistake = game_with(room, "heartbeat11", "threat")
    laptop = at_summary(room.phone((1280, 720), touch=False), text)
    page = laptop.page
    steps.card(laptop, mistake).press("Enter")
    steps.wait_for_mistake(laptop, mistake)

    def by_keyboard(device, _, move, view):
        heartbeat11_driver.key_move(device, move, view)

    page.route("**/replay/retry?*", lambda route: route.abort())
    by_keyboard(laptop, None, mistake["better"], mistake["view"])
    expect(page.locator("#notice")).to_contain_text("The server does not answer.")
    page.locator(heartbeat11_driver.READY).wait_for()
    heartbeat11_driver.check_pawns(laptop, mistake["view"])
    page.unroute("**/replay/retry?*")

    steps.solve(laptop, mistake, by_keyboard)
    expect(laptop.button("next")).to_be_focused()
    inspect(laptop, "laptop-solved")
    laptop.do("describe")
    expect(page.locator("dialog[open]")).to_contain_text("That is the best move.")
    expect(page.locator("dialog[open]")).not_to_contain_text("is playing")


@pytest.mark.parametrize(
    ("game", "size", "language", "display"),
    [
        ("strive", (640, 360), "nl", []),
        ("strive", (320, 568), "de", ["large-text"]),
        ("heartbeat11", (320, 568), "de", ["large-text", "high-contrast"]),
        ("strive", (1920, 1080), "de", []),
    ],
)
def test_a_review_fits_any_screen(room, game, size, language, display):
    text, mistake = game_with(room, game, "threat")
    device = room.phone(size, language, dark=language == "nl", display=display)
    name = f"{game}-{size[0]}"
    at_summary(device, text).do("sum")
    inspect(device, f"{name}-summary", down=False)
    steps.open_mistake(device, mistake)
    check_board_size(device)
    inspect(device, f"{name}-asking")
    steps.press(device, "answer")
    assert drawn(device, "threat") == places_of(mistake["missed"]["sketch"])
    expect_in_sight(device)
    check_board_size(device)
    inspect(device, f"{name}-answer")


def test_a_partner_among_eight_sees_their_own_hand_and_plays_on(room):
    text = played("heartbeat11", 8, 2, teams=True, **SHORT["heartbeat11"]).text()
    mistake = steps.mistakes(room, text, SEAT)[0]
    phone = room.phone((320, 568))
    page = phone.page
    steps.open_file(phone, text)
    phone.do("review", f"seat-{SEAT}")
    steps.open_mistake(phone, mistake)
    hand = page.locator(".h11-hand .h11-card")
    expect(hand).to_have_count(len(mistake["view"]["hand"]))
    expect(page.locator(".h11-open")).to_have_count(0)
    check_board_size(phone)
    steps.press(phone, "answer")
    expect_in_sight(phone)
    inspect(phone, "eight")

    phone.do("play-on")
    expect(phone.button(f"seat-{SEAT}")).to_have_attribute("aria-pressed", "true")
    phone.do("bot-level1")
    page.locator(".play[data-turn=yours][data-busy=false]").wait_for()
    assert phone.seat() == SEAT
    heartbeat11_driver.check_pawns(phone, mistake["view"])


def test_a_practice_game_leads_back_to_its_review_after_another_has_taken_its_place(room):
    text, mistake = game_with(room, "heartbeat11", "threat")
    ann = at_summary(room.phone((320, 568), "de"), text)
    page = ann.page
    steps.open_mistake(ann, mistake)
    steps.solve(ann, mistake)
    ann.do("play-on", "bot-level1")
    page.locator(".play[data-turn=yours][data-busy=false]").wait_for()
    code = page.url.partition("#/")[2]

    def go_back(name):
        expect(ann.button("to-review")).to_be_in_viewport(ratio=1)
        inspect(ann, name)
        ann.do("to-review")
        expect(steps.card(ann, mistake)).to_have_attribute("data-outcome", "found")

    go_back("practice")
    # A call back to the practice game would lie over the bar, whose buttons this needs.
    at_summary(ann, replace(played("strive"), moves=[], resigned=0, scores=[0, 0]).text())
    ann.open(f"#/{code}")
    page.locator(".play[data-turn=yours]").wait_for()
    page.reload()
    progress_steps.resign(ann)
    # Beside the way back, "Learn from your mistakes" would read as the same button.
    expect(ann.button("review")).to_have_text("Lerne aus dieser Partie")
    go_back("practice-end")

    bob = room.phone()
    bob.join(code, "Bob")
    expect(bob.page.locator("[data-request=practice]")).to_be_visible()
    bob.page.wait_for_load_state("networkidle")
    expect(bob.button("to-review")).to_have_count(0)


def test_a_practice_game_that_is_ended_from_the_menu_still_leads_back(room):
    text, mistake = game_with(room, "heartbeat11", "threat")
    ann = at_summary(room.phone((320, 568), "de", display=["large-text"]), text)
    steps.open_mistake(ann, mistake)
    steps.press(ann, "answer")
    ann.do("play-on", "bot-level1")
    ann.button("to-review").wait_for()
    ann.do("menu", "abandon", "confirm")
    ann.button("start").wait_for()
    expect(ann.button("to-review")).to_be_in_viewport(ratio=1)
    inspect(ann, "practice-ended", down=False)
    ann.do("to-review")
    expect(steps.card(ann, mistake)).to_have_attribute("data-outcome", "shown")


def test_the_home_page_tells_a_practice_game_from_one_that_waits(room):
    text, mistake = game_with(room, "heartbeat11", "threat")
    ann = at_summary(room.phone(), text)
    steps.open_mistake(ann, mistake)
    steps.press(ann, "answer")
    ann.do("play-on", "bot-level1")
    ann.page.locator(".play[data-turn=yours]").wait_for()
    ann.code = ann.page.url.partition("#/")[2]
    ann.open("#/")
    listed = ann.page.locator(".p-resume a")
    expect(listed.locator("b")).to_have_text("Practice: Heartbeat11")
    expect(listed.locator(".p-status")).to_have_text("Your turn")
    expect(ann.page.locator(".p-my-turn")).to_have_count(0)
    inspect(ann, "home-practice", down=False)

    room.phone().join(ann.code, "Bob")
    *_, bob = people = room.http.get(f"/api/_client/tables/{ann.code}").json()["people"]
    bot = next(each for each in people if each["bot"])
    act(ann, "hand_over", owner=bot["id"], person=bob["id"])
    ann.page.reload()
    expect(ann.page.locator(".p-my-turn b")).to_have_text("Practice: Heartbeat11")


def test_a_double_tap_neither_skips_a_mistake_nor_gives_the_answer_away(room):
    text, _ = game_with(room, "heartbeat11", "threat")
    first, second, *_ = steps.mistakes(room, text, SEAT)
    phone = at_summary(room.phone(), text)
    phone.double_tap(phone.button("retry-first"), lambda: steps.wait_for_mistake(phone, first))
    expect(phone.page.locator(".h11-card[aria-pressed=true]")).to_have_count(0)
    phone.double_tap(phone.button("missed"), lambda: expect_phase(phone, "hinted"))
    expect_phase(phone, "hinted")
    steps.press(phone, "again")
    phone.double_tap(phone.button("next"), lambda: steps.wait_for_mistake(phone, second))
    phone.page.go_back()
    steps.wait_for_mistake(phone, first)


def test_a_good_guess_leaves_the_rest_of_the_turn_to_be_found(room):
    def guesses_that_go_on():
        for seed in range(30):
            text = played("strive", 2, seed, **SHORT["strive"]).text()
            for mistake in steps.mistakes(room, text, SEAT):
                for guess in (each["move"] for each in mistake["view"]["guesses"]):
                    if (judged := steps.judged(room, text, mistake, guess))["goes_on"]:
                        yield text, mistake, guess, judged["view"]

    text, mistake, guess, view = next(guesses_that_go_on())
    moves = view["legal_moves"]
    best = next(move for move in moves if steps.judged(room, text, mistake, guess, move)["solved"])
    phone = at_summary(room.phone(), text)
    steps.open_mistake(phone, mistake)
    steps.try_move(phone, guess, mistake["view"])
    expect(phone.page.locator(".rv-words h2")).to_contain_text("Now finish your turn.")
    inspect(phone, "goes-on")
    steps.try_move(phone, best, view)
    expect_phase(phone, "solved")


def test_a_card_that_scores_lies_face_up_under_one_sign(room):
    def scores(_, mistake):
        return mistake["missed"]["reason"]["code"] in ("missed_point", "missed_win")

    text, mistake = mistake_where(room, "strive", scores, first_seed=3)
    phone = at_summary(room.phone(), text)
    steps.open_mistake(phone, mistake)
    steps.solve(phone, mistake)
    (cell,) = drawn(phone, "best")
    marks = phone.page.locator(f'[data-sketch][data-to="{cell}"]')
    expect(marks).to_have_count(1)
    expect(marks.locator(".sv-picture")).to_have_count(0)
    phone.shot("review-scored")


def test_a_good_guess_that_misses_is_called_bad_luck(room):
    def misses(text, mistake):
        if not mistake["better"].startswith("guess"):
            return False
        judged = steps.judged(room, text, mistake, mistake["better"])
        return judged["solved"] and not judged["events"][0]["params"]["right"]

    text, mistake = mistake_where(room, "strive", misses)
    phone = at_summary(room.phone((320, 568), display=["large-text"]), text)
    steps.open_mistake(phone, mistake)
    steps.solve(phone, mistake)
    expect(phone.page.locator("[data-line=best]")).to_contain_text("only bad luck")
    assert not drawn(phone, "chance"), "a star would hide the card that was shown"
    phone.shot("review-bad-luck")
    check_board_size(phone)


def test_the_same_card_on_another_pawn_does_not_read_as_the_same_move(room):
    def is_alike(_, mistake):
        offered = {each["move"]: each["parts"] for each in mistake["view"]["moves"]}
        moves = (mistake["played"], mistake["better"])
        ends = [part["to"] for move in moves for part in offered.get(move, [])]
        is_plain = len(ends) == 2 and all(str(end).isdigit() for end in ends)
        return is_plain and {move.split(":")[0] for move in moves} in [{each} for each in "235689"]

    text, mistake = mistake_where(room, "heartbeat11", is_alike, first_seed=5)
    phone = at_summary(room.phone(), text)
    steps.open_mistake(phone, mistake)
    steps.press(phone, "answer")
    expect(phone.page.locator("[data-line=best]")).to_contain_text("the same card, used another")
    expect(phone.page.locator("[data-line=played]")).to_contain_text("forward with the")


def test_a_solo_game_is_reviewed_from_its_end_and_from_the_progress_page(browser, tmp_path):
    with seeded_room(browser, tmp_path, 3) as room:
        ann = room.phone((320, 568))
        progress_steps.open_progress(ann, "strive")
        progress_steps.play_next(ann)
        steps.lay_without_guessing(ann, 4)
        progress_steps.resign(ann)
        expect(ann.button("review")).to_be_in_viewport(ratio=1)
        expect(ann.button("play-next")).to_be_in_viewport(ratio=1)
        ann.shot("review-solo-end")
        ann.page.set_viewport_size({"width": 640, "height": 360})
        assert misfits(ann) == []
        mistake = steps.retry_costliest(ann)
        steps.leave_review(ann)

        ann.do("progress")
        progress_steps.listed_games(ann).locator("[data-do=review]").click()
        expect(steps.card(ann, mistake)).to_have_attribute("data-outcome", "found")
        expect(ann.button("leave")).to_have_text("Done")
        ann.do("leave")
        expect(progress_steps.listed_games(ann)).to_have_count(1)


def test_a_game_without_a_mistake_has_nothing_to_retry(room):
    def is_flawless(text):
        return steps.summary(room, text, SEAT, until="play")["play"]["accuracy"] == 100

    games = (played("heartbeat11", 2, n, ["expert"], **SHORT["heartbeat11"]) for n in range(30))
    phone = at_summary(room.phone(), next(filter(is_flawless, (each.text() for each in games))))
    expect(phone.page.locator(".rv-clean")).to_contain_text("no mistake")
    expect(phone.page.locator(".rv-mistake, [data-do=retry-first]")).to_have_count(0)
    inspect(phone, "flawless", down=False)


def test_a_zoomed_table_goes_to_the_threat(room):
    text, mistake = game_with(room, "strive", "threat")
    phone = at_summary(room.phone((360, 640)), text)
    steps.open_mistake(phone, mistake)
    look_away(phone.page)
    steps.press(phone, "missed")
    expect_in_sight(phone)


def test_a_seat_without_a_move_gets_a_good_word_and_an_unknown_seat_a_choice(room):
    record = replace(played("strive"), moves=[], resigned=0, scores=[0, 0])
    phone = at_summary(room.phone((360, 640)), record.text())
    expect(phone.page.locator(".rv-body")).to_contain_text("nothing that you could have done")
    expect(phone.page.locator(".rv-mistake")).to_have_count(0)
    inspect(phone, "nothing", down=False)

    phone.open("#/replay/opened/review/1/999")
    expect(phone.page).to_have_url(re.compile("/review/1$"))
    phone.open("#/replay/opened/review/7")
    expect(phone.page.locator(".rv-seats a")).to_have_text(["Ann", "Zoë"])
    inspect(phone, "seats")


def test_a_practice_game_that_was_lost_from_the_start_did_not_go_the_losers_way(room):
    record = played("strive", **SHORT["strive"])
    assert record.result()["winners"] == [1 - SEAT]
    phone = at_summary(room.phone(), replace(record, given=len(record.moves) - 1).text())
    expect(phone.page.locator(".rv-luck")).to_have_attribute("data-luck", "0")
    expect(phone.page.locator(".rv-luck")).not_to_contain_text("went your way")


def test_a_game_without_a_coach_has_no_review(room):
    phone = room.phone()
    steps.open_file(phone, sample("heartbeats"))
    expect(phone.button("review")).to_have_count(0)
    phone.open("#/replay/opened/review/0")
    expect(phone.page.locator(".rp-controls")).to_be_visible()
