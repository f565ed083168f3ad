"""What score books keep in the store. These logs and shapes are stored for good.

book/ID        `Entry`s
book-key/HASH  one entry {book}: the book that a secret opens. Only the secret's hash is kept.
book-due/ID/CODE/NUMBER  one empty entry, while that table's match has yet to reach the book
"""

import secrets
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, NotRequired, TypedDict

import orjson

from parlour._core.refusals import refusal
from parlour._core.types import HouseRules, MatchResult
from parlour._store.contract import Conflict, Damaged, Store
from parlour._tables.state.looks import Colour, Face
from parlour._tables.state.tokens import hashed, new_token

MOST_ENTRIES = 10_000


class Looks(TypedDict):
    face: Face | None
    colour: Colour | None


class NamedLooks(Looks):
    name: str


class PlayedPerson(NamedLooks):
    #: Those that they are credited with. Without any, they played only a part of the game.
    seats: list[int]
    #: The hearts won on the choices that they made themselves, and the most possible.
    read: list[int]


class PlayedGame(TypedDict):
    id: str
    game: str
    #: When it ended, in seconds since 1970.
    at: int
    house_rules: HouseRules
    #: By seat, who is credited with it: each name, and each bot or None.
    names: list[str]
    bots: list[str | None]
    result: MatchResult
    #: Entries of earlier releases lack these two: the looks by seat, and all humans who played.
    looks: NotRequired[list[Looks]]
    people: NotRequired[list[PlayedPerson]]


class PlayedLine(TypedDict):
    """`FinalLine` explains the fields."""

    place: int
    people: list[NamedLooks]
    played: int
    wins: float
    points: int
    opponents: int


class PlayedTournament(TypedDict):
    id: str
    game: str
    #: When it ended, in seconds since 1970.
    at: int
    house_rules: HouseRules
    rounds: int
    #: The last standings, the best first.
    lines: list[PlayedLine]


class Names(NamedTuple):
    """Of the humans in a book, as `name_as_known` gives them."""

    of_games: frozenset[str] = frozenset()
    by_tournament: frozenset[frozenset[str]] = frozenset()

    def known_to(self, head_count: int) -> frozenset[str]:
        """A few who were at a large tournament do not want their own games in its book."""
        alike = (each for each in self.by_tournament if len(each) <= 2 * head_count)
        return self.of_games.union(*alike)


class Entry(TypedDict, total=False):
    """One of these: the book's new name, a game, a tournament, or the id of one to leave out."""

    name: str
    played: PlayedGame
    tournament: PlayedTournament
    removed: str


@dataclass
class Book:
    id: str
    name: str = ""
    #: The oldest first.
    games: list[PlayedGame] = field(default_factory=list)
    tournaments: list[PlayedTournament] = field(default_factory=list)
    #: The ids of those that were taken out.
    removed: set[str] = field(default_factory=set)
    entries: int = 0

    @property
    def is_full(self) -> bool:
        return self.entries >= MOST_ENTRIES

    def has(self, played_id: str) -> bool:
        ids = [each["id"] for each in self.games] + [each["id"] for each in self.tournaments]
        return played_id in ids

    def names(self) -> Names:
        names = set()
        for game in self.games:
            seats = zip(game["names"], game["bots"], strict=True)
            names |= {name for name, bot in seats if not bot}
            names |= {each["name"] for each in game.get("people", ())}
        by_tournament = (
            frozenset(
                name_as_known(who["name"]) for line in each["lines"] for who in line["people"]
            )
            for each in self.tournaments
        )
        return Names(frozenset(map(name_as_known, names)), frozenset(by_tournament))


def name_as_known(name: str) -> str:
    """A book knows people by their names, in any letter case."""
    return unicodedata.normalize("NFC", name).casefold()


class BookStorage:
    def __init__(self, store: Store) -> None:
        self._store = store

    @staticmethod
    def new_id() -> str:
        """A book takes no room until it has an entry or a secret."""
        return secrets.token_hex(12)

    async def create(self) -> tuple[str, str]:
        """A new book's id, and a secret that opens it."""
        book_id = self.new_id()
        return book_id, await self.new_secret(book_id)

    async def new_secret(self, book_id: str) -> str:
        """A book can have any number of them."""
        book_secret = new_token()
        await self._store.append(_log_of(book_secret), 0, orjson.dumps({"book": book_id}))
        return book_secret

    async def find(self, book_secret: str) -> str | None:
        """The id of the book that this secret opens."""
        entries = await self._read(_log_of(book_secret))
        return orjson.loads(entries[0])["book"] if entries else None

    async def read(self, book_id: str) -> Book:
        entries: list[Entry] = [orjson.loads(each) for each in await self._read(f"book/{book_id}")]
        book = Book(book_id, entries=len(entries))
        for entry in entries:
            book.name = entry.get("name", book.name)
            if "played" in entry:
                book.games.append(entry["played"])
            if "tournament" in entry:
                book.tournaments.append(entry["tournament"])
            if "removed" in entry:
                book.removed.add(entry["removed"])
        book.games = [each for each in book.games if each["id"] not in book.removed]
        book.tournaments = [each for each in book.tournaments if each["id"] not in book.removed]
        return book

    async def write(self, book_id: str, entry: Entry) -> None:
        """A game or a tournament is written once and removed once, however often that is asked."""
        played = entry.get("played") or entry.get("tournament")
        removed, log = entry.get("removed"), f"book/{book_id}"
        while True:
            book = await self.read(book_id)
            if played and (book.has(played["id"]) or played["id"] in book.removed):
                return None
            if removed is not None and not book.has(removed):
                return None
            if book.is_full and removed is None:
                raise refusal("book", "book_full")
            try:
                return await self._store.append(log, book.entries, orjson.dumps(entry))
            except Conflict:
                continue

    async def expect(self, book_id: str, code: str, number: str) -> None:
        with suppress(Conflict, Damaged):
            await self._store.append(f"book-due/{book_id}/{code}/{number}", 0, b"{}")

    async def stop_expecting(self, book_id: str, code: str, number: str) -> None:
        with suppress(Damaged):
            await self._store.delete(f"book-due/{book_id}/{code}/{number}")

    async def expected(self, book_id: str) -> list[tuple[str, str]]:
        """The games that were begun for it and are not in it, as a table's code and a number."""
        try:
            logs = await self._store.names(f"book-due/{book_id}/")
        except Damaged:
            return []
        return [(code, number) for *_, code, number in (log.split("/") for log in logs)]

    async def _read(self, log: str) -> list[bytes]:
        try:
            return await self._store.read(log)
        except Damaged:
            raise refusal("book", "book_damaged") from None


def _log_of(book_secret: str) -> str:
    return f"book-key/{hashed(book_secret)}"
