"""Large text, high contrast and the voice, and whether every word of the shell fits."""

from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.legibility import assert_tv_legible
from tests.browser.shell_tables import lay_card, table_of_two
from tests.browser.shell_tour import NAME_WORDS, TOURS
from tests.browser.text_fit import misfits
from tests.support.server import wait_until

PHONES = [(320, 568), (360, 640)]
SET_TEXT = "text => { document.documentElement.dataset.text = text; }"
TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"
#: Notes the page's settings when the first thing is drawn.
WATCH_FIRST_DRAW = """new MutationObserver(() => {
  const {fontSize, backgroundColor} = getComputedStyle(document.documentElement);
  if (document.querySelector("#app *")) window.firstDraw ??= [fontSize, backgroundColor];
}).observe(document, {childList: true, subtree: true})"""
#: A voice that says nothing, and keeps what it was given.
SILENT_VOICE = """window.said = [];
speechSynthesis.speak = line => {
  if (line.text) said.push(line.text);
  setTimeout(() => line.onend?.());
};"""


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("language", ["en", "nl", "de"])
def test_no_word_is_broken_or_cut_off(room, tour, language):
    ann = room.phone(PHONES[-1], language, display=["large-text"])
    found = []
    for screen in tour(room, ann):
        for text, (width, height) in product(["large", "normal"], PHONES):
            ann.page.set_viewport_size({"width": width, "height": height})
            ann.page.evaluate(SET_TEXT, text)
            where = f"{screen}-{language}-{text}-{width}"
            found += [f"{where}: {each}" for each in misfits(ann, NAME_WORDS)]
            found += [f"{where}: too wide"] * ann.page.evaluate(TOO_WIDE)
            if (text, width) == ("large", 320):
                ann.shot(where)
    assert not found, "\n".join(found)


def test_broken_and_cut_words_are_found(room):
    ann = room.phone(PHONES[0])
    ann.open()
    ann.do("display")
    title = ann.page.locator("dialog h2")
    expect(title).to_be_visible()
    assert misfits(ann) == []
    title.evaluate("title => { title.style.width = '2em'; }")
    assert 'broken: "Easier" in p-dialog-head' in misfits(ann)
    title.evaluate("title => Object.assign(title.style, {whiteSpace: 'pre', overflow: 'hidden'})")
    assert 'cut off: "read" in p-dialog-head' in misfits(ann)


@pytest.mark.parametrize("tour", TOURS[:2])
def test_high_contrast_is_seven_to_one(room, tour):
    ann = room.phone(PHONES[-1], display=["high-contrast"])
    options = {"runOnly": ["color-contrast-enhanced", "color-contrast"], "preload": False}
    found = []
    for screen in tour(room, ann):
        for scheme in ("dark", "light"):
            ann.page.emulate_media(color_scheme=scheme)
            ann.shot(f"contrast-{screen}-{scheme}")
            answer = Axe().run(ann.page, {"exclude": [".p-board"]}, options).response
            found += [
                f"{screen}, {scheme}: {node['html'][:100]} {node['any'][0]['message']}"
                for rule in answer["violations"]
                for node in rule["nodes"]
            ]
    assert not found, "\n".join(found)


def test_the_settings_are_remembered_and_hold_before_anything_is_drawn(room):
    ann = room.phone()
    ann.page.add_init_script(WATCH_FIRST_DRAW)
    fetched = []
    ann.page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    ann.open()
    ann.button("display").wait_for()
    assert "display.css" not in fetched
    ann.do("display", "large-text", "high-contrast")
    expect(ann.button("high-contrast")).to_be_checked()
    ann.check_axe()
    ann.page.reload()
    ann.do("display")
    assert ann.page.evaluate("firstDraw") == ["20px", "rgb(255, 255, 255)"]
    ann.do("large-text")
    expect(ann.page.locator("html")).to_have_css("font-size", "16px")
    expect(ann.page.locator("html")).to_have_attribute("data-contrast", "high")


def test_contrast_follows_the_system_until_it_is_chosen(room):
    ann = room.phone()
    page = ann.page.locator("html")
    ann.open()
    expect(page).to_have_attribute("data-contrast", "normal")
    ann.page.emulate_media(contrast="more")
    expect(page).to_have_attribute("data-contrast", "high")
    ann.do("display", "high-contrast")
    expect(page).to_have_attribute("data-contrast", "normal")
    ann.page.reload()
    expect(page).to_have_attribute("data-contrast", "normal")


def test_the_settings_are_at_hand_when_joining_in_the_lobby_and_in_a_game(room):
    ann, bob = room.phone(), room.phone()
    code = ann.host("strive")
    bob.open(f"#/{code}")
    bob.page.locator("[name=name]").fill("Bob")
    bob.do("display", "large-text", "close", "join")
    ann.do("display", "high-contrast", "close")
    ann.start()
    ann.do("menu", "display")
    expect(ann.button("high-contrast")).to_be_checked()
    expect(ann.button("large-text")).not_to_be_checked()
    expect(bob.page.locator("html")).to_have_attribute("data-text", "large")


def test_the_switch_has_this_devices_turn_read_aloud(room):
    ann, bob = table_of_two(room)
    for device in (ann, bob):
        device.page.evaluate(f"() => {{ {SILENT_VOICE} }}")
    bob.do("menu", "display", "voice", "close")
    assert wait_until(lambda: bob.page.evaluate("said")) == ["I will read aloud from now on."]
    bob.wait_version(lay_card(ann) + 1)
    prompt = bob.page.locator(".p-prompt").inner_text()
    bob.page.wait_for_function("prompt => said.includes(prompt)", arg=prompt)
    assert ann.page.evaluate("said") == []


def test_a_tv_has_the_settings_too(room):
    ann = room.phone()
    tv = room.tv(ann.host("strive"), language="de", display=["large-text", "high-contrast"])
    ann.add_bot()
    expect(tv.page.locator("[data-person]")).to_have_count(2)
    tv.shot("display-tv-lobby")
    assert misfits(tv) == []
    ann.start()
    tv.wait_version(1)
    tv.shot("display-tv-play")
    tv.page.mouse.move(900, 500)
    tv.do("menu", "display")
    expect(tv.button("large-text")).to_be_checked()
    tv.shot("display-tv-dialog")
    assert_tv_legible(tv)
