"""Every text is drawn in Parlour's own typeface, so that no layout depends on a system's fonts."""

import re

import pytest

from parlour._games import BUILT_IN
from tests.browser.shell_tables import seat_strangers

#: In bytes as sent, from an empty cache until the table is drawn.
FIRST_LOAD = 150_000
RECEIVED = """() => ["navigation", "resource"].flatMap(type => performance.getEntriesByType(type))
  .map(entry => [entry.name, entry.encodedBodySize])"""
#: What a page fetches ahead after 5 s or more is no part of that, however slowly a test runs.
NO_PREFETCH = """{
  const later = setTimeout;
  setTimeout = (action, ms) => (ms >= 5000 ? 0 : later(action, ms));
}"""
#: Marks what holds text, and gives the fields that would be typed into in another font.
MARK_TEXTS = """async () => {
  await document.fonts.ready;
  for (const each of document.body.querySelectorAll("*")) {
    const text = [...each.childNodes].map(node => (node instanceof Text ? node.data : "")).join("");
    const hasEmoji = /\\p{Emoji_Presentation}/u.test(text);
    each.toggleAttribute("data-has-text", text.trim() !== "" && !hasEmoji);
  }
  return [...document.querySelectorAll("input, select, textarea")]
    .filter(field => !getComputedStyle(field).fontFamily.startsWith('"Parlour Sans"'))
    .map(field => field.outerHTML);
}"""


def in_system_fonts(device):
    """The elements of which the browser drew any letter in a font that it was not sent."""
    found = device.page.evaluate(MARK_TEXTS)
    devtools = device.page.context.new_cdp_session(device.page)
    devtools.send("DOM.enable")
    devtools.send("CSS.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    texts = devtools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "[data-has-text]"})
    assert texts["nodeIds"]
    for node in texts["nodeIds"]:
        fonts = devtools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
        if not all(font["isCustomFont"] for font in fonts):
            found.append(devtools.send("DOM.getOuterHTML", {"nodeId": node})["outerHTML"])
    devtools.detach()
    return found


def alphabets_loaded(device):
    names = " ".join(name for name, _ in device.page.evaluate(RECEIVED))
    return set(re.findall(r"([\w-]+)-\d+\.woff2", names))


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_first_load_is_small_and_needs_no_font_of_the_system(room, game):
    host = room.phone(language="de")
    host.page.add_init_script(NO_PREFETCH)
    code = host.host(game, "Jürgen")
    host.add_bot()
    assert in_system_fonts(host) == []
    host.start()
    host.page.wait_for_load_state("networkidle")
    assert in_system_fonts(host) == []
    # The cards that were dealt may need another alphabet.
    sizes = [size for name, size in host.page.evaluate(RECEIVED) if "latin-extended" not in name]
    assert FIRST_LOAD / 2 < sum(sizes) <= FIRST_LOAD
    tv = room.tv(code, language="nl")
    tv.wait_version(1)
    assert in_system_fonts(tv) == []


def test_another_alphabet_is_loaded_when_a_name_needs_it(room):
    host = room.phone()
    host.host("heartbeats")
    expected = {"latin"}
    assert alphabets_loaded(host) == expected
    names = {"Ζωή": "greek", "Наташа": "cyrillic", "Łukasz": "latin-extended", "Nguyễn": "other"}
    for name, alphabet in names.items():
        seat_strangers(host, [name])
        host.person(name).wait_for()
        assert in_system_fonts(host) == []
        expected.add(alphabet)
        assert alphabets_loaded(host) == expected


def test_a_script_that_the_typeface_lacks_comes_from_the_system(room):
    host = room.phone()
    host.host("heartbeats", "ნინო")
    found = in_system_fonts(host)
    assert found
    assert all("ნინო" in element for element in found)
