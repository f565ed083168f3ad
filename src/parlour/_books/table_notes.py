"""What a table's log says about its score books, and what follows from that."""

from typing import NotRequired, TypedDict

from parlour._tables.notes import GROUP, HOST_GROUPS, Note
from parlour._tables.state.room import Credential
from parlour._tables.table import Table


class Choice(TypedDict):
    """Whom the table's book, `GROUP`, is for."""

    #: The ids of those who were seated when it was chosen. Any others get theirs chosen afresh.
    company: list[int]
    #: The host asked for a new book. While it is empty, it is for whoever sits down.
    fresh: bool
    #: The host chose it for this tournament, whoever may yet come to that.
    tournament: NotRequired[int]


class Offer(TypedDict):
    #: Who hosted when `HOST_GROUPS` were offered.
    host: int | None


class Booking(TypedDict):
    """Where a finished tournament goes. It is stored first, so that all who write it agree."""

    tournament: int
    book: str
    is_new: bool
    #: The tournament's id in the book.
    id: str


#: None until a device of the host's has asked for the score to be kept.
OFFER = Note[Offer | None]("book.offer", None)
CHOICE = Note("book.choice", Choice(company=[], fresh=False))
#: By a match's number, its book, from its start until it is written there.
DUE = Note[dict[str, str]]("book.due", {})
#: For each book, the ids of the people who have a game in it.
PLAYERS = Note[dict[str, list[int]]]("book.players", {})
#: For each book that was begun at this table, who hosted then.
BEGUN = Note[dict[str, int | None]]("book.begun", {})
#: For the last tournament that was finished here.
BOOKING = Note[Booking | None]("book.tournament", None)


def may_open(table: Table, credential: Credential, book_id: str) -> bool:
    """A book is for those who played in it at this table, and for the host who began it here."""
    if credential.person in PLAYERS.read(table).get(book_id, ()):
        return True
    return table.state.room.hosts(credential) and was_begun_by_host(table, book_id)


def was_begun_by_host(table: Table, book_id: str | None) -> bool:
    return (book_id, table.state.room.host) in BEGUN.read(table).items()


def keeps_score(table: Table) -> bool:
    return OFFER.read(table) is not None or GROUP.read(table) is not None


def possible_books(table: Table) -> list[str]:
    """All that a game here may be given."""
    ids = [GROUP.read(table), *HOST_GROUPS.read(table), *PLAYERS.read(table)]
    return list(dict.fromkeys(filter(None, ids)))


def due_games(table: Table) -> dict[str, str]:
    match, book_id = table.state.match, GROUP.read(table)
    if DUE.name not in table.state.notes and match and book_id:
        # Earlier releases stored only the table's book.
        return {str(match.number): book_id}
    return DUE.read(table)


async def strike_off(table: Table, number: str) -> None:
    await DUE.change(table, lambda old: {each: old[each] for each in old if each != number})
