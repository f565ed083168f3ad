"""How a page joins a table: as somebody new, or as somebody who is there already."""

from typing import Annotated

from pydantic import Field
from starlette.requests import Request
from starlette.responses import Response

from parlour._server.http.bodies import Body, answer, read_json
from parlour._server.http.calls import TableCall, bearer, charge, idempotency_key, table_call
from parlour._tables.commands import access, credentials, joining
from parlour._tables.state.looks import Colour, Face

#: What a User-Agent holds, and what its owner would call that device. The first match counts.
_DEVICE_KINDS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


class NewPerson(Body):
    name: str
    face: Face | None = None
    colour: Colour | None = None
    watch: bool = False


class KnownPerson(Body):
    person: int


class Link(Body):
    secret: Annotated[str, Field(max_length=100)]


async def join(request: Request) -> Response:
    call, body = await table_call(request), await read_json(request, NewPerson)
    joined = await joining.join_as_guest(call.table, _joiner(request, call), **body.model_dump())
    return answer(joined._asdict(), 201)


async def join_as_known(request: Request) -> Response:
    call, body = await table_call(request), await read_json(request, KnownPerson)
    charge(request, "heavy")
    table, joiner = call.table, _joiner(request, call)
    joined = await joining.join_as_known(table, table.attendance.company, joiner, body.person)
    return answer(joined._asdict(), 201)


async def join_by_link(request: Request) -> Response:
    call, body = await table_call(request), await read_json(request, Link)
    charge(request, "heavy")
    joined = await joining.join_by_link(call.table, _joiner(request, call), body.secret)
    return answer(joined._asdict(), 201)


async def own_link(request: Request) -> Response:
    """The secret of the caller's private link."""
    call, token = await table_call(request), bearer(request) or ""
    secret = await call.table.change_room(
        lambda room: credentials.link_secret(access.require_person(room, call.token_hash), token)
    )
    return answer({"secret": secret})


async def tv_token(request: Request) -> Response:
    call = await table_call(request)
    charge(request, "heavy")
    token = await call.table.change_room(
        lambda room: credentials.issue_for_tv(room, call.token_hash)
    )
    return answer({"token": token}, 201)


def device_label(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    return next((kind for word, kind in _DEVICE_KINDS.items() if word in agent), "")


def _joiner(request: Request, call: TableCall) -> joining.Joiner:
    return joining.Joiner(call.token_hash, idempotency_key(request), device_label(request))
