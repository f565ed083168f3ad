"""A game is kept once: across a full disk, a crash and two processes."""

import asyncio
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import pytest

from parlour._core.refusals import Refusal
from parlour._progress import storage
from parlour._progress.entries import marks_of
from parlour._progress.keeper import CLAIMS, ProgressKeeper
from parlour._progress.storage import ProgressStorage
from parlour._replays.record import Record
from parlour._store.contract import Unavailable
from parlour._store.opening import connect
from parlour._tables.commands import hints, moves, starting
from parlour._tables.limits import Pace
from parlour._tables.processes.worker import Worker, WorkerDied
from tests.progress.kit import Owner, kept, resign
from tests.server.kit import Table, ok, serving
from tests.support.loop import in_loop
from tests.tables.kit import Recorder, opened, seated, step, until

ANN = "ann"


@asynccontextmanager
async def running(db, bot_pause=600):
    kept_in = ProgressStorage(None)
    keeper = ProgressKeeper(kept_in, lambda match: Record.of(match).text())
    async with opened(db, keeper, bot_pause=bot_pause) as tables:
        store = kept_in._store = tables.services.store
        yield SimpleNamespace(tables=tables, keeper=keeper, storage=kept_in, store=store)


async def claimed(server, bot="random"):
    party = await seated(server.tables, people=1, bots=[bot])
    await server.keeper.claim(party.table, party.table.state.room.seated()[0].id, ANN)
    return party


async def give_up(party):
    await moves.resign(party.table, party.token_hashes[0], party.table.state.match_count)


def settled(table):
    return max(each["settled"] for each in CLAIMS.read(table).values())


def fill_disk(store, monkeypatch, after):
    """So many writes after a game's end succeed. The rest fail until `disk.is_full` is cleared."""
    disk = SimpleNamespace(is_full=True, writes=None, refused=0)

    def failing(write):
        async def write_or_fail(*arguments):
            if disk.writes is not None and disk.is_full:
                if disk.writes >= after:
                    disk.refused += 1
                    raise Unavailable("Full.")
                disk.writes += 1
            await write(*arguments)
            if disk.writes is None and "resigned" in str(arguments):
                disk.writes = 0

        return write_or_fail

    monkeypatch.setattr(store, "append", failing(store.append))
    monkeypatch.setattr(store, "delete", failing(store.delete))
    return disk


@pytest.mark.parametrize("writes", range(4))
@in_loop
async def test_a_game_is_kept_as_soon_as_the_disk_has_room(tmp_path, monkeypatch, writes):
    async with running(tmp_path) as server:
        party, disk = await claimed(server), fill_disk(server.store, monkeypatch, writes)
        await give_up(party)
        await until(lambda: disk.refused > 2)
        disk.is_full = False
        await until(lambda: settled(party.table) == 1)
        assert len(await server.store.read(f"progress/{ANN}")) == 2
        assert await server.storage.expected(ANN) == []


@pytest.mark.parametrize("then", ["nothing", "lobby", "rematch"])
@pytest.mark.parametrize("writes", range(4))
@in_loop
async def test_a_progress_collects_its_game_after_a_late_restart(db, monkeypatch, writes, then):
    async with running(db) as server:
        server.tables.services.pace = Pace(retry=600, bot_pause=600)
        party, disk = await claimed(server), fill_disk(server.store, monkeypatch, writes)
        table = party.table
        await give_up(party)
        await until(lambda: disk.refused)
        disk.is_full = False
        if then == "lobby":
            await starting.open_lobby(table, table.attendance.company, party.host, None)
        elif then == "rematch":
            await starting.start(table, table.extensions, party.host, "over")
    with closing(connect(db)) as database:
        database.query("UPDATE parlour_entries SET written = written - 7 * 24 * 3600")

    async with running(db) as server:
        await asyncio.gather(*(server.keeper.collect(server.tables, ANN) for _ in range(2)))
        table = await server.tables.get(table.code)
        await until(lambda: settled(table) == 1 and not table.following_up.locked())
        await server.store.delete(table.log)
        progress = await server.storage.read(ANN)
        [game] = [entry["played"] for entry in progress.entries() if "played" in entry]
        assert "resigned: seat 0" in await server.storage.saved_game(progress, game["id"])


def test_two_processes_keep_each_game_once(tmp_path, postgres):
    db = postgres.new_database()
    with serving(tmp_path / "a", db=db) as first, serving(tmp_path / "b", db=db) as second:
        here = Owner(first)
        there, table = Owner(second, here.secret), here.sit()
        same = Table(second, table.code, table.host)
        same.tokens = table.tokens
        for number in (1, 2, 3):
            resign(same if number % 2 else table, number)
            assert ok(there.claim(same))["standing"]["rated"] == number
            assert ok(here.claim(table))["standing"]["rated"] == number
            ok(table.act(table.host, "rematch"))
    with closing(connect(db)) as database:
        logs = [log for (log,) in database.query("SELECT log FROM parlour_entries")]
    assert sum(log.startswith("progress/") for log in logs) == 1 + 3


@in_loop
async def test_a_hint_that_comes_after_the_move_leaves_no_mark(tmp_path, monkeypatch):
    async with running(tmp_path) as server:
        party = await claimed(server)
        table, token_hash = party.table, party.token_hashes[0]

        async def outrun(kind, job, view, version):
            await moves.play(table, token_hash, view["legal_moves"][0], version)

        monkeypatch.setattr(table.services.workers, "run", outrun)
        await hints.hint(table, token_hash)
        assert table.state.match.played
        assert not table.state.match.hinted


@in_loop
async def test_writers_that_race_lose_and_double_nothing(db):
    async with running(db) as server:
        games = [kept(["level1"], [0]) for _ in range(4)]
        await asyncio.gather(*(server.storage.keep(ANN, each, "text") for each in games * 2))
        assert len((await server.storage.read(ANN)).entries()) == 4


@in_loop
async def test_erasing_leaves_only_the_word_that_it_is_erased(db):
    async with running(db) as server:
        await give_up(party := await claimed(server))
        await until(lambda: settled(party.table) == 1)
        await server.storage.keep("bob", kept(["level1"], [0]), "text")
        await server.storage.merge(ANN, "bob")
        unfinished = await claimed(server)
        late = server.storage.keep("bob", kept(["level1"], [0]), "text")
        await asyncio.gather(late, server.storage.erase(ANN), return_exceptions=True)
        await give_up(unfinished)
        await until(lambda: settled(unfinished.table) == 1)
        assert await server.store.names("progress") == [
            "progress-erased/ann",
            "progress-erased/bob",
        ]


@in_loop
async def test_a_full_progress_refuses_games_and_the_table_plays_on(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "MOST_GAMES", 1)
    async with running(tmp_path) as server:
        for _ in range(2):
            await give_up(party := await claimed(server))
            await until(lambda party=party: settled(party.table) == 1)
        assert len(await server.store.names("progress-game/")) == 1
        assert len((await server.storage.read(ANN)).games()) == 1


@in_loop
async def test_abandoned_games_are_not_waited_for_without_end(tmp_path):
    async with running(tmp_path) as server:
        for _ in range(storage.MOST_AWAITED + 2):
            await claimed(server)
        assert len(await server.storage.expected(ANN)) == storage.MOST_AWAITED


@in_loop
async def test_a_damaged_progress_says_so_and_can_be_erased(tmp_path):
    async with running(tmp_path) as server:
        await server.storage.keep(ANN, kept(["level1"], [0]), "text")
    with closing(connect(tmp_path)) as database:
        database.query("UPDATE parlour_entries SET checksum = 0 WHERE log = 'progress/ann'")
    async with running(tmp_path) as server:
        with pytest.raises(Refusal, match="damaged"):
            await server.storage.read(ANN)
        await server.storage.erase(ANN)
        assert await server.store.names("progress") == ["progress-erased/ann"]


async def reach_the_bots_turn(party):
    while party.table.state.to_move == [0]:
        await step(party)


@in_loop
async def test_a_game_in_which_a_bot_failed_is_not_rated_after_a_restart(db, monkeypatch, caplog):
    async def die(*_):
        raise WorkerDied

    monkeypatch.setattr(Worker, "run", die)
    async with running(db, bot_pause=0) as server:
        party = await claimed(server, "level8")
        await reach_the_bots_turn(party)
        await until(lambda: party.table.state.to_move == [0])
        assert "moves at random" in caplog.text

    async with running(db) as server:
        table = party.table = await server.tables.get(party.table.code)
        await give_up(party)
        await until(lambda: settled(table) == 1)
        entries = (await server.storage.read(ANN)).entries()
        assert [each["played"]["marks"] for each in entries if "played" in each] == [["bot_failed"]]
        server.tables.stop()
        await starting.start(table, table.extensions, party.host, "over")
        assert marks_of(table.state.match) == []


@in_loop
async def test_the_player_hears_at_once_that_a_bot_failed(tmp_path, monkeypatch):
    may_die = asyncio.Event()

    async def die(*_):
        await may_die.wait()
        raise WorkerDied

    monkeypatch.setattr(Worker, "run", die)
    async with running(tmp_path, bot_pause=0) as server:
        party = await claimed(server, "level1")
        phone = Recorder(party.table, party.token_hashes[0])
        await reach_the_bots_turn(party)
        assert marks_heard(phone) == []
        may_die.set()
        await until(lambda: party.table.state.to_move == [0])
        assert marks_heard(phone) == ["bot_failed"]


def marks_heard(device):
    return device.all("table", "extras")[-1]["progress"]["marks"]


@in_loop
async def test_a_worker_that_ends_with_the_server_leaves_its_move_to_the_next(db, monkeypatch):
    async with running(db, bot_pause=0) as server:

        async def die_with_the_server(*_):
            server.tables.stop()
            raise WorkerDied

        with monkeypatch.context() as patch:
            patch.setattr(Worker, "run", die_with_the_server)
            party = await claimed(server, "level1")
            await reach_the_bots_turn(party)
            await until(lambda: server.tables.services.closing and not party.table.autoplay.busy)

    async with running(db, bot_pause=0) as server:
        table = await server.tables.get(party.table.code)
        await until(lambda: table.state.to_move == [0])
        assert marks_of(table.state.match) == []
