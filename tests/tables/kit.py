"""Tables in this process, on a real store whose appends can be made to fail."""

import asyncio
import json
from contextlib import asynccontextmanager
from types import SimpleNamespace

from parlour._store.opening import open_store
from parlour._tables import joining, moves
from parlour._tables.audience import Screen
from parlour._tables.limits import Pace
from parlour._tables.room import hashed
from parlour._tables.tables import Tables


@asynccontextmanager
async def opened(db, *extensions, **pace):
    store = await open_store(db)
    tables = Tables(store, Pace(retry=0.01, **pace), list(extensions))
    await tables.open()
    try:
        yield tables
    finally:
        await tables.close()
        await store.close()


async def seated(tables, game="strive", people=2, bots=(), start=True, **house_rules):
    table, token = await tables.create(game, None, house_rules)
    party = SimpleNamespace(table=table, host=hashed(token), keys=[])
    for number in range(people):
        party.keys.append(hashed((await joining.join(table, None, f"P{number}", None)).token))
    for level in bots:
        await joining.add_bot(table, party.host, level, None)
    if start:
        await moves.start(table, party.host)
    return party


async def step(party):
    table = party.table
    seat = table.to_move[0]
    return await moves.play(table, party.keys[seat], table.game.legal_moves(seat)[0], table.version)


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


class Recorder(Screen):
    def __init__(self, table, *keys):
        self.keys, self.heard = keys, []
        table.audience.enter(self)

    def send(self, message):
        self.heard.append(json.loads(message))

    def dismiss(self):
        self.heard.append({"type": "dismissed"})

    def all(self, kind, field):
        return [each[field] for each in self.heard if each["type"] == kind]
