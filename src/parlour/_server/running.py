"""A server's life: it takes its port, opens the store, serves, and stops cleanly."""

import asyncio
import errno
import gc
import logging
import os
import pkgutil
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial
from importlib import import_module
from time import monotonic
from typing import Any, cast

import uvicorn

from parlour import _server
from parlour._server.connections import Connection
from parlour._server.errors import handle_errors
from parlour._server.guard import Guard
from parlour._server.options import Options
from parlour._server.site import Site
from parlour._server.sockets import Socket
from parlour._store.opening import open_store

_GOODBYE_SECONDS = 5


class CannotListen(Exception):
    """The message is one line for the operator."""


def run(options: Options, ready: Callable[[Site], None]) -> None:
    """Serve until told to stop. `ready` is called in the event loop, once requests are answered."""
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    _allow_many_files()
    with listen(options.host, options.port) as listener:
        # asyncio leaves small writes to wait for each other on a socket that it did not make.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        options = replace(options, port=listener.getsockname()[1])
        with asyncio.Runner(loop_factory=_loop_factory()) as runner:
            runner.run(_serve(options, listener, ready))


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            other = port + 1 if port < 65535 else port - 1
            cause = (
                f"Port {port} is in use. Is Parlour running already? If not, add --port {other}."
            )
        elif number == errno.EACCES:
            cause = f"Port {port} is not open to this user. Choose one above 1023 with --port."
        else:
            cause = f"Cannot listen on {host!r}. Give --host an address of this machine."
        raise CannotListen(cause) from None


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        import uvloop
    except ImportError:
        return None
    return uvloop.new_event_loop


def _allow_many_files() -> None:
    """The usual limit, 1,024 or even 256, is a few dozen tables' sockets."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65536, hard, 10240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return


async def build(site: Site) -> None:
    """Every module here whose name ends in `_routes` installs its own."""
    names = [each.name for each in pkgutil.iter_modules(_server.__path__)]
    # The public routes first: they are matched in order, and carry the most requests.
    for name in sorted(names, key=lambda each: each != "public_routes"):
        if name.endswith("_routes"):
            await import_module(f"{_server.__name__}.{name}").install(site)
    handle_errors(site.app)
    site.app.add_middleware(Guard, site=site)
    await site.tables.open()


async def _serve(options: Options, listener: socket.socket, ready: Callable[[Site], None]) -> None:
    async with AsyncExitStack() as closing:
        store = await open_store(options.db)
        closing.push_async_callback(store.close)
        site = Site(options, store)
        await closing.enter_async_context(site.closing)
        closing.push_async_callback(site.tables.close)
        await build(site)
        # What was loaded so far stays for good, so the collector need not walk it again.
        gc.freeze()
        gc.set_threshold(20_000, 20, 20)
        await _Server(site, ready).serve([listener])


class _Server(uvicorn.Server):
    def __init__(self, site: Site, ready: Callable[[Site], None]) -> None:
        self._site, self._ready = site, ready
        config = uvicorn.Config(
            site.app,
            http=Connection,
            ws=cast(Any, partial(Socket, site)),
            lifespan="off",
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=_GOODBYE_SECONDS,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._site.tables.spawn(self._drop_the_silent())
        self._ready(self._site)

    async def _drop_the_silent(self) -> None:
        while True:
            await asyncio.sleep(self._site.tables.pace.sweep)
            now = monotonic()
            for each in [*self._site.sockets, *self.server_state.connections]:
                if isinstance(each, Socket | Connection):
                    each.sweep(now)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.tables.stop()
        for each in list(self._site.sockets):
            each.close()
        await super().shutdown(sockets)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Unlike uvicorn's own, it does not raise the signal again before the store is closed."""
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self.handle_exit)
        yield
