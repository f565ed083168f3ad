"""How large things may get, and how long they take. docs/server.md states these figures."""

import os
from dataclasses import dataclass
from typing import Self

LONGEST_NAME = 40
LONGEST_MOVE = 100
MOST_PEOPLE = 60
#: The least and the most who play in a tournament.
TOURNAMENT_PEOPLE = (4, 32)
MOST_DEVICES_A_PERSON = 8
#: Of devices that wait to be let in as somebody.
MOST_DEVICE_REQUESTS = 8
MOST_DEVICES = 100
MOST_TABLES = 50_000
MOST_TABLES_IN_MEMORY = 5_000
#: Seconds that an unused table stays in memory while there are more than that.
IDLE_WHEN_CROWDED = 30
MOST_NOTE_BYTES = 1_000_000
MOST_TABLE_BYTES = 32_000_000
#: Guests stop earlier, so that there is always room for the host, and for players before others.
MOST_TABLE_BYTES_BY_PLAYERS = 28_000_000
MOST_TABLE_BYTES_BY_OTHERS = 20_000_000
#: What guests may add while a table is in memory: all together, and after that each.
COMMON_SHARE_BYTES = 4_000_000
OWN_SHARE_BYTES = 1_000_000
#: Moves get more room, so that a game under way can end.
MOST_TABLE_BYTES_WITH_MOVES = 40_000_000
MOST_STORED_BYTES = 10_000_000_000
#: A full server makes room by dropping the tables that nobody has played at for so long.
FORGOTTEN_AFTER = 30 * 24 * 3600
CLOCK_SECONDS = (5, 3600)
#: For an own bot to be imported and made, which may load a large model.
OWN_BOT_START_SECONDS = 30


@dataclass(frozen=True)
class Pace:
    """All in seconds."""

    #: Before a bot's move, so that people can follow.
    bot_pause: float = 1.2
    #: How long an own bot may think about one move.
    own_bot_move: float = 10
    #: How long somebody is missing before any player may call a bot for them.
    away: float = 20
    #: How long before a deputy is named for the host, and nothing waits for their consent.
    host_grace: float = 90
    take_back_lapse: float = 60
    #: How long an unused table stays in memory.
    idle: float = 600
    #: Between tries, while the store is away.
    retry: float = 1
    #: Between rounds of housekeeping.
    sweep: float = 5

    @classmethod
    def from_environment(cls) -> Self:
        """Tests of a real server process hurry it this way."""
        grace = float(os.environ.get("PARLOUR_HOST_GRACE", cls.host_grace))
        away = float(os.environ.get("PARLOUR_AWAY", cls.away))
        idle = float(os.environ.get("PARLOUR_IDLE", cls.idle))
        return cls(
            bot_pause=float(os.environ.get("PARLOUR_BOT_PAUSE", cls.bot_pause)),
            own_bot_move=float(os.environ.get("PARLOUR_OWN_BOT_MOVE", cls.own_bot_move)),
            away=away,
            host_grace=grace,
            idle=idle,
            sweep=max(0.05, min(cls.sweep, grace / 2, idle / 2)),
        )
