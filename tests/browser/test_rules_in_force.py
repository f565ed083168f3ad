"""The rules page, the cards' help and the lessons, as somebody at a table comes across them."""

import pytest
from playwright.sync_api import expect

from tests.browser.heartbeat11_bench import Bench
from tests.browser.heartbeat11_driver import tap_card
from tests.browser.legibility import assert_tv_legible
from tests.browser.shell_tour import lesson_steps

PHONE = (360, 640)


def keezen_table(room, bots, **phone):
    """Ann hosts, and Bob is her guest."""
    ann, bob = room.phone(), room.phone(PHONE, **phone)
    code = ann.host("heartbeat11")
    ann.do("preset-keezen")
    bob.join(code, "Bob")
    for _ in range(bots):
        ann.add_bot()
    return ann, bob


def test_a_guest_reads_the_rules_in_force_and_they_follow_the_host(room):
    ann, bob = keezen_table(room, bots=1)
    bob.shot("rules-lobby-guest")
    bob.do("in-force")
    page = bob.page.locator("dialog .prose")
    name = page.locator(".p-rules-summary h2")
    expect(name).to_have_text("Keezen")
    expect(page.locator("[data-changed]")).to_have_count(6)
    expect(page).to_contain_text("With 3 players a lap is 48 fields")
    expect(page).not_to_contain_text("A 7 needs two of your pawns")
    expect(page.locator(".p-house-rule", has_text="One pawn may walk all seven")).to_be_attached()
    expect(page.locator(".ruling", has_text="Everyone gets to see the cards")).to_be_attached()
    bob.shot("rules-keezen-table")

    ann.add_bot()
    ann.set_rule("pawns", 3)
    expect(name).to_have_text("Keezen, with 1 change")
    expect(page).to_contain_text("The first pair to have all its pawns home, three each, wins.")
    expect(page.locator(".h11-diagram").first.locator("[data-piece]")).to_have_count(12)
    bob.check_fits(down=False)
    bob.check_axe()

    ann.start()
    bob.wait_version(1)
    for way in (["in-force"], ["menu", "rules"]):
        bob.do(*way)
        expect(name).to_have_text("Keezen, with 1 change")
        bob.do("close")


@pytest.mark.parametrize(
    ("language", "looks"), [("nl", {}), ("de", {"dark": True, "display": ["large-text"]})]
)
def test_a_reader_switches_to_a_preset_and_can_share_its_address(room, language, looks):
    reader = room.phone(PHONE, language, **looks)
    reader.open("#/rules/heartbeat11/no-such-preset")
    expect(reader.button("preset-printed")).to_have_attribute("aria-pressed", "true")
    expect(reader.page.locator(".p-house-rules li")).to_have_count(9)
    expect(reader.page.locator(".p-house-rule, .p-rules-summary")).to_have_count(0)

    reader.do("preset-keezen")
    expect(reader.page).to_have_url(f"{room.url}#/rules/heartbeat11/keezen")
    reader.page.reload()
    expect(reader.page.locator(".p-rules-summary h2")).to_have_text("Keezen")
    expect(reader.page.locator("[data-changed]")).to_have_count(7)
    expect(reader.button("learn")).to_have_attribute("href", "#/learn/heartbeat11/keezen")
    reader.check_fits(down=False)
    reader.check_axe()
    reader.shot(f"rules-keezen-{language}", full_page=True)


def test_whoever_has_learnt_a_preset_goes_on_to_play_it(room):
    ann = room.phone(PHONE)
    ann.open("#/learn/heartbeat11/keezen")
    ann.wait_version(1)
    places = []
    for place in lesson_steps(ann):
        places.append(place)
        ann.shot(f"lesson-keezen-{place}")
    assert places[-1] == "6.done"
    expect(ann.page.locator(".p-coach")).to_contain_text("you win together")
    ann.do("finish", "host")
    expect(ann.button("preset-keezen")).to_have_attribute("aria-pressed", "true")


def test_lessons_follow_their_table_and_it_still_calls_the_learner_back(room):
    ann, bob = room.phone(), room.phone(PHONE)
    bob.join(ann.host("strive"), "Bob")
    ann.set_rule("guess", "rank")
    bob.do("learn")
    for version in range(1, 5):
        bob.wait_version(version)
        bob.do("skip")
    coach = bob.page.locator(".p-coach")
    expect(coach).to_contain_text("guess the rank")

    ann.set_rule("guess", "off")
    expect(coach).to_contain_text("lay your card in the gap")
    expect(bob.page.locator("#notice")).to_contain_text("rules have changed")
    ann.start()
    expect(bob.page.locator(".p-summons")).to_be_visible()


def test_a_lesson_goes_on_when_a_fourth_sits_down_and_the_next_is_in_pairs(room):
    ann, bob = keezen_table(room, bots=1)
    bob.do("learn")
    title, steps = bob.page.locator(".p-title"), lesson_steps(bob)
    bob.wait_version(1)
    assert [next(steps), next(steps)] == ["0.0", "0.1"]
    expect(title).to_have_text("Lesson 1 of 6")

    ann.add_bot()
    expect(title).to_have_text("Lesson 1 of 7")
    rest = list(steps)
    assert (rest[0], rest[-1]) == ("0.2", "6.done")
    expect(bob.page.locator(".p-coach")).to_contain_text("you win together")
    expect(bob.page.locator("[data-start]")).to_have_count(4)
    bob.shot("lesson-became-pairs")


@pytest.mark.parametrize(("pairs", "lessons"), [(True, 7), (False, 6)])
def test_a_hall_explains_the_game_of_its_rounds(room, pairs, lessons):
    opened = room.http.post("/api/_client/tournaments", json={"game": "heartbeat11"}).json()
    path, headers = (
        f"/api/_client/tables/{opened['code']}",
        {"Authorization": f"Bearer {opened['token']}"},
    )
    for route, change in [("actions", {"preset": "keezen"}), ("tournament", {"pairs": pairs})]:
        json = {"do": "configure", **change}
        room.http.post(f"{path}/{route}", json=json, headers=headers).raise_for_status()
    bob = room.phone(PHONE)
    bob.join(opened["code"], "Bob")
    bob.do("menu")
    bob.page.locator("dialog [data-do=rules]").click()
    page = bob.page.locator("dialog .prose")
    expect(page.locator(".p-rules-summary h2")).to_have_text("Keezen")
    expect(page).to_contain_text("With 4 players a lap is 64 fields")
    expect(page.get_by_role("heading", name="Playing in pairs")).to_have_count(int(pairs))
    bob.do("close", "learn")
    expect(bob.page.locator(".p-title")).to_have_text(f"Lesson 1 of {lessons}")


def test_lessons_for_a_table_that_is_gone_have_the_printed_rules(room):
    ann = room.phone(PHONE)
    ann.open("#/learn/heartbeat11/ZZZZ")
    expect(ann.page.locator(".p-title")).to_have_text("Lesson 1 of 3")
    ann.wait_version(1)


def test_a_replay_has_the_rules_that_it_was_played_by(room):
    ann, bob = room.phone(PHONE), room.phone()
    code = ann.host("strive")
    bob.join(code, "Bob")
    ann.do("preset-quick")
    ann.start()
    ann.do("menu", "resign", "confirm")
    ann.page.locator(".play[data-over=true]").wait_for()
    ann.open(f"#/replay/{code}")
    ann.page.locator(".play[data-move='0']").wait_for()
    ann.check_fits()
    ann.shot("rules-replay-bar")
    ann.do("rules")
    expect(ann.page.locator(".p-rules-summary h2")).to_have_text("Quick")
    expect(ann.page.locator(".prose")).to_contain_text("Your fourth point wins")
    ann.shot("rules-replay")


def test_the_cards_help_follows_the_house_rules_and_whose_pawns_are_played(room):
    bench = Bench(room.phone(PHONE))
    own, trade, home = {"jack": "own"}, {"start_trade": True}, ["h1", "h2", "h3", "h4"]
    for house_rules, pawns, card, expected in [
        ({}, [5], "JS", "Switches two pawns."),
        (trade, [5], "JS", "Switches two pawns. Yours may be on its start."),
        (own, [5], "JS", "Switches one of your pawns with another colour."),
        ({}, [5], "7S", "Shares 7 steps between two pawns."),
        (
            {"seven": "one_or_two"},
            [5],
            "7S",
            "Goes 7 forward, with one pawn or shared between two.",
        ),
        (
            own | trade | {"teams": True},
            home,
            "JS",
            "Switches your partner's pawn with another colour. Your partner's may be on its start.",
        ),
    ]:
        hands = [[card], ["2H"], [], []]
        bench.set_up([pawns, [20], [40], []], hands, to_move=1, house_rules=house_rules)
        tap_card(bench.device, card[:-1])
        expect(bench.page.locator(".h11-advice")).to_have_text(expected)
        bench.device.shot("card-help")
        bench.page.keyboard.press("Escape")


def test_the_rules_can_be_read_on_the_tv_of_a_table_for_eight(room):
    ann, _ = keezen_table(room, bots=6)
    tv = room.tv(ann.code)
    tv.page.mouse.move(900, 500)
    tv.do("menu", "rules")
    expect(tv.page.locator("dialog .prose")).to_contain_text("With 8 players a lap is 128 fields")
    tv.shot("rules-tv")
    assert_tv_legible(tv)
