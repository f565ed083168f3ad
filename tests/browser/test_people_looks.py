"""A face and a colour of one's own, everywhere."""

import pytest
from playwright.sync_api import expect

from parlour._tables.state.looks import COLOURS, FACES
from tests.browser.people_steps import at_door, open_own_dialog, people_at
from tests.browser.shell_tables import act
from tests.support.server import wait_until

SHADES = "import('./web/lib/looks.js').then(looks => [looks.FACE_NAMES, looks.COLOURS])"
FILLS = "each => [...each.querySelectorAll('path, rect')].map(part => getComputedStyle(part).fill)"
PINK, LIME, RED = "rgb(255, 133, 194)", "rgb(180, 224, 44)", "rgb(240, 67, 63)"


def contrast(*colours):
    def luminance(colour):
        digits = colour[1:] if len(colour) == 7 else "".join(2 * each for each in colour[1:])
        parts = [each / 255 for each in bytes.fromhex(digits)]
        r, g, b = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    low, high = sorted(map(luminance, colours))
    return (high + 0.05) / (low + 0.05)


def faces(device, face, colour):
    return device.page.locator(f".p-avatar[data-face={face}][data-colour={colour}]:visible")


def fills(device, selector):
    return device.page.locator(selector).first.evaluate(FILLS)


def join_as(room, code, name, face, colour, **options):
    device = at_door(room, code, **options)
    device.do("looks", f"face-{face}", f"colour-{colour}", "done")
    device.page.locator("[name=name]").fill(name)
    device.do("join")
    device.wait_online()
    return device


def test_every_look_can_be_drawn_with_enough_contrast(room):
    phone = room.phone()
    phone.open()
    drawn, colours = phone.page.evaluate(SHADES)
    assert (set(drawn), set(colours)) == (set(FACES), set(COLOURS))
    for name, shades in colours.items():
        assert contrast(shades["dark"], "#fffaf0") >= 4.5, name
        assert contrast(shades["pale"], "#0b1915") >= 4.5, name
        assert contrast(shades["ink"], shades["fill"]) >= 3, name


def test_looks_are_chosen_at_the_door_and_remembered_by_the_device(room):
    ann = room.phone((360, 640))
    code = ann.host("heartbeat11")
    bob = join_as(room, code, "Bob", "owl", "pink")
    expect(faces(ann, "owl", "pink")).to_have_count(1)
    open_own_dialog(ann, "Ann")
    ann.do("looks")
    expect(ann.button("colour-pink")).to_have_attribute("aria-label", "Pink: Bob has it")
    expect(ann.button("colour-pink")).to_be_disabled()
    ann.do("face-bee", "colour-navy")
    expect(faces(bob, "bee", "navy")).to_have_count(1)
    ann.shot("looks")
    ann.check_axe()
    ann.check_targets()

    other = bob.host("strive", "Bob")
    ann.join(other, "Ann")
    looks = [(each["face"], each["colour"]) for each in people_at(room, other).values()]
    assert looks == [("owl", "pink"), ("bee", "navy")]


def test_a_favourite_colour_that_is_taken_gives_way_for_one_evening(room):
    bob = join_as(room, room.phone().host("strive"), "Bob", "owl", "pink")
    code = room.phone().host("heartbeat11")
    join_as(room, code, "Cleo", "cat", "pink")
    bob.join(code, "Bob")
    assert people_at(room, code)["Bob"]["colour"] != "pink"
    assert people_at(room, bob.solo("strive"))["Bob"]["colour"] == "pink"


def test_a_second_person_on_a_device_does_not_change_what_it_remembers(room):
    phone = room.phone()
    code = phone.host("heartbeat11")
    own = phone.page.evaluate("localStorage['parlour.looks']")
    phone.do("add-player", "looks", "face-frog", "colour-lime", "done")
    phone.page.locator("dialog [name=name]").fill("Bob")
    phone.do("sit")
    expect(faces(phone, "frog", "lime")).to_have_count(1)
    assert people_at(room, code)["Bob"]["face"] == "frog"
    assert phone.page.evaluate("localStorage['parlour.looks']") == own


@pytest.mark.parametrize("dark", [False, True])
def test_looks_follow_a_person_through_every_game(room, dark):
    laptop = room.phone()
    code = laptop.host("strive", None)
    tv = room.tv(code, dark=dark)
    ann = join_as(room, code, "Ann", "owl", "pink", size=(360, 640), dark=dark)
    join_as(room, code, "Bob", "frog", "navy")
    expect(faces(tv, "owl", "pink")).to_have_count(1)
    pieces = {"strive": ".sv-world", "heartbeat11": ".h11-pawn[data-id='0-0']"}
    for game, bots in (("strive", 0), ("heartbeat11", 4), ("heartbeats", 0)):
        act(laptop, "lobby", game=game)
        for _ in range(bots):
            act(laptop, "add_bot", level="casual")
        act(laptop, "start")
        for name, device in (("phone", ann), ("tv", tv)):
            expect(device.page.locator(f".game-{game} > *").first).to_be_attached()
            if game in pieces:
                expect(device.page.locator(pieces[game] + " path").first).to_be_attached()
                assert PINK in fills(device, pieces[game])
            # Six players of Heartbeats on a phone give their room to the names.
            if game != "heartbeats" or device is tv:
                expect(faces(device, "owl", "pink").first).to_be_visible()
            device.shot(f"looks-{game}-{name}-{dark}")
            device.check_fits()
        ann.check_axe()
        if bots:
            expect(tv.page.locator(".p-avatar[data-face=bot]")).to_have_count(bots)


def test_a_change_in_mid_game_repaints_the_board_but_not_the_rules(room):
    ann = room.phone()
    ann.solo("heartbeat11")
    open_own_dialog(ann, "Player")
    ann.do("looks", "colour-lime", "done", "close", "close")
    expect(ann.page.locator(".h11-player [data-colour=lime]")).to_be_visible()
    wait_until(lambda: LIME in fills(ann, ".h11-art"), "the board to be repainted")
    ann.do("menu", "rules")
    assert RED in fills(ann, ".h11-diagram")
    assert LIME not in fills(ann, ".h11-diagram")


def test_a_learner_keeps_their_looks_and_nobody_else_has_their_colour(room):
    bob = join_as(room, room.phone().host("strive"), "Bob", "whale", "blue")
    bob.open("#/learn/strive")
    expect(faces(bob, "whale", "blue")).to_have_count(1)
    expect(faces(bob, "owl", "red")).to_have_count(1)
