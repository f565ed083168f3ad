"""How music, score books and the like join a table that knows nothing of them."""

from typing import TYPE_CHECKING, Any, NamedTuple

from parlour._tables.history import Match
from parlour._tables.room import Person

if TYPE_CHECKING:
    from parlour._tables.table import Table

#: The note with the id of the table's group. Its score book, decks and songs heard hang on that.
GROUP = "group"
#: The note with the other groups that the host's device holds a key to.
HOST_GROUPS = "host_groups"


class Viewer(NamedTuple):
    """Who is looking or asking: a device on a socket, or the one token of a request."""

    people: tuple[Person, ...] = ()
    host: bool = False
    tv: bool = False

    @property
    def person(self) -> Person | None:
        return self.people[0] if self.people else None


class Extension:
    """Override what you need. Every hook is called for every table, whatever its game."""

    #: The key of this extension in a table message's `extras`.
    name: str

    async def loaded(self, table: "Table") -> None:
        """The table came into memory, or another process changed its notes.

        Fetch here what `extra` and `check_ready` need, into `table.cache[self.name]`.
        """

    def extra(self, table: "Table", viewer: Viewer) -> object:
        """What this viewer is shown, as JSON-ready data; `None` for nothing."""
        return None

    def check_ready(self, table: "Table") -> None:
        """Raise a `Refusal` that says why the game cannot start."""

    async def materials(self, table: "Table") -> dict[str, Any]:
        """JSON-ready decks for the game about to start. They are stored in its first entry."""
        return {}

    async def started(self, table: "Table", match: Match) -> None:
        """A game's first entry is on disk."""

    async def ended(self, table: "Table", match: Match) -> None:
        """A game's last move is on disk.

        Called again whenever the table loads with that game still showing, since a crash may have
        come between. So keep what you write unique by `table.code` and `match.number`.
        """
