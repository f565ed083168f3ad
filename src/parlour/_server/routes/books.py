"""Score books. A book's secret travels like a token, and opens nothing else.

In requests and answers it is the field `key`.
"""

from typing import Annotated

from pydantic import Field
from starlette.requests import Request
from starlette.responses import Response

from parlour._books import reports
from parlour._books.storage import Book
from parlour._books.table_notes import may_open
from parlour._core.refusals import refusal
from parlour._music.song import clean_text
from parlour._server.http.bodies import Body, answer, read_json
from parlour._server.http.calls import bearer, charge, context_of, table_call
from parlour._tables.commands import access
from parlour._tables.notes import GROUP

BookSecret = Annotated[str, Field(max_length=100)]


class Choice(Body):
    #: None starts a new book.
    book_secret: BookSecret | None = Field(None, alias="key")
    #: Those of the other books on the host's device.
    others: list[BookSecret] = Field([], max_length=30)


class Offer(Body):
    book_secrets: list[BookSecret] = Field(alias="keys", max_length=30)


class Wanted(Body):
    #: A book's id; by default that of the table's last game.
    id: str | None = Field(None, max_length=100)


class Removal(Body):
    #: The id of a game or a tournament.
    game: str = Field(max_length=100)


class Title(Body):
    name: str = Field(max_length=60)


async def offer(request: Request) -> Response:
    """A device of the host's asks for the score to be kept, and says which books it holds."""
    context, call = context_of(request), await table_call(request)
    call.require_host()
    offered = await read_json(request, Offer)
    charge(request, "heavy")
    context.services.require_space()
    await context.scorekeeper.offer(call.table, await _book_ids(request, offered.book_secrets))
    return answer({})


async def choose(request: Request) -> Response:
    """The host says which book the games of those who are seated go into."""
    context, call = context_of(request), await table_call(request)
    call.require_host()
    table, choice = call.table, await read_json(request, Choice)
    if table.state.phase != "lobby" and GROUP.read(table):
        raise refusal("book", "book_chosen")
    charge(request, "heavy")
    context.services.require_space()
    if choice.book_secret is None:
        book_id, book_secret = await context.books.create()
    else:
        book_id, book_secret = await _book_id(request, choice.book_secret), choice.book_secret
    others = await _book_ids(request, choice.others)
    await context.scorekeeper.choose(table, book_id, choice.book_secret is None, others)
    return answer({"id": book_id, "key": book_secret})


async def new_secret(request: Request) -> Response:
    """A secret of their own, for any device of somebody who may open a book of this table's."""
    context, call = context_of(request), await table_call(request)
    credential = access.require_known(call.table.state.room, call.token_hash)
    book_id = (await read_json(request, Wanted)).id or GROUP.read(call.table)
    if book_id is None or not may_open(call.table, credential, book_id):
        raise refusal("book", "players_only")
    charge(request, "heavy")
    context.services.require_space()
    return answer({"id": book_id, "key": await context.books.new_secret(book_id)})


async def read(request: Request) -> Response:
    return answer(reports.summary(await _whole_book(request)))


async def export(request: Request) -> Response:
    charge(request, "heavy")
    return Response(reports.spreadsheet(await _whole_book(request)), media_type="text/csv")


async def rename(request: Request) -> Response:
    context, book_id = context_of(request), await _book_id(request, bearer(request))
    title = await read_json(request, Title)
    charge(request, "heavy")
    context.services.require_space()
    await context.books.write(book_id, {"name": clean_text(title.name)})
    return answer({})


async def remove_game(request: Request) -> Response:
    context, book_id = context_of(request), await _book_id(request, bearer(request))
    removal = await read_json(request, Removal)
    charge(request, "heavy")
    await context.books.write(book_id, {"removed": removal.game})
    return answer({})


async def _whole_book(request: Request) -> Book:
    context, book_id = context_of(request), await _book_id(request, bearer(request))
    await context.scorekeeper.collect(context.tables, book_id)
    return await context.books.read(book_id)


async def _book_ids(request: Request, book_secrets: list[str]) -> list[str]:
    """A device may hold secrets from another store, which open nothing here."""
    return list(filter(None, [await context_of(request).books.find(each) for each in book_secrets]))


async def _book_id(request: Request, book_secret: str | None) -> str:
    if book_id := await context_of(request).books.find(book_secret or ""):
        return book_id
    charge(request, "guesses")
    raise refusal("book", "no_book")
