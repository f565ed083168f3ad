"""Who sends a request, what they may do, and the table that they mean."""

import secrets
from dataclasses import dataclass

from starlette.requests import Request

from parlour._core.refusals import refusal
from parlour._server import limits
from parlour._server.admission.callers import Caller
from parlour._server.context import ServerContext
from parlour._tables.commands import access
from parlour._tables.live_table import LiveTable
from parlour._tables.log_shares import SENDER, Sender
from parlour._tables.state.room import Person
from parlour._tables.state.tokens import hashed


@dataclass(frozen=True)
class TableCall:
    table: LiveTable
    #: None for a request without a token.
    token_hash: str | None

    def require_person(self) -> Person:
        return access.require_person(self.table.state.room, self.token_hash)

    def require_host(self) -> None:
        access.require_host(self.table.state.room, self.token_hash)


def context_of(request: Request) -> ServerContext:
    context: ServerContext = request.app.state.context
    return context


def caller_of(request: Request) -> Caller:
    """As `RequestChecks` found it."""
    caller: Caller = request.scope["parlour.caller"]
    return caller


def charge(request: Request, rate: str, count: int = 1) -> None:
    """Count the request against its address, or refuse it. `limits.RATES` names the rates."""
    context_of(request).rate_limiter.charge(caller_of(request).address, rate, count)


def bearer(request: Request) -> str | None:
    """The token; for a header that holds none, a token that fits nothing."""
    if (header := request.headers.get("authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def table_call(request: Request, is_move: bool = False, in_round: bool = False) -> TableCall:
    """For a path with a table's code. A request may come without a token, but not a wrong one.

    At a table of a tournament's round, only moves may be posted, and what is marked `in_round`.
    """
    token_hash = None if (token := bearer(request)) is None else hashed(token)
    address = caller_of(request).address
    table = await context_of(request).rate_limiter.find_table(
        address, request.path_params["code"], (token_hash,) if token_hash else ()
    )
    room = table.state.room
    credential = access.require_known(room, token_hash) if token_hash else None
    if room.round and request.method == "POST" and not (is_move or in_round):
        raise refusal("tables", "in_tournament")
    SENDER.set(Sender(token_hash, address))
    # Changes wait in one line with the table's moves, so no guest may make that line long.
    if request.method == "POST" and not is_move and not (credential and room.hosts(credential)):
        person = credential.person if credential else None
        sender = address if person is None else f"person {person}"
        context_of(request).rate_limiter.charge(f"{sender} at {table.code}", "changes")
    return TableCall(table, token_hash)


def idempotency_key(request: Request) -> str | None:
    given = request.headers.get("idempotency-key")
    if given and len(given) > limits.LONGEST_IDEMPOTENCY_KEY:
        raise refusal("tables", "bad_field", field="Idempotency-Key")
    return given or None


def require_password(request: Request, given: str | None) -> None:
    if (password := context_of(request).options.password) is None:
        return
    if not given:
        raise refusal("tables", "password_needed")
    if not matches_secret(request, given, password):
        raise refusal("tables", "wrong_password")


def matches_secret(request: Request, given: str | None, secret: str | None) -> bool:
    """Wrong tries count against the caller's address."""
    if not given or not secret:
        return False
    tries = context_of(request).rate_limiter.bucket(caller_of(request).address, "passwords")
    tries.check()
    if not (right := secrets.compare_digest(hashed(given), hashed(secret))):
        tries.take()
    return right
