"""Eight phones and a TV play a whole game in pairs."""

import pytest
from playwright.sync_api import expect

import parlour
from parlour._games.heartbeat11.definition import DEFINITION
from tests.browser.heartbeat11_bench import NAMES
from tests.browser.heartbeat11_driver import CENTRE, OUT_OF_REACH, check_pawns, tap_move
from tests.browser.legibility import assert_tv_legible
from tests.browser.seeded_room import seeded_room
from tests.browser.test_endings import CUT_OFF
from tests.browser.test_heartbeat11_pairs import OVERHANGING
from tests.browser.test_replay import at_move

#: A deal that allows a short game with all in it: Jacks, split sevens, takes and a partner's help.
SEED = 684
MOVES = """
4:0 Q:16 4:32 J:28x48 Q:64 4:80 J:76x96 J:76x112 A:start fold K:start A:start K:start 7:96 Q:112
K:start 10:0 Q:32 4:48 9:64 6:103 6:124 3:112 A:start fold Q:28 7:73 3:109 6:2 3:115 6:10 8:40
7:80 2:112 4:8 A:76 fold A:start 7:h1+3,44+4 J:16x87 J:77x114 J:4x87 4:114 10:4 10:32 8:118 10:16
2:77 K:start 5:110 9:0 8:42 10:126 7:26 fold 10:96 10:8 7:14+4,9+3 2:50 K:start 2:33 7:87+3,106+4
3:112 fold 8:52 4:115 K:start J:35x79 Q:110 3:111
"""
HOUSE_RULES = {**DEFINITION.presets["keezen"], "teams": True, "pawns": 2, "quick_start": True}


@pytest.fixture
def room(browser, tmp_path):
    with seeded_room(browser, tmp_path, SEED) as opened:
        yield opened


def seat_eight(room):
    """The phones by seat, their owners' names and the TV, once the game has begun."""
    phones = {name: room.phone(size=(360, 640)) for name in NAMES}
    host = phones[NAMES[0]]
    code = host.host("heartbeat11", NAMES[0])
    host.do("preset-keezen")
    expect(host.button("preset-keezen")).to_have_attribute("aria-pressed", "true")
    for name in NAMES[1:]:
        phones[name].join(code, name)
    tv = room.tv(code, size=(1280, 720))
    host.set_rule("pawns", 2)
    host.set_rule("quick_start", True)
    host.start()
    for device in [*phones.values(), tv]:
        device.wait_version(1)
    names = sorted(NAMES, key=lambda name: phones[name].seat())
    return [phones[name] for name in names], names, tv


def tap_at_once(phone, selector):
    """Does not wait for the view to settle, so the phone may ask whether that was meant."""
    assert phone.page.evaluate(OUT_OF_REACH) == []
    phone.page.touchscreen.tap(*phone.page.evaluate(CENTRE, selector))


def test_eight_phones_play_keezen_in_pairs(room):
    phones, names, tv = seat_eight(room)
    # The library plays along, and says what every screen should show.
    game = parlour.new_game("heartbeat11", players=8, seed=SEED, **HOUSE_RULES)
    assert room.state(tv.code)["view"]["house_rules"] == game.view(0)["house_rules"]
    for seat, phone in enumerate(phones):
        partner = phone.page.locator(".h11-pair:has(.h11-own) .h11-player:not(.h11-own) bdi")
        expect(partner).to_have_text(names[(seat + 4) % 8])

    helped = 0
    for version, move in enumerate(MOVES.split(), 1):
        [seat] = game.to_move()
        phone, view = phones[seat], DEFINITION.screen(game, seat)
        phone.wait_version(version)
        check_pawns(phone, view)
        if view["plays_for"] != seat:
            helped += 1
            partner = names[view["plays_for"]]
            expect(phone.page.locator(".p-prompt")).to_contain_text(f"with {partner}'s pawns")
            expect(tv.page.locator(".p-prompt")).to_contain_text(f"is playing for {partner}")
            assert_tv_legible(tv)
            for name, device in (("phone", phone), ("tv", tv)):
                device.check_fits()
                device.shot(f"heartbeat11-eight-{name}")

        tap_move(phone, move, view, tap_at_once)
        game.play(seat, move)

    assert helped
    assert room.next_mover([*phones, tv]) is None
    assert room.state(tv.code)["result"] == {"winners": [3, 7], "scores": [0, 0, 0, 2, 0, 0, 0, 2]}
    for index, device in enumerate([*phones, tv]):
        check_pawns(device, game.view(0))
        expect(device.page.locator(".p-standing")).to_have_count(4)
        expect(device.page.locator(".p-standing.won bdi")).to_have_text([names[3], names[7]])
        device.shot(f"heartbeat11-eight-end-{index}")
        assert device.page.evaluate(CUT_OFF, device is tv) == []
        assert device.page.evaluate(OVERHANGING) == 0
    assert_tv_legible(tv)

    phones[0].do("replay")
    at_move(phones[0], 0)
    phones[0].page.locator("input[type=range]").press("End")
    at_move(phones[0], len(MOVES.split()))
    check_pawns(phones[0], game.view(0))
    expect(phones[0].page.locator(".h11-pair")).to_have_count(4)
