"""The drum roll, beat by beat, with the pages' clocks in the test's hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import heartbeats_taps as taps
from tests.browser.shell_tables import move
from tests.browser.watched_tables import WatchedTable

#: Stand-ins that note what a page would sound and say.
LISTENERS = {
    "shell/sound.js": 'export * from "./sound.js?real";'
    "export const sound = name => window.sounds.push(name);",
    "lib/voice.js": 'export * from "./voice.js?real";'
    "export const speak = async text => void window.said.push(text);",
}
#: All that the page shows, sounds or says, to anybody.
TOLD = """() => [document.querySelector(".play").innerText, document.title,
  document.getElementById("spoken").textContent, ...window.said].join("\\n")"""


def watch(room, table, seat=None, **options):
    """A TV, or a seat's phone."""
    device = room.phone((1280, 720) if seat is None else (360, 640), display=["voice"], **options)
    device.code = table.code
    device.page.add_init_script("window.sounds = []; window.said = [];")
    for path, body in LISTENERS.items():
        answer = {"body": body, "content_type": "text/javascript"}
        device.page.route(f"**/{path}", lambda route, _, answer=answer: route.fulfill(**answer))
    if seat is not None:
        table.give_seat(seat, device)
    device.page.clock.install()
    device.open(f"#/{table.code}/tv" if seat is None else f"#/{table.code}")
    device.wait_online()
    return device


def play(table, *moves):
    for wanted in moves:
        version = move(table.room, table.code, table.tokens, lambda _, wanted=wanted: wanted)
    return version


def roll(table, guess, *devices):
    """Stops the clocks, and has the team guess."""
    for device in devices:
        device.wait_version(table.room.state(table.code)["version"])
        device.page.clock.pause_at(device.page.evaluate("Date.now()") / 1000 + 8)
        device.page.evaluate("sounds = []; said = []; spoken.replaceChildren()")
    play(table, guess)
    for device in devices:
        expect(taps.control(device, ".rolling")).to_be_visible()


def after(device, ms):
    device.page.clock.run_for(ms)
    return taps.control(device, ".hb-face").all_text_contents()


def sounds(device):
    return device.page.evaluate("sounds")


@pytest.mark.parametrize(
    ("guess", "sound", "score"), [("guess 2", "right", "2/2"), ("guess 1", "wrong", "1/2")]
)
def test_nothing_tells_the_outcome_before_the_markers_turn(room, guess, sound, score):
    """In a game's last turn, where the result is waiting too. The phone has reduced motion."""
    table = WatchedTable(room, "heartbeats", ["Ann", "Bob"], rounds=1)
    table.start()
    play(table, "vibe everyday", "pick 1", "guess 1", "vibe everyday", "pick 2")
    tv, phone = devices = watch(room, table, motion=True), watch(room, table, seat=0)
    songs = room.state(table.code)["view"]["face_up"]
    title = songs[1]["title"]
    roll(table, guess, tv, phone)

    for device in devices:
        assert after(device, 1590) == []
        assert sounds(device) == ["drumroll"]
        expect(taps.control(device, ".hb-count")).to_have_text("1/2")
        expect(device.page.locator(".p-prompt")).to_have_text("Drum roll…")
        expect(taps.control(device, ":is(.hit, .right, .wrong, .won)")).to_have_count(0)
        told = device.page.evaluate(TOLD)
        # The cards are dealt by chance, so they may hold the title too, or the words "out of".
        on_cards = [taps.control(device, ".hb-text").inner_text()]
        on_cards += [song[part] for song in songs for part in ("title", "artist")]
        # The TV's row of players has the song that Ann won before.
        won = taps.control(device, ".hb-cast > li:first-child .hb-won-songs")
        on_cards += won.all_inner_texts()
        assert told.count(title) == sum(text.count(title) for text in on_cards)
        assert not re.search(r"out of \d", told)
    assert (after(tv, 20), after(phone, 20)) == (["SKIP", "PLAY"], [])
    expect(taps.control(tv, ".hb-cast")).to_have_css("opacity", "0")

    for device in devices:
        assert after(device, 900) == ["SKIP", "PLAY"]
        assert sounds(device) == ["drumroll", "reveal", sound]
        expect(taps.control(device, ".hb-count")).to_have_text(score)
        device.page.clock.resume()
        expect(device.page.locator("#spoken")).to_contain_text(f"Bob picked {title}.")


def test_a_chart_is_counted_down(room):
    table = WatchedTable(room, "heartbeats", ["Ann", "Bob"])
    table.start()
    play(table, *["vibe everyday", "pick 1", "guess 2"] * 6, "begin", "chart 3,1,2")
    tv = watch(room, table)
    roll(table, "chart 3,1,2", tv)
    assert [after(tv, ms) for ms in (1590, 20, 650, 650)] == [
        [],
        ["3"],
        ["2", "3"],
        ["2", "3", "1"],
    ]
    expect(taps.control(tv, ".hb-count")).to_have_text("0/8")
    after(tv, 650)
    expect(taps.control(tv, ".hb-count")).to_have_text("1/8")
    assert sounds(tv) == ["drumroll", "reveal", "reveal", "reveal", "fanfare"]


def test_a_ready_player_taps_through_in_silence_and_the_tv_keeps_its_pace(room):
    table = WatchedTable(room, "heartbeats", ["Ann", "Bob"])
    table.start()
    play(table, "vibe everyday", "pick 1")
    tv, ann = watch(room, table), watch(room, table, seat=0)
    roll(table, "guess 1", tv, ann)
    taps.tap(ann, "[data-do=move-on]")
    expect(taps.control(ann, ".hb-verdict")).to_have_attribute("data-verdict", "match")
    assert "right" not in sounds(ann)
    taps.play(ann, "vibe spice")
    assert after(tv, 1000) == []

    situation = taps.control(ann, ".hb-text").inner_text()
    after(tv, 1500)
    tv.wait_version(5)
    assert situation not in tv.page.evaluate("said")
    after(tv, 3600)
    expect(taps.control(tv, ".hb-text")).to_have_text(situation)
    tv.page.clock.resume()
    tv.wait_version(play(table, "swap 1", "pick 2"))
    assert sum(situation in text for text in tv.page.evaluate("said")) == 1
    expect(tv.page.locator(".p-commentary")).to_have_text("Bob has chosen, and isn\u2019t telling.")
    expect(tv.page.locator("#spoken")).to_contain_text("Bob has laid the markers face down.")


def test_the_game_goes_on_if_the_reveal_cannot_be_fetched(room):
    table = WatchedTable(room, "heartbeats", ["Ann", "Bob"])
    table.start()
    ann = watch(room, table, seat=0)
    ann.page.route("**/reveal.js", lambda route: route.abort())
    ann.wait_version(play(table, "vibe everyday", "pick 1", "guess 1"))
    expect(ann.page.locator(".p-ticker")).to_contain_text("and the team knew it")
    taps.play(ann, "vibe spice")
