"""Long work for a request, which is dropped once its caller has gone."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import TypeVar, TypeVarTuple

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from parlour._server.http.calls import caller_of, context_of
from parlour._tables.processes.jobs import JobKind

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


async def in_worker(
    request: Request, kind: JobKind, function: Callable[[*Arguments], T], *arguments: *Arguments
) -> T:
    workers = context_of(request).services.workers
    return await while_connected(request, workers.run(kind, function, *arguments))


async def while_connected(request: Request, work: Coroutine[object, None, T]) -> T:
    """Read the request's body first, since this discards what is left of it."""
    working, leaving = asyncio.create_task(work), asyncio.create_task(_disconnection(request))
    try:
        await asyncio.wait((working, leaving), return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        raise leaving.exception() or ClientDisconnect()
    finally:
        working.cancel()
        leaving.cancel()


async def _disconnection(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def in_turn(request: Request, work: Callable[[], Response]) -> Response:
    """For work of some milliseconds that anyone may ask for: see `Turns`."""
    turns, address = context_of(request).drawing_turns, caller_of(request).address
    return await while_connected(request, turns.run(address, work))
