"""The store fails, or the process dies, at each append of an evening in turn."""

import asyncio
from itertools import count

import pytest

from parlour._store.contract import Unavailable
from parlour._tables.commands import moves
from parlour._tournaments import record as records
from tests.tables.kit import until
from tests.tournaments.kit import running

NAMES = "ABCDE"


class Fault:
    """Strikes at the store's nth append from now, before or after that is on disk."""

    def __init__(self, store, nth, lands, kills):
        self.struck = asyncio.Event()
        append, numbers = store.append, count(1)

        async def faulty(*entry):
            number = next(numbers)
            if number < nth or (number > nth and not kills):
                return await append(*entry)
            if number == nth:
                if lands:
                    await append(*entry)
                self.struck.set()
            if kills:
                await asyncio.Event().wait()
            raise Unavailable("The disk is full.")

        store.append = faulty


async def carry_on(hall):
    """From wherever it stands. In round 1 every first person resigns; round 2 is cut short."""
    while not records.read(hall.table).booked:
        shown = hall.shown()
        try:
            if shown["phase"] in ("gathering", "between"):
                await hall.ask("start_round", round=shown["round"] + 1)
            elif shown["round"] == 2:
                await hall.ask("finish")
            for each in shown["tables"]:
                if shown["round"] == 1 and each["state"] == "playing":
                    name = next(
                        seat["name"] for seat in each["seats"] if seat["person"] is not None
                    )
                    table = await hall.process.tables.get(each["code"])
                    await moves.resign(table, hall.token(name), 1)
        except Unavailable:
            pass
        await asyncio.sleep(0.002)


async def check_end(hall):
    process, lines = hall.process, hall.lines()
    assert await process.store.count("table/") == 1 + 2 * 3
    assert {name: line["played"] for name, line in lines.items()} == dict.fromkeys(NAMES, 2)
    # Two people won by a resignation, the third table's bot too, and round 2 was all draws.
    assert sorted(line["wins"] for line in lines.values()) == [0.5, 0.5, 0.5, 1.5, 1.5]
    (book,) = await process.written_books()
    assert (len(book.tournaments), book.games) == (1, [])


async def evening(db, nth, lands, kills):
    """Tells whether it had so many appends."""
    async with running(db) as process:
        hall = await process.hall(names=NAMES)
        fault = Fault(process.store, nth, lands, kills)
        playing = asyncio.create_task(carry_on(hall))
        await until(lambda: playing.done() or (kills and fault.struck.is_set()))
        if playing.done():
            playing.result()
            await check_end(hall)
            return fault.struck.is_set()
        playing.cancel()
    async with running(db) as process, asyncio.timeout(60):
        hall = await process.same_hall(hall)
        await carry_on(hall)
        await check_end(hall)
    return True


@pytest.mark.parametrize("lands", [False, True], ids=["before it lands", "after it lands"])
@pytest.mark.parametrize("kills", [True, False], ids=["a kill", "a failure"])
def test_the_evening_ends_the_same_whichever_append_is_struck(tmp_path, caplog, kills, lands):
    for nth in count(1):
        if not asyncio.run(evening(str(tmp_path / f"{nth}.sqlite3"), nth, lands, kills)):
            break
    # Two draws, six tables of two entries and an end each, the results, and the book.
    assert nth > 28
    assert [each for each in caplog.records if each.levelname == "ERROR"] == []


def test_two_processes_that_do_everything_at_once_do_it_once(postgres, caplog):
    async def race(db):
        async with running(db) as one, running(db) as two, asyncio.timeout(60):
            here = await one.hall(names=NAMES)
            there = await two.same_hall(here)
            await asyncio.gather(carry_on(here), carry_on(there))
            await check_end(here)
            assert here.shown() == there.shown()

    for _ in range(3):
        asyncio.run(race(postgres.new_database()))
    assert [each for each in caplog.records if each.levelname == "ERROR"] == []
