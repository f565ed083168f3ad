"""How music, score books and the like join a table that knows nothing of them."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from parlour._core.music import Decks
from parlour._store.contract import Unavailable
from parlour._tables.services import log, warn_now_and_then
from parlour._tables.state.match import Match
from parlour._tables.state.room import Room
from parlour._tables.state.viewer import Viewer
from parlour._tables.table import Table


class Extension:
    """Override what you need. Every hook is called for every table, whatever its game."""

    #: Its name in a table message's `extras`.
    name: str

    async def loaded(self, table: Table) -> None:
        """The table came into memory, or another process changed its notes.

        Fetch here what `extra` and `check_ready` need, since those cannot wait.
        """

    async def visited(self, table: Table) -> None:
        """A request or a device has named the table, and its tokens are about to be checked."""

    def tend(self, table: Table) -> None:
        """Its room, notes or company may have changed, or some seconds have passed."""

    def check_change(self, table: Table, room: Room) -> None:
        """Raise a `Refusal` if an action may not leave the room like this."""

    def extra(self, table: Table, viewer: Viewer) -> object:
        """What this viewer is shown, as JSON-ready data; `None` for nothing."""
        return None

    def check_ready(self, table: Table) -> None:
        """Raise a `Refusal` that says why the game cannot start."""

    async def before_start(self, table: Table) -> None:
        """Those seated are about to be dealt a game. It runs again if they change meanwhile."""

    async def decks(self, table: Table) -> Decks:
        """The cards for the game about to start. They are stored in its first entry."""
        return {}

    async def started(self, table: Table, match: Match) -> None:
        """A game's first entry is on disk. Called again while it raises `Unavailable`."""

    async def ended(self, table: Table, match: Match) -> None:
        """A game's last move is on disk.

        Called again while it raises `Unavailable`, and whenever the table loads with that game
        still showing, since a crash may have come between. So keep what you write unique by
        `table.code` and `match.number`.
        """


async def load_extensions(table: Table, extensions: Sequence[Extension]) -> None:
    for extension in extensions:
        try:
            await extension.loaded(table)
        except Unavailable:
            raise
        except Exception:
            log.exception("The extension %s failed to load for a table.", extension.name)


def announce_match(table: Table, extensions: Sequence[Extension]) -> None:
    """Tells them that the table's game has started, or that it has ended."""
    if match := table.state.match:
        for extension in extensions:
            hook = extension.ended if match.result else extension.started
            follow_up(table, partial(hook, table, match))


def follow_up(table: Table, work: Callable[[], Awaitable[None]]) -> None:
    """For writes that no caller would send again. The table stays in memory until they are done."""

    async def until_stored() -> None:
        async with table.following_up:
            while True:
                try:
                    return await work()
                except Unavailable as error:
                    warn_now_and_then(error)
                await asyncio.sleep(table.services.pace.retry)

    table.services.spawn(until_stored())
