"""Tournaments as they are played on phones, from the first tap to the podium."""

import random

from playwright.sync_api import expect

from tests.browser import heartbeat11_driver, strive_driver
from tests.browser.tournament_steps import (
    add_people,
    guests,
    open_hall,
    set_number,
    standings,
    wait_at_table,
    wait_in_hall,
)
from tests.support.server import wait_until

HOST_TOKEN = "JSON.parse(localStorage['parlour.tables'])[0].host"
#: Notes whether a tap would reach a round's table at the moment when it comes on the screen.
NOTE_FIRST_TARGET = """new MutationObserver(() => {
  const menu = document.querySelector(".play[data-table] [data-do=menu]");
  if (!menu) return;
  const {x, y, width, height} = menu.getBoundingClientRect();
  window.tookTaps ??= menu.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).observe(document.body, {subtree: true, childList: true, attributes: true})"""


def by_table(phones, round_number):
    """The phones at each table, in the order of the tables. Their `code` is then the table's."""
    tables = {}
    for phone in phones:
        number, phone.code = wait_at_table(phone, round_number)
        tables.setdefault(number, []).append(phone)
    return [tables[number] for number in sorted(tables)]


def test_a_strive_evening_with_a_latecomer_a_watcher_and_a_restart(room):
    ann = room.phone((360, 640))
    hall = open_hall(ann, "strive")
    expect(ann.button("start-round")).to_be_disabled()
    expect(ann.page.locator("#obstacle")).to_contain_text("4")
    phones = [ann, *guests(room, hall, ["Bob", "Cleo", "Dirk"], size=(360, 640))]
    names = dict(zip(phones, ["Ann", "Bob", "Cleo", "Dirk"], strict=True))
    set_number(ann, "rounds", 2)
    ann.do("start-round")
    first, second = by_table(phones, 1)
    expect(first[0].page.locator(".t-where p")).to_have_text(
        f"Round 1, table 1, against {names[first[1]]}"
    )
    first[0].shot("tournament-seated")

    late = room.phone((360, 640))
    late.open(f"#/{hall}")
    expect(late.page.locator(".p-join")).to_contain_text("You play from the next round")
    late.join(hall, "Eve")
    expect(late.page.locator(".t-plan")).to_contain_text("Eve, you play from round 2.")
    late.shot("tournament-latecomer")

    loser, winner = second
    loser.do("menu", "resign", "confirm")
    expect(winner.page.locator(".t-earned")).to_contain_text("This round: 1 win")
    expect(loser.page.locator(".t-earned")).to_have_text("This round: 0 wins, 0 points")
    for absent in ("rematch", "another", "keep-score"):
        expect(winner.button(absent)).to_have_count(0)
    winner.shot("tournament-game-over")
    winner.do("standings")
    lines = wait_until(lambda: standings(winner), "the standings")
    assert [line["names"] for line in lines if line["own"]] == [[names[winner]]]
    winner.do("watch-1")
    winner.wait_version(1)
    assert winner.seat() is None
    winner.shot("tournament-watching")

    chance = random.Random(1)
    strive_driver.tap_move(room.next_mover(first), chance)
    room.restart_server()
    first[0].reload()
    assert wait_at_table(first[0], 1) == (1, first[0].code)
    for _ in range(2):
        strive_driver.tap_move(room.next_mover(first), chance)
    winner.wait_version(4)
    first[0].do("menu", "resign", "confirm")
    expect(winner.page.locator("#verdict")).to_contain_text(names[first[1]])

    # The next round finds one phone in the rules, one watching, and one at its own ending.
    reader = loser if loser is not ann else first[0]
    reader.open("#/rules/strive")
    expect(reader.page.locator(".p-title")).to_contain_text("Strive")
    if ann is not winner:
        ann.page.locator(".t-earned p").wait_for()
    ann.button("standings").last.click()
    wait_in_hall(ann, "between")
    expect(ann.page.locator("#obstacle")).to_have_text("5 players · 3 tables · 1 bot")
    ann.shot("tournament-between")
    ann.do("start-round")
    assert len(by_table([*phones, late], 2)) == 3
    assert all(phone.page.url.endswith(f"#/{hall}") for phone in phones)

    ann.do("menu", "controls", "end-round", "confirm")
    for phone in (*phones, late):
        expect(phone.button("standings").last).to_have_text("To the podium")
    late.button("standings").last.click()
    wait_in_hall(late, "over")
    lines = standings(late)
    assert sorted(line["names"][0] for line in lines) == ["Ann", "Bob", "Cleo", "Dirk", "Eve"]
    assert lines[0]["names"][0] in (names[winner], names[first[1]])
    expect(late.page.locator(".p-podium")).to_contain_text(lines[0]["names"][0])
    expect(late.button("book")).to_be_visible()
    late.shot("tournament-podium")
    stored = late.page.evaluate("JSON.parse(localStorage['parlour.tables'])")
    assert [table["code"] for table in stored] == [hall]

    ann.button("standings").last.click()
    ann.do("another-tournament", "confirm")
    for phone in (*phones, late):
        wait_in_hall(phone, "gathering")
    ann.do("ordinary")
    expect(late.page.locator(".p-lobby .p-title")).to_have_text(f"Table {hall}")


def test_pairs_play_a_round_that_ends_on_time(room):
    ann = heartbeat11_driver.listen(room.phone((360, 640)))
    hall = ann.host("heartbeat11")
    others = [heartbeat11_driver.listen(room.phone((360, 640))) for _ in range(3)]
    for phone, name in zip(others, ["Bob", "Cleo", "Dirk"], strict=True):
        phone.join(hall, name)
    ann.do("tournament", "pairs", "preset-keezen")
    for name in ("Ann", "Dirk"):
        ann.person(name).locator("[data-do=pair]").click()
    expect(others[0].page.locator(".p-partner")).to_contain_text("Cleo")
    set_number(ann, "minutes", 5)
    ann.do("start-round")
    (table,) = by_table([ann, *others], 1)
    expect(ann.page.locator(".t-where p")).to_contain_text("table 1, with Dirk, against ")
    expect(ann.page.locator(".t-countdown")).to_contain_text("4:")
    ann.shot("tournament-pairs-seated")
    heartbeat11_driver.play_turn(room.next_mover(table))

    bob = others[0]
    bob.do("menu")
    bob.shot("tournament-menu")
    for absent in ("people", "settings", "abandon", "controls", "take-back"):
        expect(bob.button(absent)).to_have_count(0)
    bob.do("invite")
    expect(bob.page.locator("dialog .p-code")).to_have_text(hall)
    bob.do("close")

    # Four minutes pass on this phone.
    bob.page.evaluate("{ const now = Date.now; Date.now = () => now() + 245_000; }")
    expect(bob.page.locator("#notice")).to_have_text("Less than a minute left in this round.")
    expect(bob.page.locator(".t-countdown.t-soon")).to_be_visible()
    bob.shot("tournament-warning")
    ann.do("menu", "controls", "end-round", "confirm")
    expect(bob.page.locator(".p-end-detail")).to_have_text("Time is up.")
    expect(bob.page.locator("#spoken")).to_contain_text("Time is up.")
    expect(bob.page.locator(".t-earned")).to_have_text("This round: 0 points")
    bob.shot("tournament-time-up")

    bob.open(f"#/{bob.code}")
    wait_in_hall(bob, "between")
    assert bob.page.url.endswith(f"#/{hall}")
    assert [line["names"] for line in standings(bob) if line["own"]] == [["Bob", "Cleo"]]
    stranger = room.phone()
    stranger.open(f"#/{bob.code}")
    expect(stranger.page.locator(".p-error")).to_contain_text("one of a tournament’s tables")

    bob.do("unseat")
    ann.do("standings")
    expect(ann.page.locator(".t-state")).to_contain_text("Sitting out: Bob.")
    ann.do("start-round")
    wait_at_table(others[1], 2)
    wait_in_hall(bob, "playing")
    bob.do("seat")
    expect(bob.page.locator(".t-plan")).to_contain_text("Bob, you play from round 3.")


def test_one_phone_reaches_each_table_of_its_people(room):
    phone = room.phone((360, 640))
    hall = open_hall(phone, "strive")
    for name in ("Bob", "Cleo", "Dirk"):
        phone.add_player(name)
    phone.do("start-round")
    number, first = wait_at_table(phone, 1)
    assert number == 1
    expect(phone.button("table-2")).to_contain_text("your turn at table 2")
    phone.shot("tournament-shared")
    phone.do("table-2")
    expect(phone.button("table-1")).to_be_visible()
    number, second = wait_at_table(phone, 1)
    assert (number, second != first) == (2, True)
    phone.code = second
    strive_driver.tap_move(room.next_mover([phone]), random.Random(1))
    assert (room.state(first)["version"], room.state(second)["version"]) == (1, 2)

    # A lesson calls the phone back to a game, and gives way to the next round.
    phone.open(f"#/learn/strive/{hall}")
    expect(phone.page.locator(".p-summons").first).to_contain_text("It is your turn.")
    act = {"Authorization": f"Bearer {phone.page.evaluate(HOST_TOKEN)}"}
    path = f"/api/_client/tables/{hall}/tournament"
    room.http.post(path, json={"do": "end_round", "round": 1}, headers=act).raise_for_status()
    expect(phone.page.locator(".p-summons")).to_have_count(0)
    phone.page.evaluate(NOTE_FIRST_TARGET)
    next_round = {"do": "start_round", "round": 2}
    wait_until(lambda: room.http.post(path, json=next_round, headers=act).is_success, "round 2")
    wait_at_table(phone, 2)
    assert phone.page.evaluate("window.tookTaps") is False


def test_a_crowded_lobby_becomes_a_tournament_that_people_can_leave(room):
    ann = room.phone((360, 640))
    hall = ann.host("strive")
    (bob,) = guests(room, hall, ["Bob"])
    expect(ann.person("Bob")).to_be_visible()
    expect(ann.button("crowded")).to_have_count(0)
    add_people(room, hall, ["Cleo", "Dirk"])
    ann.do("crowded", "start-round")
    wait_at_table(ann, 1)
    wait_at_table(bob, 1)
    bob.do("menu")
    bob.page.get_by_text("Name, looks and devices").click()
    bob.do("leave", "confirm")
    bob.page.locator(".p-home").wait_for()
    ann.do("menu", "controls")
    ann.page.locator("dialog [data-person=Cleo] [data-do=person]").click()
    ann.do("remove", "confirm")
    expect(ann.page.locator("dialog [data-person]")).to_have_count(2)
    ann.do("end-round", "confirm")
    ann.page.locator(".t-what-next [data-do=standings]").click()
    expect(ann.page.locator(".t-entrant", has_text="has left")).to_have_count(2)
    ann.open()
    expect(ann.page.locator(".p-resume a")).to_contain_text(["Back to the tournament"])
