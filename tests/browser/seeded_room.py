"""A room whose games are dealt the same way every time."""

import sys
from contextlib import contextmanager

from tests.browser.kit import Room
from tests.support.server import Server

#: The real server, but for its dice.
SEEDED_SERVER = """
from parlour._cli import main
from parlour._tables.commands import starting
seed = starting.hex_seed({seed})
starting.hex_seed = lambda _: seed
main()
"""


@contextmanager
def seeded_room(browser, folder, seed, **env):
    command = [sys.executable, "-c", SEEDED_SERVER.format(seed=seed)]
    env = {"PARLOUR_AWAY": "3600", **env}
    server = Server(folder, "--no-rate-limit", env=env, command=command)
    with server, Room(browser, server) as room:
        yield room
