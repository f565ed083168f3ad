"""What happens on real evenings, once a game is under way."""

import re

from playwright.sync_api import expect

from tests.browser.shell_tables import (
    act,
    lay_card,
    move,
    play_out,
    seat_strangers,
    seen_with,
    stored_tokens,
    table_of_two,
)
from tests.support.server import wait_until

SENSES = """window.felt = [];
  navigator.vibrate = () => felt.push("buzz");
  OscillatorNode.prototype.start = function () { felt.push(this.frequency.value); };
  OscillatorNode.prototype.stop = () => {};"""


def hand(device):
    return device.page.locator("[data-rank]").evaluate_all("all => all.map(c => c.dataset.rank)")


def options(host, name):
    host.do("menu", "people")
    host.page.get_by_label(f"Options for {name}").click()


def test_a_shared_device_shows_a_hand_only_to_whoever_lifts_the_cover(room):
    phone = room.phone()
    code = phone.host("heartbeat11", "Ann")
    phone.add_player("Kid")
    phone.start()
    tokens = stored_tokens(phone)["tokens"]
    for seat, name in enumerate(["Ann", "Kid"]):
        expect(phone.page.locator(".p-cover")).to_contain_text(f"Pass the device to {name}")
        assert (phone.seat(), hand(phone)) == (None, [])
        phone.uncover()
        held = seen_with(room, code, tokens[seat])["view"]["hand"]
        assert sorted(hand(phone)) == sorted(card[:-1] for card in held)
        phone.reload()
        phone.wait_version(1)
        assert (phone.covered(), hand(phone)) == (True, [])
        phone.uncover()
        phone.wait_version(move(room, code, tokens))
        expect(phone.page.locator(".p-ticker")).to_contain_text(name)


def test_a_hint_does_not_outlast_the_cover(room):
    phone = room.phone()
    phone.host("heartbeat11", "Ann")
    phone.add_player("Kid")
    phone.start()
    phone.uncover()
    phone.do("hint")
    expect(phone.page.locator(".h11-suggested").first).to_be_attached()
    phone.do("holders", "hold-none")
    expect(phone.button("uncover")).to_be_visible()
    assert phone.page.locator("#notice").text_content() == ""


def test_a_shared_device_acts_for_each_of_several_seats_that_may_move(room):
    phone = room.phone()
    code = phone.host("heartbeats", "Ann")
    phone.add_player("Bob")
    phone.add_player("Cy")
    phone.start()
    tokens = stored_tokens(phone)["tokens"]
    assert (phone.seat(), phone.my_turn()) == (1, True)
    phone.do("holders", "hold-2")
    expect(phone.page.locator(".play[data-turn=yours]")).to_have_attribute("data-seat", "2")
    phone.wait_version(move(room, code, tokens))
    assert room.next_mover([phone]).seat() == 0
    phone.wait_version(move(room, code, tokens))
    assert phone.seat() in (1, 2), "The Maincharacter's pick has left the screen."


def test_a_seat_goes_from_a_phone_to_a_bot_and_back_and_to_another_phone(room):
    ann, bob = table_of_two(room, guess="off")
    options(ann, "Bob")
    ann.do("stand_in")
    ann.do("close")
    ann.wait_version(lay_card(ann) + 2)
    bob.do("resume")
    expect(bob.page.locator(".p-request")).to_have_count(0)
    options(ann, "Bob")
    ann.do("stand_in")
    ann.do("close")

    spare = room.phone()
    spare.join(ann.code, "Cy")
    spare.do("claim", "claim-1")
    expect(ann.page.locator(".p-request")).to_contain_text("Cy would play on for Bob")
    ann.do("agree")
    expect(bob.page.locator(".play")).to_have_attribute("data-seat", "none")
    expect(spare.page.locator(".play")).to_have_attribute("data-seat", "1")
    spare.wait_version(lay_card(ann) + 1)
    assert spare.my_turn()
    ann.wait_version(lay_card(spare) + 1)


def test_a_move_is_taken_back_only_when_the_other_agrees(room):
    ann, bob = table_of_two(room)
    ann.wait_version(lay_card(ann) + 1)
    ann.do("menu", "take-back")
    bob.do("refuse")
    expect(ann.page.locator(".p-request")).to_have_count(0)
    assert room.state(ann.code)["to_move"] == [1]
    ann.do("menu", "take-back")
    bob.do("agree")
    expect(bob.page.locator(".p-ticker")).to_contain_text("Ann took a move back.")
    assert room.next_mover([ann, bob]) is ann
    assert room.state(ann.code)["view"]["board"] == {}


def test_one_table_speaks_three_languages_and_a_device_can_switch(room):
    phones = [room.phone(language=tag) for tag in ("en-GB", "nl-BE", "de-AT")]
    code = phones[0].host("heartbeat11")
    phones[1].join(code, "Bas")
    phones[2].join(code, "Cleo")
    phones[0].start()
    for phone, line in zip(phones, ["game begins", "spel begint", "Spiel beginnt"], strict=True):
        expect(phone.page.locator(".p-ticker")).to_contain_text(line)
    version = move(room, code, stored_tokens(phones[0])["tokens"])
    for phone in phones:
        phone.wait_version(version)
    told = [phone.page.locator(".p-ticker span").first for phone in phones]
    dutch = told[1].inner_text()
    assert len({line.inner_text() for line in told}) == 3
    # A first move starts a pawn or folds, and a screen reader is told more than the ticker shows.
    expect(phones[1].page.locator("#spoken")).to_contain_text(
        re.compile("zet een pion op|legt weg")
    )
    phones[2].do("menu", "language-nl")
    expect(told[2]).to_have_text(dutch)
    phones[2].reload()
    expect(phones[2].page.locator("html")).to_have_attribute("lang", "nl")


def test_the_end_leads_to_a_rematch_and_to_another_game_without_scanning(room):
    ann, bob = table_of_two(room, target=3)
    tokens = stored_tokens(ann)["tokens"] + stored_tokens(bob)["tokens"]
    play_out(room, ann.code, tokens)
    expect(bob.page.locator(".p-end")).to_contain_text("Ann picks what comes next")
    bob.do("peek")
    expect(bob.page.locator(".p-end")).to_have_count(0)
    ann.do("rematch")
    expect(bob.page.locator(".play")).to_have_attribute("data-over", "false")
    play_out(room, ann.code, tokens)
    ann.do("another")
    ann.page.locator("[data-box=heartbeat11]").click()
    expect(bob.page.locator(".p-banner")).to_contain_text("Heartbeat11")
    ann.do("start")
    expect(bob.page.locator(".game-heartbeat11 [data-rank]")).to_have_count(5)


def test_the_hosts_role_passes_on_and_the_terminals_link_recovers_it(room):
    ann, bob = table_of_two(room)
    options(ann, "Bob")
    ann.do("pass_host", "confirm")
    bob.do("menu", "abandon", "confirm")
    expect(ann.page.locator(".p-go")).to_have_text("Waiting for Bob to start…")
    laptop = room.phone()
    laptop.open(re.findall(r"#/host/\S+", room.server.output())[-1])
    laptop.page.get_by_role("link", name=ann.code).click()
    laptop.do("start")
    ann.wait_version(2)


def test_the_clock_moves_for_whoever_dawdles(room):
    ann, bob = table_of_two(room)
    ann.do("menu", "settings", "value-15")
    expect(bob.page.locator(".p-clock")).to_be_attached()
    act(ann, "configure", clock=5)
    expect(bob.page.locator("#spoken")).to_contain_text("Time ran out.")


def test_a_hint_points_at_a_move_until_the_host_turns_hints_off(room):
    ann = room.phone()
    ann.solo("strive")
    expect(ann.page.locator("[data-suggested]")).to_have_count(0)
    ann.do("hint")
    expect(ann.page.locator("[data-suggested]")).to_have_count(1)
    expect(ann.page.locator("#notice")).not_to_have_text("Thinking…")
    ann.do("menu", "settings", "hints")
    expect(ann.page.locator("[data-do=hint]")).to_have_count(0)


def test_a_turn_is_shown_sounded_and_buzzed_unless_muted(room):
    ann, bob = room.phone(), room.phone()
    bob.page.add_init_script(SENSES)
    bob.join(ann.host("strive"), "Bob")
    ann.start()
    bob.wait_version(lay_card(ann) + 1)
    expect(bob.page).to_have_title(re.compile("^Your turn"))
    assert {"buzz", 659} <= set(bob.page.evaluate("felt.splice(0)"))
    bob.do("menu", "sound", "close")
    ann.wait_version(lay_card(bob) + 1)
    bob.wait_version(lay_card(ann) + 1)
    assert bob.my_turn()
    assert bob.page.evaluate("felt") == []


def test_the_tv_shows_reactions_and_stays_awake_on_plain_http(room):
    ann = room.phone()
    code = ann.host("strive")
    seat_strangers(ann, ["Bob"])
    tv = room.phone((1280, 720))
    tv.page.add_init_script(
        """const play = HTMLMediaElement.prototype.play;
        addEventListener("click", () => (window.tapped = true), true);
        HTMLMediaElement.prototype.play = function () {
          window.clip = this;
          return window.tapped ? play.call(this) : Promise.reject(new Error("Tap first"));
        };
        new MutationObserver(() => {
          window.reaction ??= document.querySelector(".p-reaction")?.textContent;
        }).observe(document, {childList: true, subtree: true});"""
    )
    tv.open(f"#/{code}/tv")
    tv.do("awake")
    wait_until(lambda: tv.page.evaluate("!clip.paused && !clip.muted && clip.currentTime > 0"))
    ann.start()
    ann.wait_version(lay_card(ann) + 1)
    ann.do("react", "react-clap")
    assert wait_until(lambda: tv.page.evaluate("window.reaction")) == "👏Ann"
