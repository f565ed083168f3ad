"""The link in the server's terminal, which makes whoever opens it a host of the recent tables."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from pydantic import Field
from starlette.requests import Request
from starlette.responses import Response

from parlour._core.refusals import refusal
from parlour._server.context import ServerContext
from parlour._server.http.bodies import Body, answer, read_json
from parlour._server.http.calls import (
    charge,
    context_of,
)
from parlour._store.contract import StoreError
from parlour._tables.commands import credentials
from parlour._tables.live_table import LiveTable
from parlour._tables.state.tokens import hashed
from parlour._tournaments import messages

_MOST_TABLES = 20
_WINDOWS = (60, 600, 3600, 6 * 3600, 24 * 3600, 30 * 24 * 3600)


class Recovery(Body):
    secret: str
    #: All that the browser holds, at any table.
    tokens: list[str] = Field(default=[], max_length=1000)


def _log_of(secret: str) -> str:
    return f"recovery/{hashed(secret)}"


@asynccontextmanager
async def shared_link(context: ServerContext) -> AsyncIterator[None]:
    """On a shared store, lets this process's link be opened at any of the processes."""
    store, log = context.services.store, _log_of(context.recovery_secret)
    if store.shared:
        await store.append(log, 0, b"{}")
    try:
        yield
    finally:
        if store.shared:
            with suppress(StoreError):
                await store.delete(log)


async def recover(request: Request) -> Response:
    context, body = context_of(request), await read_json(request, Recovery)
    store, given = context.services.store, _log_of(body.secret)
    if given != _log_of(context.recovery_secret) and not (store.shared and await store.read(given)):
        charge(request, "guesses")
        raise refusal("tables", "wrong_link")
    token_hashes = set(map(hashed, body.tokens))
    recent = await context.tables.recent(_MOST_TABLES, _WINDOWS)
    return answer({"tables": [await _recovered(table, token_hashes) for table in recent]})


async def _recovered(table: LiveTable, token_hashes: set[str]) -> dict[str, object]:
    """A browser that hosts already gets no further token, which dropping it would not end."""
    room = table.state.room
    held = [each for each in room.credentials if each.token_hash in token_hashes]
    hosts = any(map(room.hosts, held))
    return {
        **messages.summary(table, None),
        "held": [each.person for each in held if each.person is not None],
        "token": None if hosts else await table.change_room(credentials.issue_manager),
    }
