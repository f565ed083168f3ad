"""One running server, as its routes see it."""

import secrets
from collections import Counter
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING

from fastapi import FastAPI, Request

from parlour._server import addresses
from parlour._server.callers import Caller
from parlour._server.gate import Gate
from parlour._server.options import Options
from parlour._store.contract import Store
from parlour._tables.limits import Pace
from parlour._tables.refusals import refused
from parlour._tables.room import hashed, new_token
from parlour._tables.tables import Tables

if TYPE_CHECKING:
    from parlour._server.sockets import Socket


class Site:
    def __init__(self, options: Options, store: Store) -> None:
        self.options = options
        self.store = store
        self.tables = Tables(store, Pace.from_environment(), limited=options.rate_limit)
        self.tables.reached = options.public_url is not None
        self.gate = Gate(self.tables, options.rate_limit)
        self.app = FastAPI(openapi_url=None, redirect_slashes=False)
        self.app.state.site = self
        #: Other hosts that pages may take audio and pictures from.
        self.media_sources: list[str] = []
        #: Unwound when the server stops.
        self.closing = AsyncExitStack()
        #: Ends the link in the terminal, which makes its holder the host of recent tables.
        self.recovery_secret = new_token()
        self.sockets: set[Socket] = set()
        #: How many requests got each status.
        self.answered: Counter[int] = Counter()

    def urls(self) -> list[str]:
        """Where guests can reach the server, the best first."""
        options = self.options
        if options.public_url:
            return [options.public_url]
        return addresses.urls(options.host, options.port)

    def limit(self, request: Request, rate: str) -> None:
        self.gate.charge(caller(request).address, rate)

    def check_password(self, request: Request, given: str | None) -> None:
        if self.options.password is None:
            return
        if not given:
            raise refused(401, "password_needed")
        if not self.is_secret(request, given, self.options.password):
            raise refused(403, "wrong_password")

    def is_secret(self, request: Request, given: str | None, secret: str | None) -> bool:
        """Wrong tries count against the caller's address."""
        if not given or not secret:
            return False
        tries = self.gate.bucket(caller(request).address, "passwords")
        tries.check()
        if not (right := secrets.compare_digest(hashed(given), hashed(secret))):
            tries.take()
        return right


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def caller(request: Request) -> Caller:
    found: Caller = request.scope["parlour.caller"]
    return found
