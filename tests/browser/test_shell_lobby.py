"""From the home page to the start of a game."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.kit import BLOCK_STORAGE, Room
from tests.browser.shell_tables import act, play_out, seat_strangers, stored_tokens
from tests.support.server import Server, wait_until


def scan(device, index=0):
    code = device.page.locator(".p-qr").nth(index)
    expect(code.locator("path")).not_to_have_attribute("d", "")
    return zxingcpp.read_barcode(Image.open(io.BytesIO(code.screenshot()))).text


def names(device):
    return device.page.locator("ol.p-people [data-person] b")


@pytest.mark.parametrize("game", ["heartbeat11", "strive"])
def test_two_taps_start_a_game_against_a_bot_which_home_then_lists(room, game):
    ann = room.phone()
    code = ann.solo(game)
    assert ann.page.evaluate("isSecureContext") is False
    assert ann.my_turn()
    ann.do("menu", "home")
    ann.page.locator(".p-resume a", has_text=code).click()
    ann.wait_version(1)
    assert ann.seat() == 0


def test_a_guest_joins_by_qr_code_or_by_the_code_in_any_case(room):
    ann, bob = room.phone(), room.phone()
    code = ann.host("heartbeat11")
    assert scan(ann) == f"{room.url}#/{code}"
    bob.open()
    bob.page.locator("[name=code]").fill("AAAAA")
    bob.do("enter")
    expect(bob.page.get_by_role("alert")).to_contain_text("no table with that code")
    bob.page.get_by_text("Try another code").click()
    bob.page.locator("[name=code]").fill(f" {code[:2].lower()} {code[2:].lower()}")
    bob.do("enter")
    bob.page.locator("[name=name]").fill("<b>Bob</b> {{x}}")
    bob.do("join")
    expect(names(ann)).to_have_text(["Ann", "<b>Bob</b> {{x}}"])
    expect(bob.page.locator(".p-go")).to_have_text("Waiting for Ann to start…")
    bob.open(f"#/{room.phone().host('strive', None)}")
    expect(bob.page.locator("[name=name]")).to_have_value("<b>Bob</b> {{x}}")


def test_the_host_arranges_seats_locks_the_table_and_removes_a_guest(room):
    ann, bob, late = room.phone(), room.phone(), room.phone()
    code = ann.host("strive")
    expect(ann.button("start")).to_be_disabled()
    bob.join(code, "Bob")
    seat_strangers(ann, ["Cy"])
    expect(ann.page.locator("ul.p-people b")).to_have_text(["Cy"])
    ann.page.get_by_label("Move Bob up").click()
    expect(names(bob)).to_have_text(["Bob", "Ann"])
    ann.page.get_by_label("Options for Bob").click()
    ann.do("unseat")
    expect(names(ann)).to_have_text(["Ann"])
    ann.page.get_by_label("Options for Cy").click()
    ann.do("seat")
    expect(names(bob)).to_have_text(["Ann", "Cy"])

    ann.do("house-rules", "lock")
    expect(ann.button("lock")).to_be_checked()
    late.open(f"#/{code}")
    late.page.locator("[name=name]").fill("Dee")
    late.do("join")
    expect(late.page.get_by_role("alert")).to_contain_text("locked")
    ann.page.get_by_label("Options for Bob").click()
    ann.do("remove", "confirm")
    expect(bob.page.locator(".p-shelf")).to_be_visible()
    expect(ann.person("Bob")).to_have_count(0)


def test_presets_and_house_rules_reach_the_game(room):
    ann = room.phone()
    code = ann.host("heartbeat11")
    ann.do("preset-keezen")
    expect(ann.button("preset-keezen")).to_have_attribute("aria-pressed", "true")
    ann.set_rule("pawns", 2)
    expect(ann.button("preset-keezen")).to_have_attribute("aria-pressed", "false")
    ann.add_bot()
    ann.start()
    rules = room.state(code)["view"]["house_rules"]
    assert (rules["jack"], rules["pawns"]) == ("own", 2)


def test_a_laptop_that_only_hosts_becomes_the_tv(room):
    laptop = room.phone((1280, 720), touch=False)
    code = laptop.host("strive", None)
    seat_strangers(laptop, ["Ann", "Bob"])
    laptop.do("start")
    expect(laptop.page.locator("html.tv .play")).to_have_attribute("data-seat", "none")
    assert laptop.page.url.endswith(f"#/{code}/tv")
    laptop.do("menu", "people")
    laptop.page.get_by_label("Options for Ann").click()
    laptop.do("stand_in", "close")
    laptop.wait_version(2)
    laptop.do("menu", "abandon", "confirm")
    expect(laptop.button("start")).to_be_enabled()


def test_the_tv_in_a_players_own_browser_shows_no_seat(room):
    ann = room.phone((1280, 720))
    code = ann.solo("heartbeat11")
    ann.open(f"#/{code}/tv")
    expect(ann.page.locator("html.tv .play")).to_have_attribute("data-seat", "none")
    expect(ann.page.locator("[data-rank]")).to_have_count(0)


def test_the_wifi_code_is_readable_and_its_password_is_kept_nowhere(room):
    ann = room.phone((1280, 720))
    ann.host("strive")
    ann.do("wifi")
    ann.page.locator("[name=network]").fill("Café;1")
    ann.page.locator("[name=passphrase]").fill('open:"sesame"')
    ann.do("show-wifi")
    expect(ann.page.locator(".p-qr")).to_have_count(2)
    assert scan(ann) == r"WIFI:T:WPA;S:Café\;1;P:open\:\"sesame\";;"
    assert "sesame" not in ann.page.evaluate("JSON.stringify([localStorage, history.state])")
    assert not any(b"sesame" in file.read_bytes() for file in room.server.folder.glob("*.*"))


def test_until_a_phone_arrives_the_lobby_offers_help_and_other_addresses(browser, tmp_path):
    with Server(tmp_path) as server, Room(browser, server) as room:
        room.url = f"{server.url}/"
        room.allowed_hosts.add("127.0.0.1")
        check_help(room)


def check_help(room):
    ann = room.phone()
    info = room.http.get("/api/_client/info").json()
    offered = {**info, "addresses": ["http://192.168.1.20:7529/", "http://10.0.0.5:7529/"]}
    ann.page.route("**/api/_client/info", lambda route: route.fulfill(json=offered))
    code = ann.host("strive")
    assert scan(ann) == f"http://192.168.1.20:7529/#/{code}"
    ann.do("help")
    expect(ann.page.locator("dialog")).to_contain_text("Firewall")
    ann.check_axe()
    ann.page.get_by_role("button", name="10.0.0.5:7529").click()
    ann.do("close")
    wait_until(lambda: scan(ann) == f"http://10.0.0.5:7529/#/{code}", "the chosen address")


def test_blocked_storage_still_keeps_the_seat_over_a_reload(room):
    ann, bob = room.phone(), room.phone()
    bob.page.add_init_script(BLOCK_STORAGE)
    bob.join(ann.host("strive"), "Bob")
    act(ann, "start")
    bob.reload()
    bob.wait_version(1)
    assert bob.seat() == 1


def test_blocked_storage_keeps_the_seat_while_its_owner_compares_presets(room):
    ann, bob = room.phone(), room.phone()
    bob.page.add_init_script(BLOCK_STORAGE)
    bob.join(ann.host("strive"), "Bob")
    bob.open("#/rules/strive")
    bob.do("preset-quick")
    bob.page.reload()
    act(ann, "start")
    bob.open(f"#/{bob.code}")
    bob.page.locator(".p-join, .play").wait_for()
    assert bob.page.locator(".p-join").count() == 0


def test_an_old_browser_is_told_so_in_its_language(room):
    old = room.phone(language="nl")
    old.page.add_init_script("delete window.HTMLDialogElement")
    old.open()
    expect(old.page.locator("body > .p-error-page")).to_contain_text("te oud")


def test_a_server_with_a_password_asks_for_it(browser, tmp_path):
    with Server(tmp_path, "--password", "sesame") as server, Room(browser, server) as room:
        ann = room.phone()
        ann.open()
        ann.page.locator("[data-box=strive]").click()
        ann.page.locator("[name=password]").fill("barley")
        ann.do("host")
        expect(ann.page.get_by_role("alert")).to_have_text("That is not the password.")
        ann.page.locator("[name=password]").fill("sesame")
        ann.page.keyboard.press("Enter")
        expect(ann.page.locator(".p-code")).to_be_visible()


def test_a_double_tap_on_start_or_rematch_asks_once(room):
    ann = room.phone()
    code = ann.host("strive")
    tokens = [*stored_tokens(ann)["tokens"], *seat_strangers(ann, ["Bob"])]
    act(ann, "configure", house_rules={"target": 3})
    expect(ann.person("Bob")).to_be_visible()
    sent = []
    ann.page.on("request", lambda r: r.url.endswith("/actions") and sent.append(r.post_data_json))
    double_tap = "button => { button.click(); button.click(); }"

    ann.button("start").evaluate(double_tap)
    ann.wait_version(1)
    play_out(room, code, tokens)
    last = room.state(code)["version"]
    ann.button("rematch").evaluate(double_tap)
    ann.wait_version(last + 1)
    assert sent == [{"do": "start"}, {"do": "rematch"}]
