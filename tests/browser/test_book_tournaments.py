"""Tournaments and tables of eight, in the score book and in a replay."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from parlour._books.entries import played_tournament
from parlour._books.storage import BookStorage
from parlour._store.opening import open_store
from tests.books.kit import finished
from tests.browser.kit import Room
from tests.browser.test_replay import phone_at_the_end
from tests.browser.text_fit import misfits
from tests.replays.played import NAMES, played
from tests.support.loop import in_loop
from tests.support.server import Server

VILLAGE = ["Oma Wilhelmina", "<b>Bob</b>", *(f"Buur {number}" for number in range(30))]


@in_loop
async def write_book(db, keys):
    store = await open_store(db)
    books = BookStorage(store)
    book_id, key = await books.create()
    looks = [each.people[0]._asdict() for each in finished([[name] for name in NAMES]).lines]
    game = {
        "id": "game",
        "game": "heartbeat11",
        "at": 1_750_000_000,
        "house_rules": {"teams": True},
        "names": NAMES,
        "bots": [None] * 8,
        "looks": looks,
        "result": {"winners": [0, 4], "scores": [4, 2, 3, 0, 4, 1, 3, 2]},
    }
    await books.write(book_id, {"played": game})
    pairs = finished([VILLAGE[0:2], VILLAGE[2:4], VILLAGE[4:6], VILLAGE[6:7]], "heartbeat11")
    alone = finished(
        [[name] for name in VILLAGE], "strive", [1, 2, 2, *range(4, 33)], 1_900_000_000
    )
    for name, tournament in (("pairs", pairs), ("alone", alone)):
        await books.write(book_id, {"tournament": played_tournament(name, tournament)})
    await store.close()
    keys.append(key)


@pytest.fixture
def book(tmp_path):
    """A server with a book, and that book's secret."""
    db, keys = str(tmp_path / "store.sqlite3"), []
    write_book(db=db, keys=keys)
    with Server(tmp_path, "--no-rate-limit", db=db) as server:
        yield server, keys[0]


def test_the_book_shows_podiums_standings_and_pairs(book, browser):
    server, key = book
    with Room(browser, server) as room:
        large = room.phone((360, 640), "de", dark=True, display=["large-text", "high-contrast"])
        phone = room.phone((360, 640))
        for name, device in (("large", large), ("phone", phone), ("wide", room.phone((1280, 720)))):
            device.open(f"#/book/{key}")
            expect(device.page.locator(".bk-games > li")).to_have_count(3)
            expect(device.page.locator("tbody tr").first).to_be_hidden()
            device.shot(f"book-tournaments-{name}", full_page=True)
            for folded in device.button("standings").all():
                folded.click()
            device.check_axe()
            device.check_targets()
            device.check_fits(down=False)
            assert misfits(device, free=VILLAGE) == []
            device.shot(f"book-standings-{name}", full_page=True)

        alone, pairs, game = phone.page.locator(".bk-games > li").all()
        expect(phone.page.locator(".bk-cover")).to_contain_text("1 game · 2 tournaments")
        champions = phone.page.locator("section", has_text="Tournaments won").locator("li")
        expect(champions).to_have_text(["Oma Wilhelmina2 of 2", "<b>Bob</b>1 of 2"])
        expect(alone.locator(".bk-podium li")).to_have_text(
            ["1Oma Wilhelmina4.5 wins", "2<b>Bob</b>4 wins", "2Buur 04 wins"]
        )
        expect(alone.locator("tbody tr")).to_have_count(32)
        expect(pairs).to_contain_text("Oma Wilhelmina and <b>Bob</b> won7 players · 5 rounds")
        expect(game.locator(".bk-team").first).to_have_text("Ann 4 Bob 4")

        alone.locator("[data-do=remove-game]").click()
        expect(phone.page.locator("dialog")).to_contain_text("Remove this tournament?")
        phone.shot("book-remove-tournament")
        phone.do("confirm")
        expect(phone.page.locator(".bk-cover")).to_contain_text("1 game · 1 tournament")


@pytest.mark.parametrize(
    ("players", "teams", "share", "legend"),
    [(8, True, 0.8, "Ann + Bob"), (6, True, 0, "Ann + #4"), (7, False, 0.8, "Ann")],
)
def test_a_large_table_that_ran_out_of_time_is_replayed(room, players, teams, share, legend):
    record = played("heartbeat11", players, levels=["casual"], teams=teams, pawns=2)
    moves = int(share * len(record.moves))
    record = replace(record, moves=record.moves[:moves], timed_out=True)
    record = replace(record, scores=record.result()["scores"])
    phone = phone_at_the_end(room, record)

    expect(phone.page.locator(".rp-verdict")).to_contain_text("when time was up.")
    sides = phone.page.locator(".rp-legend li")
    expect(sides).to_have_count(players // (1 + teams))
    expect(sides.first.locator("span")).to_have_text(legend)
    pens = sides.locator("path").evaluate_all("all => all.map(e => getComputedStyle(e).stroke)")
    assert len(set(pens)) == len(pens)
    phone.check_fits()
    phone.shot(f"replay-{players}-on-time")
