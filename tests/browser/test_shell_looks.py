"""Every screen of the shell: accessible, large enough to tap, and fitting. PARLOUR_SHOTS keeps the
pictures."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell_tables import lay_card, move, play_out, seat_strangers, stored_tokens

LONG_NAMES = [
    f"{first} {last}"
    for first in ("Maximiliane", "Wolfgang-Amadeus", "Annemarieke", "Konstantinos")
    for last in ("von Hohenzollern", "Müller-Lüdenscheidt", "van der Westhuizen")
]
#: A game's own tests judge its table.
TARGETS = (
    ":is(button, a.button, input:not([type=radio]), summary):not(.p-board *, [class^=lobby-] *)"
)
HIDDEN = """() => [...document.querySelectorAll(".p-person, .p-invite *, .p-welcome-stage > *")]
  .filter(each => {
    const box = each.getBoundingClientRect();
    const frame = each.parentNode.closest(".p-welcome-stage, .p-invite").getBoundingClientRect();
    const isCut = each.matches(".p-welcome-panel") && each.scrollHeight > each.clientHeight + 1;
    return box.height && (isCut || box.bottom > frame.bottom + 1 || box.top < frame.top - 1);
  }).map(each => each.className)"""
LOOKS = {
    "small-de-light": {"size": (360, 640), "language": "de"},
    "laptop-nl-dark": {"size": (1280, 720), "language": "nl", "dark": True, "touch": False},
}


def inspector(device, look):
    def inspect(name, ready):
        expect(device.page.locator(ready).first).to_be_visible()
        device.shot(f"{name}-{look}")
        device.check_axe()
        device.check_targets(TARGETS)
        device.check_fits(down=False)

    return inspect


@pytest.mark.parametrize("look", LOOKS)
def test_from_home_to_the_lobby(room, look):
    ann = room.phone(**LOOKS[look])
    inspect = inspector(ann, look)
    code = room.phone().host("heartbeats", LONG_NAMES[0])
    ann.open(f"#/{code}")
    inspect("join", ".p-join form")
    ann.host("heartbeat11", LONG_NAMES[1])
    seat_strangers(ann, LONG_NAMES[2:10])
    inspect("lobby", "ul.p-people")
    ann.do("house-rules", "value-15")
    inspect("house-rules", ".p-option")
    for opener, ready in [
        ("tv", "input"),
        ("wifi", "form"),
        ("share", "input"),
        ("change", ".p-pick"),
    ]:
        ann.do(opener)
        inspect(opener, f"dialog {ready}")
        ann.do("close")
    ann.do("back")
    inspect("home", ".p-resume")
    ann.page.locator("[data-box=strive]").click()
    inspect("box", "dialog form")
    ann.do("rules")
    inspect("rules", ".prose .ruling")
    ann.do("learn")
    inspect("lesson", ".play[data-version='1'][data-busy=false]")


@pytest.mark.parametrize("look", LOOKS)
def test_from_the_first_move_to_the_end(room, look):
    ann = room.phone(**LOOKS[look])
    inspect = inspector(ann, look)
    code = ann.host("strive", LONG_NAMES[4])
    tokens = stored_tokens(ann)["tokens"] + seat_strangers(ann, LONG_NAMES[:2])
    ann.start()
    ann.wait_version(lay_card(ann) + 1)
    ann.do("menu")
    inspect("menu", ".p-menu")
    ann.do("describe")
    inspect("describe", ".p-lines")
    ann.do("close", "menu", "people")
    ann.button("person").nth(1).click()
    inspect("person", "[data-do=stand_in]")
    ann.do("close", "close", "menu", "take-back")
    inspect("request", ".p-request")
    play_out(room, code, tokens)
    inspect("end", ".p-end")
    ann.do("another")
    ann.page.locator("[data-box=heartbeat11]").click()
    ann.add_player(LONG_NAMES[5])
    ann.do("start")
    inspect("cover", "[data-do=uncover]")
    assert move(room, code, tokens)


@pytest.mark.parametrize(("size", "dark"), [((1280, 720), False), ((1920, 1080), True)])
def test_the_tv_holds_twelve_long_names_without_scrolling(room, size, dark):
    ann = room.phone()
    code = ann.host("heartbeats", LONG_NAMES[0])
    tv = room.tv(code, size, language="de", dark=dark)
    inspect = inspector(tv, f"tv-{size[1]}")
    inspect("lobby-empty", ".p-empty")
    tokens = stored_tokens(ann)["tokens"] + seat_strangers(ann, [*LONG_NAMES[1:], "Oma", "Opa"])
    inspect("lobby", ".p-watchers")
    expect(tv.page.locator("[data-person] b")).to_have_text(LONG_NAMES)
    assert tv.page.evaluate(HIDDEN) == []
    tv.check_fits()
    ann.start()
    play_out(room, code, tokens)
    inspect("end", ".p-end")
    assert tv.page.locator(".p-end-body").evaluate("e => e.scrollHeight <= e.clientHeight + 1")
