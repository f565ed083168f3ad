"""The link in the server's terminal, which makes whoever opens it a host of the recent tables."""

from contextlib import suppress

from fastapi import Request, Response

from parlour._server.calls import CLIENT, Body, answer, read_json
from parlour._server.site import Site, caller
from parlour._store.contract import StoreError
from parlour._tables import hosting, messages
from parlour._tables.refusals import refused
from parlour._tables.room import hashed

_MOST_TABLES = 20
_WINDOWS = (60, 600, 3600, 6 * 3600, 24 * 3600, 30 * 24 * 3600)


class Secret(Body):
    secret: str


def _log_of(secret: str) -> str:
    return f"recovery/{hashed(secret)}"


async def install(site: Site) -> None:
    own, store = _log_of(site.recovery_secret), site.store

    async def withdraw() -> None:
        with suppress(StoreError):
            await store.delete(own)

    if store.shared:
        # The link may be opened at any of the processes.
        await store.append(own, 0, b"{}")
        site.closing.push_async_callback(withdraw)

    async def recover(request: Request) -> Response:
        given = _log_of((await read_json(request, Secret)).secret)
        if given != own and not (store.shared and await store.read(given)):
            site.gate.charge(caller(request).address, "guesses")
            raise refused(403, "wrong_link")
        tables = [
            {**messages.summary(table), "token": await hosting.recover(table)}
            for table in await site.tables.recent(_MOST_TABLES, _WINDOWS)
        ]
        return answer({"tables": tables})

    site.app.add_route(f"{CLIENT}/recover", recover, ["POST"])
