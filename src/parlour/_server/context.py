"""One running server: all that its routes and sockets share. `wiring.py` puts it together."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Protocol

from parlour._books.scorekeeper import Scorekeeper
from parlour._books.storage import BookStorage
from parlour._jukebox.supply import SongSupply
from parlour._music.deezer import Deezer
from parlour._progress.keeper import ProgressKeeper
from parlour._replays.record import Record
from parlour._server import addresses
from parlour._server.admission.rate_limiter import RateLimiter
from parlour._server.admission.turns import Turns
from parlour._server.options import Options
from parlour._server.replay_queue import ReplayQueue
from parlour._tables.registry import Tables
from parlour._tables.services import TableServices
from parlour._tables.state.tokens import new_token
from parlour._tournaments.director import Director
from parlour._tournaments.feed import Feeds


class Carrier(Protocol):
    """A socket or a poll."""

    def sweep(self, now: float) -> None: ...

    def close(self) -> None: ...


@dataclass(kw_only=True)
class ServerContext:
    options: Options
    services: TableServices
    tables: Tables
    feeds: Feeds
    rate_limiter: RateLimiter
    books: BookStorage
    scorekeeper: Scorekeeper
    progress_keeper: ProgressKeeper
    director: Director
    songs: SongSupply
    deezer: Deezer
    replay_queue: ReplayQueue
    #: The saved game of `parlour replay`, which the page `#/replay/file` shows.
    replay_file: Record | None = None
    #: Ends the link in the terminal, which makes its holder the host of recent tables.
    recovery_secret: str = field(default_factory=new_token)
    sockets: set[Carrier] = field(default_factory=set)
    #: By their secrets.
    polls: dict[str, Carrier] = field(default_factory=dict)
    #: For QR codes and the steps of lessons.
    drawing_turns: Turns = field(default_factory=Turns)
    #: How many requests got each status.
    answered: Counter[int] = field(default_factory=Counter)

    def carriers(self) -> list[Carrier]:
        return [*self.sockets, *self.polls.values()]

    def urls(self) -> list[str]:
        """Where guests can reach the server, the best first."""
        options = self.options
        if options.public_url:
            return [options.public_url]
        return addresses.urls(options.host, options.port)
