"""The table extension that gives each game its book at the start, and writes it in at the end."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypedDict
from weakref import WeakKeyDictionary

from parlour._books.choosing import Candidate, best_book
from parlour._books.entries import played_game, played_tournament
from parlour._books.storage import BookStorage, Entry, Names
from parlour._books.table_notes import (
    BEGUN,
    BOOKING,
    CHOICE,
    DUE,
    OFFER,
    PLAYERS,
    Booking,
    Choice,
    Offer,
    due_games,
    keeps_score,
    possible_books,
    strike_off,
    was_begun_by_host,
)
from parlour._core.refusals import Refusal
from parlour._core.tournament import Entrant, FinishedTournament
from parlour._store.contract import StoreError
from parlour._tables.extension import Extension, follow_up
from parlour._tables.notes import GROUP, HOST_GROUPS
from parlour._tables.registry import Tables
from parlour._tables.state.credit import people_who_played
from parlour._tables.state.match import Match
from parlour._tables.state.room import Person
from parlour._tables.state.viewer import Viewer
from parlour._tables.table import Table

MOST_OFFERED = 60


class ShownBook(TypedDict):
    """`extras.book` in a table's message."""

    #: The book of the game that is running, or else of the last one.
    id: str | None
    #: By book, also an earlier one of this table's: somebody on this device who played in it.
    readers: dict[str, int]
    #: Whether the host may have a secret for the book `id` without having played.
    for_host: bool
    #: A game has yet to be written into it.
    due: bool
    #: For the host in the lobby: the book that a game would get now. None for a new one.
    next: str | None


@dataclass
class _Desk:
    """What is kept in memory for one table."""

    #: Held while its book is chosen or written.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    #: By book, the names in it; None for one that takes no more games.
    names: dict[str, Names | None] = field(default_factory=dict)


class Scorekeeper(Extension):
    name = "book"

    def __init__(self, books: BookStorage) -> None:
        self._books = books
        self._desks: WeakKeyDictionary[Table, _Desk] = WeakKeyDictionary()

    async def loaded(self, table: Table) -> None:
        if not keeps_score(table):
            return
        known = self._desk(table).names
        await self._read_names(table, [each for each in possible_books(table) if each not in known])
        if table.state.match is None and DUE.read(table):
            # The lobby opened, and the server stopped, before the last game was written.
            follow_up(table, lambda: self._settle(table))

    def extra(self, table: Table, viewer: Viewer) -> ShownBook | None:
        players = PLAYERS.read(table).items()
        readers = {
            book: each.id for book, ids in players for each in viewer.people if each.id in ids
        }
        if not (keeps_score(table) and (viewer.host or readers)):
            return None
        is_choosing = viewer.host and table.state.match is None
        hosts = viewer.host and all(each.id != table.state.room.deputy for each in viewer.people)
        return {
            "id": GROUP.read(table),
            "readers": readers,
            "for_host": hosts and was_begun_by_host(table, GROUP.read(table)),
            "due": bool(DUE.read(table)),
            "next": self._suitable(table, _company(table)) if is_choosing else None,
        }

    async def before_start(self, table: Table) -> None:
        if not keeps_score(table):
            return
        number = table.state.match_count + 1
        async with self._desk(table).lock:
            await self._write_due(table)
            # Of two starts at once, the other may have got there by now.
            if table.state.match_count < number:
                await self._assign(table, number)

    async def ended(self, table: Table, match: Match) -> None:
        if keeps_score(table):
            await self._settle(table, match)

    async def record_tournament(self, hall: Table, finished: FinishedTournament) -> None:
        """Writes it once, however often it is asked. Its book is chosen now that all have come."""
        entrants = [each for line in finished.lines for each in line.people]
        async with self._desk(hall).lock:
            await self._read_names(hall, possible_books(hall))
            suitable = self._suitable(hall, entrants)
            new = Booking(
                tournament=finished.number,
                book=suitable or self._books.new_id(),
                is_new=suitable is None,
                id=self._books.new_id(),
            )
            await BOOKING.change(
                hall, lambda old: old if old and old["tournament"] >= finished.number else new
            )
            if (booking := BOOKING.read(hall)) and booking["tournament"] == finished.number:
                book_id, ids = booking["book"], [each.id for each in entrants]
                await self._turn_to(
                    hall, book_id, booking["is_new"], Choice(company=ids, fresh=False)
                )
                entry = Entry(tournament=played_tournament(booking["id"], finished))
                await self._write(hall, book_id, entry, ids)

    async def offer(self, table: Table, book_ids: Sequence[str]) -> None:
        """A device of the host's holds these books. A game that has none yet is given one."""
        async with self._desk(table).lock:
            await self._note_offer(table, book_ids)
            match = table.state.match
            if match and not match.is_practice and GROUP.read(table) is None:
                await self._assign(table, match.number)
                await self._write_due(table)

    async def choose(self, table: Table, book_id: str, is_new: bool, others: Sequence[str]) -> None:
        """The host's own choice, for those who are seated now."""
        async with self._desk(table).lock:
            await self._note_offer(table, [book_id, *others])
            if (match := table.state.match) and GROUP.read(table):
                # A start got in between, and that game keeps its book.
                return
            choice = Choice(company=[each.id for each in _company(table)], fresh=is_new)
            if tournament := table.state.room.tournament:
                choice["tournament"] = tournament
            await self._turn_to(table, book_id, is_new, choice)
            if match:
                await self._books.expect(book_id, table.code, str(match.number))
                await DUE.change(table, lambda old: old | {str(match.number): book_id})
                await self._write_due(table)

    async def collect(self, tables: Tables, book_id: str) -> None:
        """Write in the finished games that a stopped server still owed this book."""
        for code, number in await self._books.expected(book_id):
            # The book still opens while the store is full, or one of its tables is closed.
            with suppress(Refusal, StoreError):
                if table := await tables.find(code):
                    async with self._desk(table).lock:
                        await self._write_due(table)
                        is_starting = int(number) > table.state.match_count
                        if is_starting or due_games(table).get(number) == book_id:
                            continue
                await self._books.stop_expecting(book_id, code, number)

    async def _note_offer(self, table: Table, book_ids: Sequence[str]) -> None:
        offer = Offer(host=table.state.room.host)
        # A host's devices add up, but a new host does not inherit the last one's books.
        earlier = HOST_GROUPS.read(table) if OFFER.read(table) in (None, offer) else []
        offered = list(dict.fromkeys([*earlier, *book_ids]))[-MOST_OFFERED:]
        await self._read_names(table, book_ids)
        await DUE.write(table, due_games(table))
        await HOST_GROUPS.write(table, offered)
        await OFFER.write(table, offer)

    async def _assign(self, table: Table, number: int) -> None:
        due = {each: book for each, book in due_games(table).items() if each != str(number)}
        if _company(table):
            await self._read_names(table, possible_books(table))
            suitable = self._suitable(table, _company(table))
            book_id = due[str(number)] = suitable or self._books.new_id()
            fresh = suitable == GROUP.read(table) and CHOICE.read(table)["fresh"]
            choice = Choice(company=[each.id for each in _company(table)], fresh=fresh)
            await self._turn_to(table, book_id, suitable is None, choice)
            await self._books.expect(book_id, table.code, str(number))
        await DUE.write(table, due)

    async def _turn_to(self, table: Table, book_id: str, is_new: bool, choice: Choice) -> None:
        if is_new:
            self._desk(table).names[book_id] = Names()
            await BEGUN.change(table, lambda old: old | {book_id: table.state.room.host})
        if book_id != GROUP.read(table):
            # So that a crash between the two notes never leaves a book with the wrong company.
            await CHOICE.write(table, CHOICE.default)
            await GROUP.write(table, book_id)
        await CHOICE.write(table, choice)

    def _suitable(self, table: Table, company: Sequence[Person | Entrant]) -> str | None:
        choice, current = CHOICE.read(table), GROUP.read(table)
        names, players = self._desk(table).names, PLAYERS.read(table)
        if current and (in_current := names.get(current)) is not None:
            same_company = company and all(each.id in choice["company"] for each in company)
            same_tournament = choice.get("tournament", 0) == table.state.room.tournament
            if same_company or same_tournament or (choice["fresh"] and in_current == Names()):
                return current
        candidates = [
            Candidate(book, in_book.known_to(len(company)), players.get(book, ()), book == current)
            for book in possible_books(table)
            if (in_book := names.get(book)) and in_book != Names()
        ]
        return best_book(candidates, company)

    async def _settle(self, table: Table, ended: Match | None = None) -> None:
        async with self._desk(table).lock:
            await self._write_due(table, ended)

    async def _write_due(self, table: Table, ended: Match | None = None) -> None:
        """Writes each finished game that waits into the book that it was given at its start."""
        state = table.state
        for number, book_id in due_games(table).items():
            at_hand = [each for each in (ended, state.match) if each and str(each.number) == number]
            if int(number) > state.match_count or (at_hand and at_hand[0].result is None):
                continue
            # A game that was broken off is not among the finished ones.
            for match in at_hand[:1] or await table.finished_matches():
                if str(match.number) == number and not match.is_practice:
                    entry = Entry(played=played_game(table.code, match))
                    await self._write(table, book_id, entry, people_who_played(match))
            await self._books.stop_expecting(book_id, table.code, number)
            await strike_off(table, number)

    async def _write(self, table: Table, book_id: str, entry: Entry, played: list[int]) -> None:
        # A full or damaged book says so when it is opened.
        with suppress(Refusal):
            await self._books.write(book_id, entry)
            await self._read_names(table, [book_id])
            await PLAYERS.change(
                table, lambda old: old | {book_id: sorted({*old.get(book_id, ()), *played})}
            )

    async def _read_names(self, table: Table, book_ids: Sequence[str]) -> None:
        names = self._desk(table).names
        for book_id in book_ids:
            try:
                book = await self._books.read(book_id)
                names[book_id] = None if book.is_full else book.names()
            except Refusal:
                names[book_id] = None

    def _desk(self, table: Table) -> _Desk:
        return self._desks.setdefault(table, _Desk())


def _company(table: Table) -> list[Person]:
    return [each for each in table.state.room.seated() if not each.bot]
