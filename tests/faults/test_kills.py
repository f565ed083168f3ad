"""SIGKILL at random moments. PARLOUR_KILLS=100 gives the full run."""

import os
import random
import time

import pytest

from tests.faults.kit import audit, crowd, playing, stored, wait_for_moves
from tests.server.kit import serving
from tests.support.server import wait_until

KILLS = int(os.environ.get("PARLOUR_KILLS", "4"))


@pytest.mark.timeout(300 + 60 * KILLS)
def test_kills_under_load_lose_no_move_double_none_and_bots_resume(tmp_path):
    chance, bots_alone = random.Random(KILLS), []
    # Bots wait while somebody watches, so each kill finds a table of theirs at its start.
    slow = {"PARLOUR_BOT_PAUSE": "600"}
    with serving(tmp_path, "--no-rate-limit", env=slow) as api, playing(crowd(api, 12)) as players:
        server = api.server
        for _ in range(KILLS):
            table = api.table("heartbeat11", bots=["random"] * 2, house_rules={"pawns": 2})
            bots_alone.append(table)
            with table.device():
                table.start().raise_for_status()
                wait_for_moves(players)
                time.sleep(chance.uniform(0, 0.3))
                server.kill()
            server.start()
        wait_for_moves(players)
        audit(server.db, players)
        # Nobody has asked the server for these since.
        for table in bots_alone:
            wait_until(lambda t=table: "result" in stored(server.db, t)[-1], "the bots", 180)
        print(f"{sum(len(player.acknowledged) for player in players)} moves acknowledged")
