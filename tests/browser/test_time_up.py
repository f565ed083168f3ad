"""The end screen of a game whose time limit passed while the server was down."""

from random import Random

import orjson
from playwright.sync_api import expect

from parlour._core.chance import hex_seed
from parlour._games import definition_of
from parlour._store.opening import open_store
from tests.browser.kit import Room
from tests.browser.test_endings import CUT_OFF
from tests.browser.watched_tables import WatchedTable
from tests.support.loop import in_loop
from tests.support.server import Server

NAMES = ["Oma Wilhelmina", "Bob", "Cas", "Dirk-Jan"]


def game_until_two_lead():
    """Its entries, and the seats that lead."""
    definition, chance = definition_of("heartbeat11"), Random(1)
    rules, seed = definition.checked_house_rules({}), hex_seed(1)
    start = {"t": "start", "game": "heartbeat11", "revision": definition.revision, "key": seed}
    start |= {"house_rules": rules, "materials": {}, "names": NAMES, "bots": [None] * 4}
    game, entries = definition.new_game(4, seed, rules), [start | {"at": 1, "deadline": 2}]
    while len(ahead := definition.result_on_time(game, rules)["winners"]) != 2:
        [seat] = game.to_move()
        game.play(seat, move := chance.choice(game.legal_moves(seat)))
        entries.append({"t": "move", "seat": seat, "move": move})
    return entries, ahead


@in_loop
async def append(db, log, entries):
    store = await open_store(db)
    for number, entry in enumerate(entries, len(await store.read(log))):
        await store.append(log, number, orjson.dumps(entry))
    await store.close()


def test_those_who_lead_have_finished_ahead_and_have_not_won(browser, tmp_path):
    db, (entries, ahead) = str(tmp_path / "store.sqlite3"), game_until_two_lead()
    with Server(tmp_path, "--no-rate-limit", db=db) as server, Room(browser, server) as room:
        table = WatchedTable(room, "heartbeat11", NAMES)
        server.kill()
        append(db=db, log=f"table/{table.code}", entries=entries)
        server.start()

        phone = room.phone((360, 640))
        table.give_seat(ahead[0], phone)
        phone.open(f"#/{table.code}")
        expect(phone.page.locator(".p-end-title")).to_have_text("Joint 1st place")
        verdict = f"{NAMES[ahead[0]]} and {NAMES[ahead[1]]} finished ahead"
        for name, device in (("phone", phone), ("tv", room.tv(table.code))):
            expect(device.page.locator("#verdict")).to_have_text(verdict)
            expect(device.page.locator(".p-end-detail")).to_have_text("Time is up.")
            expect(device.page.locator(".p-standing[data-place='1']")).to_have_count(2)
            expect(device.page.locator(".p-awards > li").first).to_be_visible()
            assert device.page.evaluate(CUT_OFF, name == "tv") == []
            device.shot(f"time-up-{name}")

        phone.do("replay")
        expect(phone.page.locator(".rp-verdict")).to_contain_text("were ahead when time was up.")
