"""Pairs, the rules in force and the game's length, on phones and the TV."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.legibility import assert_tv_legible
from tests.browser.shell_tables import act, seat_strangers
from tests.browser.test_shell_looks import HIDDEN, LONG_NAMES, TARGETS
from tests.browser.text_fit import misfits

SMALL = (360, 640)
OTHERS = ["Cy", "Di", "Ed", "Flo", "Gus", "Hanna"]


def in_force(device):
    return device.page.locator(".p-in-force")


def pairs_on(tv):
    teams = tv.page.locator(".p-team").all()
    return sorted(sorted(team.locator("b").all_inner_texts()) for team in teams)


def test_a_family_of_eight_gets_its_pairs_and_a_shorter_game(room):
    ann, bob = room.phone(SMALL), room.phone(SMALL)
    code = ann.host("heartbeat11")
    bob.join(code, "Bob")
    tv = room.tv(code)
    expect(in_force(bob)).to_have_text(re.compile(r"As printed · about \d+ minutes"))
    ann.do("preset-keezen")
    for device in (ann, bob, tv):
        expect(device.page.locator(".p-no-pairs")).to_contain_text("in pairs by 4, 6, or 8")
    tv.shot("pairs-tv-2")
    seat_strangers(ann, OTHERS[:2])
    expect(bob.page.locator(".p-partner")).to_have_text("You play with Di")
    tv.shot("pairs-tv-4")
    seat_strangers(ann, OTHERS[2:])
    expect(tv.page.locator(".p-team")).to_have_count(4)
    assert pairs_on(tv) == [["Ann", "Cy"], ["Bob", "Di"], ["Ed", "Flo"], ["Gus", "Hanna"]]
    expect(ann.button("preset-keezen")).to_have_attribute("aria-pressed", "true")
    expect(bob.button("pair")).to_have_count(0)
    faces = bob.page.locator(".p-pair .p-avatar")
    expect(faces).to_have_count(8)
    assert len({face.get_attribute("data-colour") for face in faces.all()}) == 8

    ann.page.get_by_label("Choose a partner for Bob").click()
    ann.shot("pairs-host-choosing")
    ann.page.get_by_label("Hanna plays with Bob").click()
    expect(bob.page.locator(".p-partner")).to_have_text("You play with Hanna")
    bob.shot("pairs-guest")
    tv.shot("pairs-tv-8")

    expect(in_force(tv)).to_contain_text(re.compile(r"Keezen\s*about \S+ hour"))
    long = in_force(bob).inner_text()
    ann.button("shorter").scroll_into_view_if_needed()
    ann.shot("pairs-host-long")
    ann.do("shorter")
    for device in (ann, bob, tv):
        expect(in_force(device)).to_contain_text("Keezen, with 1 change")
    assert in_force(bob).inner_text().split("about")[1] != long.split("about")[1]
    expect(bob.page.locator(".p-changes")).to_contain_text("Pawns each: ")

    ann.start()
    expect(tv.page.locator(".p-caption-rules")).to_have_text("Keezenwith 1 change")
    expect(bob.button("in-force")).to_have_text("Keezen +1")
    bob.shot("in-force-phone")
    tv.shot("in-force-tv")
    bob.do("in-force")
    expect(bob.page.locator("dialog")).to_contain_text("Keezen")


def test_the_host_pairs_by_keyboard_and_draws(room):
    ann = room.phone((1280, 720), touch=False)
    ann.host("heartbeat11")
    seat_strangers(ann, ["Bob", "Cy", "Di"])
    ann.do("preset-keezen")
    status = ann.page.locator(".p-partner")
    ann.page.get_by_label("Choose a partner for Ann").press("Enter")
    expect(status).to_have_text("Who plays with Ann?")
    ann.page.keyboard.press("Escape")
    expect(status).to_have_text("You play with Cy")
    ann.page.keyboard.press("Enter")
    ann.page.get_by_label("Di plays with Ann").press("Enter")
    expect(status).to_have_text("You play with Di")
    expect(ann.page.get_by_label("Choose a partner for Di")).to_be_focused()
    ann.shot("pairs-laptop")
    draws = []
    ann.page.on("request", lambda sent: "draw_teams" in (sent.post_data or "") and draws.append(1))
    drawn = lambda: expect(status).to_have_text(re.compile("You play with (Bob|Cy)"))  # noqa: E731
    ann.double_tap(ann.button("draw-pairs"), drawn, mouse=True)
    ann.set_rule("pawns", 2)
    assert len(draws) == 1


def test_without_pairs_sticks_and_pairs_for_five_have_a_way_out(room):
    ann = room.phone(SMALL)
    ann.host("heartbeat11")
    seat_strangers(ann, ["Bob", "Cy"])
    ann.do("preset-keezen")
    expect(in_force(ann)).to_contain_text("Keezen · ")
    ann.set_rule("teams", False)
    ann.set_rule("pawns", 2)
    expect(in_force(ann)).to_contain_text("Keezen, with 2 changes")
    seat_strangers(ann, ["Di", "Ed"])
    ann.set_rule("teams", True)
    expect(ann.page.locator("#obstacle")).to_have_text("Pairs need 4, 6 or 8 players, not 5.")
    ann.shot("pairs-stuck")
    ann.do("no-pairs")
    expect(ann.button("start")).to_be_enabled()
    expect(in_force(ann)).to_contain_text("Keezen, with 1 change")


def test_a_preset_that_switches_pairs_off_says_so_and_gives_the_same_ones_back(room):
    ann, bob = room.phone(SMALL), room.phone((320, 568), language="nl", display=["large-text"])
    bob.join(ann.host("heartbeat11"), "Bob")
    seat_strangers(ann, ["Oma Wilhelmina", "Di"])
    ann.do("preset-keezen")
    ann.page.get_by_label("Choose a partner for Bob").click()
    ann.page.get_by_label("Oma Wilhelmina plays with Bob").click()
    partner, lost = bob.page.locator(".p-partner"), ann.page.locator(".p-lost-pairs")
    expect(partner).to_have_text("Je speelt samen met Oma Wilhelmina")
    assert partner.evaluate("line => line.scrollWidth <= line.clientWidth")
    expect(lost).to_have_count(0)

    ann.do("preset-quick")
    expect(lost).to_contain_text("Pairs are off")
    expect(partner).to_have_count(0)
    ann.shot("pairs-lost")
    ann.do("keep-pairs")
    expect(partner).to_have_text("Je speelt samen met Oma Wilhelmina")
    expect(in_force(ann)).to_contain_text("Quick, with 1 change")
    expect(lost).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "rules", "name", "short"),
    [
        ("strive", {"target": 4}, "Quick", "Quick"),
        ("heartbeats", {"rounds": 1, "spice": False}, "As printed, with 1 change", "As printed +1"),
    ],
)
def test_the_other_games_name_their_rules_too(room, game, rules, name, short):
    ann, bob = room.phone(SMALL), room.phone(SMALL)
    bob.join(ann.host(game), "Bob")
    tv = room.tv(ann.code)
    act(ann, "configure", house_rules=rules)
    for device, kind in [(bob, "phone"), (tv, "tv")]:
        expect(in_force(device)).to_contain_text(name)
        device.shot(f"in-force-lobby-{game}-{kind}")
    ann.start()
    expect(bob.button("in-force")).to_have_text(short)
    bob.shot(f"in-force-{game}")
    bob.check_targets(".p-bar button")
    if game == "strive":
        ann.do("menu", "resign", "confirm")
        expect(bob.page.locator("#verdict")).to_be_visible()
        expect(bob.button("in-force")).to_have_count(0)


def test_eight_long_names_in_pairs_fit_a_small_phone_and_the_tv(room):
    ann = room.phone(SMALL, language="de", dark=True, display=["large-text"])
    tv = room.tv(ann.host("heartbeat11", LONG_NAMES[0]), language="de")
    act(ann, "configure", preset="keezen", house_rules={"home": "lap", "jack": "any"})
    free = re.findall(r"\w+", " ".join(LONG_NAMES))
    for count, names in [(7, LONG_NAMES[1:7]), (8, LONG_NAMES[7:10])]:
        seat_strangers(ann, names)
        expect(tv.page.locator("[data-person]")).to_have_count(count)
        expect(tv.page.locator(".p-no-pairs" if count == 7 else ".p-long")).to_be_visible()
        tv.shot(f"pairs-tv-{count}-de")
        assert_tv_legible(tv)
        assert tv.page.evaluate(HIDDEN) == []
    ann.button("draw-pairs").scroll_into_view_if_needed()
    ann.shot("pairs-large-de")
    assert misfits(ann, free) == []
    ann.check_fits(down=False)
    ann.check_targets(TARGETS)
    ann.check_axe()
    tv.check_axe()
