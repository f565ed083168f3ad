"""A browser that holds a progress, as the routes see it; and kept games made to order."""

import asyncio
import json
import secrets
from concurrent.futures import ThreadPoolExecutor

from parlour._bots import ladder
from parlour._games import definition_of
from parlour._progress.storage import Progress
from parlour._store.opening import open_store
from parlour._tables.state.tokens import hashed
from tests.server.kit import ok

PROGRESS = "/api/_client/progress"


class Owner:
    def __init__(self, api, secret=None):
        self.api, self.secret = api, secret or secrets.token_hex(16)

    def sit(self, game="strive", bots=("level1",), claim=True, **body):
        """A running game against these bots."""
        table = self.api.table(game, people=1, bots=bots, start=True, **body)
        if claim:
            ok(self.claim(table))
        return table

    def claim(self, table, token=None):
        body = {"secret": self.secret}
        return self.api.post(f"{table.private}/progress", body, token or table.tokens[0])

    def lose(self, game="strive", level="level1"):
        """Gives the answer that the end screen gets."""
        table = self.sit(game, [level])
        resign(table)
        return ok(self.claim(table))

    def get(self, path=""):
        return self.api.get(PROGRESS + path, self.secret)

    def post(self, path, **body):
        return self.api.post(PROGRESS + path, body, self.secret)

    def standing(self, game="strive"):
        return ok(self.get())["standings"][game]

    def games(self, game="strive"):
        """The latest first."""
        ok(self.get())
        return ok(self.get(f"/history/{game}"))["games"]


def resign(table, number=1):
    ok(table.act(table.tokens[0], "resign", number=number))


def own_turn(table):
    """Waits for it, and gives the state."""
    state = table.look(table.tokens[0])
    while 0 not in state["to_move"]:
        state = table.look(table.tokens[0], after=state["version"])
    return state


def kept(bots, winners, game="strive", team_size=1, marks=(), at=1_800_000_000):
    """The person has seat 0."""
    seats = [
        {"name": bot or "Ann", "face": "fox", "colour": "red", "bot": bot}
        | {"rating": bot and ladder.rating(definition_of(game), bot)}
        for bot in (None, *bots)
    ]
    return {
        "id": secrets.token_hex(16),
        "game": game,
        "at": at,
        "house_rules": {},
        "team_size": team_size,
        "seat": 0,
        "seats": seats,
        "result": {"winners": winners, "scores": [int(n in winners) for n in range(len(seats))]},
        "marks": list(marks),
    }


def progress_of(games):
    return Progress({"id": [{"played": each} for each in games]})


def store_games(db, games):
    """As a new progress, whose secret it gives."""
    secret = secrets.token_hex(16)

    async def fill():
        store = await open_store(db)
        entries = [json.dumps({"played": each}).encode() for each in games]
        log = f"progress/{hashed(secret)}"
        await asyncio.gather(*(store.append(log, *numbered) for numbered in enumerate(entries)))
        await store.close()

    # In a thread, since Playwright keeps a loop running in this one.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, fill()).result()
    return secret
