"""A game with a time limit. The tests move the clock that deadlines are read from."""

import asyncio
from time import monotonic, time
from types import SimpleNamespace

import pytest

from parlour._core.chance import hex_seed
from parlour._core.refusals import Refusal
from parlour._replays.reading import read
from parlour._replays.record import Record
from parlour._store.contract import Unavailable
from parlour._tables import limits
from parlour._tables.commands import deadlines, moves
from parlour._tables.extension import Extension
from parlour._tables.state import match as match_module
from parlour._tables.state.table_state import Change
from tests.support.loop import in_loop
from tests.tables.kit import Recorder, opened, seated, step, until

HOUR = 3600


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(ahead=0)
    monkeypatch.setattr(match_module, "time", lambda: time() + clock.ahead)
    return clock


@pytest.fixture
def file(tmp_path):
    return str(tmp_path / "store.sqlite3")


class Endings(Extension):
    name = "endings"

    def __init__(self):
        self.results = []

    async def ended(self, table, match):
        self.results.append(match.result)


async def timed(tables, seconds=HOUR, game="strive", **more):
    party = await seated(tables, game, start=False, **more)
    room, now = party.table.state.room, int(time())
    entry = {
        "t": "start",
        "game": game,
        "revision": room.definition.revision,
        "key": hex_seed(1),
        "house_rules": room.house_rules,
        "materials": {},
        "names": [each.name for each in room.seated()],
        "bots": [each.bot for each in room.seated()],
        "at": now,
        "deadline": now + seconds,
    }
    await party.table.commit(lambda _: Change(entry))
    return party


async def code_of(command):
    with pytest.raises(Refusal) as refused:
        await command
    return refused.value.code


@in_loop
async def test_it_ends_by_itself_and_everyone_hears_of_it_once(file):
    endings = Endings()
    async with opened(file, endings, sweep=HOUR) as tables:
        table = (await timed(tables, seconds=1)).table
        device = Recorder(table)
        await until(lambda: endings.results)

        assert endings.results == [{"winners": [], "scores": [0, 0], "timed_out": True}]
        assert table.state.match.ended_at >= table.state.match.deadline
        assert device.all("game", "result")[-1] == endings.results[0]
        assert device.all("game", "events")[-1] == [{"code": "time_up", "params": {}}]
        assert device.all("game", "to_move")[-1] == []
        assert device.all("table", "phase")[-1] == "over"
        assert not table.deadline_watch.busy


@in_loop
async def test_devices_learn_the_time_left(file, clock):
    async with opened(file) as tables:
        party = await timed(tables)
        device = Recorder(party.table)
        clock.ahead = HOUR / 2
        await step(party)
        await deadlines.end_on_time(party.table)

        minutes = [
            each and round(each / 600_000) * 10 for each in device.all("game", "deadline_ms")
        ]
        assert minutes == [60, 30, None]
        assert Recorder((await seated(tables)).table).all("game", "deadline_ms") == [None]


@in_loop
async def test_a_late_move_is_refused_and_one_in_time_is_answered_again(file, clock):
    async with opened(file, sweep=HOUR) as tables:
        party = await timed(tables)
        table, first = party.table, party.table.state.game.legal_moves(0)[0]
        await step(party)
        [seat] = table.state.to_move
        token, late = party.token_hashes[seat], table.state.game.legal_moves(seat)[0]

        clock.ahead = HOUR + 1
        for phase in ("playing", "over"):
            assert table.state.phase == phase
            assert await code_of(moves.play(table, token, late, 2)) == "time_up"
            assert await code_of(moves.resign(table, token, 1)) == "time_up"
            assert await moves.play(table, party.token_hashes[0], first, 1) == 2
            await deadlines.end_if_due(table)
        assert await code_of(moves.play(table, token, late, 3)) == "time_up"
        assert (table.state.match.moves(), table.state.version) == ([(0, first)], 3)


@in_loop
async def test_it_stays_in_memory_and_ends_after_the_machine_slept(file, clock):
    async with opened(file, sweep=HOUR) as tables:
        table = (await timed(tables)).table
        tables.sweep(monotonic() + 100 * HOUR)
        assert (table.unloaded, table.state.phase) == (False, "playing")
        clock.ahead = HOUR + 1
        tables.sweep(monotonic())
        await until(lambda: table.state.phase == "over")


@in_loop
async def test_the_deadline_and_the_end_outlast_restarts(db, clock):
    async with opened(db) as tables:
        party = await timed(tables)
        await step(party)
    async with opened(db) as tables:
        assert (await tables.get(party.table.code)).state == party.table.state
    clock.ahead = HOUR + 1
    async with opened(db) as tables:
        ended = await tables.get(party.table.code)
        await until(lambda: ended.state.phase == "over")
    async with opened(db) as tables:
        table = await tables.get(party.table.code)
        assert table.state == ended.state
        assert (table.state.to_move, table.state.events) == ([], ended.state.events)
        assert [each.result for each in await table.finished_matches()] == [
            ended.state.match.result
        ]


@in_loop
async def test_of_two_processes_one_ends_it_and_a_racing_move_counts_or_is_refused(postgres):
    db, endings = postgres.new_database(), Endings()
    async with opened(db, endings) as one, opened(db, endings) as other:
        for number in range(1, 7):
            party = await timed(one)
            here, there = party.table, await other.get(party.table.code)
            await until(lambda there=there: there.state.match)
            ends = [deadlines.end_on_time(each) for each in (there, here)]
            move = moves.play(here, party.token_hashes[0], here.state.game.legal_moves(0)[0], 1)
            answers = await asyncio.gather(*ends, move, return_exceptions=True)

            counted = answers[-1] == 2
            assert counted or answers[-1].code == "time_up"
            for table in (here, there):
                await table.refresh()
                assert (len(table.state.match.played), table.state.version) == (
                    counted,
                    2 + counted,
                )
            await until(lambda number=number: len(endings.results) >= number)
        assert len(endings.results) == 6


@in_loop
async def test_it_ends_once_the_store_is_back_and_however_full_its_log(file, clock, monkeypatch):
    async with opened(file, sweep=0.01) as tables:
        table, store = (await timed(tables)).table, tables.services.store
        append = store.append

        async def fail(*_):
            raise Unavailable("The disk is full.")

        monkeypatch.setattr(limits, "MOST_TABLE_BYTES", 0)
        monkeypatch.setattr(store, "append", fail)
        clock.ahead = HOUR + 1
        await until(lambda: tables.services.counts.failed_commits > 1)
        assert table.state.phase == "playing"
        monkeypatch.setattr(store, "append", append)
        await until(lambda: table.state.phase == "over")


@in_loop
async def test_a_game_that_is_over_keeps_its_result(file, clock):
    async with opened(file) as tables:
        party = await timed(tables)
        await moves.resign(party.table, party.token_hashes[0], 1)
        clock.ahead = HOUR + 1
        await deadlines.end_on_time(party.table)
        assert party.table.state.match.result == {"winners": [1], "scores": [0, 0], "resigned": 0}
        assert not party.table.deadline_watch.busy


@pytest.mark.parametrize(
    ("game", "people", "rules"),
    [("strive", 2, {}), ("heartbeat11", 3, {}), ("heartbeat11", 8, {"teams": True})],
)
@pytest.mark.parametrize("steps", [0, 20])
@in_loop
async def test_its_awards_and_its_saved_game_are_there(file, game, people, rules, steps):
    async with opened(file) as tables:
        party = await timed(tables, game=game, people=people, **rules)
        for _ in range(steps):
            await step(party)
        await deadlines.end_on_time(party.table)
        match = party.table.state.match

        assert bool(match.awards()) == bool(steps)
        record = read(Record.of(match).text().encode())
        assert (len(record.moves), record.result()) == (steps, match.result)
