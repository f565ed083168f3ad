"""A tournament in this process, on a real store. Bots wait, so only the test moves the games on."""

import asyncio
import inspect
from contextlib import asynccontextmanager

import pytest
from pydantic import TypeAdapter

from parlour._books.scorekeeper import Scorekeeper
from parlour._books.storage import BookStorage
from parlour._core.refusals import Refusal
from parlour._store.opening import open_store
from parlour._tables import actions as table_actions
from parlour._tables.commands import joining, moves
from parlour._tables.limits import Pace
from parlour._tables.registry import Tables
from parlour._tables.services import TableServices
from parlour._tables.state.tokens import hashed
from parlour._tables.state.viewer import viewer_of
from parlour._tournaments import actions, guards
from parlour._tournaments.director import Director
from parlour._tournaments.extensions import Halls, RoundTables
from parlour._tournaments.messages import HallMessages
from tests.tables.kit import Recorder, until

_ACTION, _TABLE_ACTION = TypeAdapter(actions.Action), TypeAdapter(table_actions.Action)


class Process:
    def __init__(self, store, pace):
        self.store, self.books = store, BookStorage(store)
        scorekeeper = Scorekeeper(self.books)
        self.tables = Tables(TableServices(store, pace), [scorekeeper])
        self.director = Director(self.tables, scorekeeper.record_tournament)
        self.tables.extend(Halls(self.director), RoundTables(self.tables, self.director))

    async def hall(self, game="strive", names="ABCD", **choices):
        table, token = await self.tables.create(game, None, {}, by_program=False, as_hall=True)
        hall = Hall(self, table, hashed(token), {})
        for name in names:
            await hall.arrive(name)
        await hall.ask("configure", **choices)
        return hall

    async def written_books(self):
        logs = await self.store.names("book/")
        return [await self.books.read(each.removeprefix("book/")) for each in logs]

    async def same_hall(self, hall):
        return Hall(self, await self.tables.get(hall.table.code), hall.host, hall.people)


@asynccontextmanager
async def running(db, **pace):
    store = await open_store(db)
    process = Process(store, Pace(**{"retry": 0.01, "bot_pause": 600} | pace))
    try:
        await process.tables.open()
        yield process
    finally:
        await process.tables.close()
        await store.close()


def in_process(**pace):
    """Makes a test of a coroutine whose first argument is a `Process`."""

    def decorate(scenario):
        def test(tmp_path, caplog, **arguments):
            async def run():
                async with running(str(tmp_path / "store.sqlite3"), **pace) as process:
                    await scenario(process, **arguments)

            asyncio.run(run())
            assert [each for each in caplog.records if each.levelname == "ERROR"] == []

        names = ["tmp_path", "caplog", *list(inspect.signature(scenario).parameters)[1:]]
        kind = inspect.Parameter.KEYWORD_ONLY
        test.__signature__ = inspect.Signature([inspect.Parameter(each, kind) for each in names])
        return test

    return decorate


class Hall:
    """Its people go by their names."""

    def __init__(self, process, table, host, people):
        self.process, self.table, self.host, self.people = process, table, host, people

    def id(self, name):
        return self.people[name].person

    def token(self, name):
        return hashed(self.people[name].token)

    async def arrive(self, name, **more):
        self.people[name] = await joining.join_as_guest(self.table, joining.Joiner(), name, **more)

    async def ask(self, do, by=None, **more):
        token = self.token(by) if by else self.host
        call = actions.Call(self.process.tables, self.process.director, self.table, token)
        await _ACTION.validate_python({"do": do, **more}).perform(call)

    async def act(self, do, by=None, at=None, **more):
        action, table = _TABLE_ACTION.validate_python({"do": do, **more}), at or self.table
        guards.require_allowed(table.state.room, action)
        await action.perform(table, self.token(by) if by else self.host)

    def shown(self, *names):
        viewer = viewer_of(self.table.state.room, [self.token(each) for each in names])
        return HallMessages(self.table).for_viewer(viewer)

    def connect(self, *names, at=None):
        return Recorder(at or self.table, *map(self.token, names))

    async def reach(self, *phases):
        await until(lambda: self.shown()["phase"] in phases)

    async def start_round(self):
        await self.ask("start_round", round=self.shown()["round"] + 1)
        await until(lambda: self.shown()["tables"][0]["code"])

    async def end_round(self):
        await self.ask("end_round", round=self.shown()["round"])
        await self.reach("between", "over")

    async def play_round(self):
        await self.start_round()
        await self.end_round()

    async def table_of(self, name):
        shown = self.shown(name)
        return await self.process.tables.get(shown["tables"][shown["mine"][0]["table"] - 1]["code"])

    async def resign(self, name):
        await moves.resign(await self.table_of(name), self.token(name), 1)

    def next_sides(self):
        """Each as its names, run together."""
        room = self.table.state.room
        sides = self.shown()["next"]["sides"]
        return ["".join(room.by_id(each).name for each in side["people"]) for side in sides]

    def lines(self):
        """By the side's names, run together."""
        standings = self.shown()["standings"]
        return {"".join(each["name"] for each in line["people"]): line for line in standings}

    def drawn(self):
        """The names of the people in the latest round."""
        seats = [seat for table in self.shown()["tables"] for seat in table["seats"]]
        return "".join(sorted(each["name"] for each in seats if each["person"] is not None))


async def refused(work):
    with pytest.raises(Refusal) as caught:
        await work
    return caught.value.code
