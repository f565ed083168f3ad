"""Two server processes on one PostgreSQL, with each table's players split between them."""

import pytest

from tests.faults.kit import SETTINGS, Player, audit, playing, stored, wait_for_moves
from tests.server.kit import Table, ok, refusal, serving
from tests.support.server import wait_until


@pytest.fixture
def pair(tmp_path, postgres):
    db = postgres.new_database()
    with (
        serving(tmp_path / "one", "--no-rate-limit", db=db) as one,
        serving(tmp_path / "two", "--no-rate-limit", db=db) as two,
    ):
        yield one, two


def split_players(one, two):
    """A device that loses its process tries the other, as it would through a load balancer."""
    tables = [one.table(game, start=True, **SETTINGS[game]) for game in SETTINGS]
    tables.append(two.table("heartbeat11", people=2, bots=["random"] * 2, start=True))
    return [
        Player(table, table.tokens[half::2], urls)
        for table in tables
        for half, urls in enumerate(([one.url, two.url], [two.url, one.url]))
    ]


def test_play_goes_on_when_either_process_is_killed(pair):
    one, two = pair
    with playing(split_players(one, two)) as players:
        wait_for_moves(players, 10)
        one.server.kill()
        wait_for_moves(players)
        one.server.start()
        two.server.kill()
        wait_for_moves(players)
        audit(one.server.db, players)


def test_play_goes_on_after_postgres_restarts_or_crashes(pair, postgres):
    one, two = pair
    quiet = one.table(people=2, start=True)
    with playing(split_players(one, two)) as players:
        for version, mode in enumerate(("fast", "immediate"), 1):
            wait_for_moves(players)
            seat = quiet.look()["to_move"][0]
            move = quiet.tokens[seat], quiet.look(quiet.tokens[seat])["legal_moves"][0], version
            with Table(two, quiet.code, quiet.host).device() as far:
                postgres.stop(mode)
                try:
                    assert refusal(quiet.move(*move)) == (503, "store_away")
                    assert refusal(two.get("/api/health")) == (503, "store_away")
                finally:
                    postgres.start()
                assert ok(quiet.move(*move)) == {"version": version + 1}
                far.until("game", version=version + 1)
        wait_for_moves(players)
        audit(one.server.db, players)


def test_bots_that_both_processes_run_move_once(pair):
    one, two = pair
    here = one.table("heartbeat11", bots=["random"] * 2, house_rules={"pawns": 2})
    with here.device() as near, Table(two, here.code, here.host).device() as far:
        ok(here.start())
        for screen in (near, far):
            screen.until("game", lambda message: message["result"])
    entries = wait_until(lambda: stored(one.server.db, here))
    for screen in (near, far):
        versions = [each["version"] for each in screen.heard if each["type"] == "game"]
        assert versions == list(range(1, len(entries) + 1))
