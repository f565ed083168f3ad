"""Which book suits a company. Whoever plays can read it afterwards, so strangers get a new one."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from parlour._books.storage import name_as_known
from parlour._core.tournament import Entrant
from parlour._tables.state.room import Person


class Candidate(NamedTuple):
    id: str
    #: Of everyone in it, as `name_as_known` gives them.
    names: frozenset[str]
    #: The ids of those at this table who have a game in it, whatever they are called now.
    players: Collection[int]
    #: The table's last game went into it.
    is_current: bool


def best_book(candidates: Sequence[Candidate], company: Sequence[Person | Entrant]) -> str | None:
    """The one that knows most of them, and at least two and half. None calls for a new book."""

    def known(book: Candidate) -> int:
        return sum(
            each.id in book.players or name_as_known(each.name) in book.names for each in company
        )

    def suits(book: Candidate) -> bool:
        if len(company) == 1:
            # One name in common is too easily chance, so it opens only a book of their own.
            return company[0].id in book.players or book.names == {name_as_known(company[0].name)}
        return known(book) >= max(2, len(company) / 2)

    best = max(
        filter(suits, candidates),
        key=lambda book: (known(book), book.is_current, -len(book.names)),
        default=None,
    )
    return best.id if best else None
