"""The routes that remote bots rely on. openapi.py describes them."""

import re
from typing import Any

from fastapi import Request, Response

from parlour._server import limits, openapi
from parlour._server.calls import CLIENT, Body, Call, answer, read_json, retry_key, visit
from parlour._server.site import Site, caller, site_of
from parlour._tables import access, joining, moves
from parlour._tables.refusals import refused


class NewTable(Body):
    game: str
    players: int | None = None
    house_rules: dict[str, Any] | None = None
    password: str | None = None


class NewSeat(Body):
    name: str | None = None
    bot: str | None = None


class Move(Body):
    move: str
    version: int


async def health(request: Request) -> Response:
    await site_of(request).store.size()
    return answer({"status": "ok"})


async def create(request: Request) -> Response:
    site, body = site_of(request), await read_json(request, NewTable)
    site.check_password(request, body.password)
    site.limit(request, "tables")
    table, token = await site.tables.create(body.game, body.players, body.house_rules or {})
    site.gate.welcome(caller(request).address, table)
    return answer({"code": table.code, "token": token}, 201)


async def take_seat(request: Request) -> Response:
    call, body = await _visit(request), await read_json(request, NewSeat)
    if body.name is not None and body.bot is None:
        joined = await joining.join(call.table, call.key, body.name, retry_key(request), seat=True)
        return answer({"seat": joined.seat, "token": joined.token}, 201)
    if body.bot is not None and body.name is None:
        seat = await joining.add_bot(call.table, call.key, body.bot, retry_key(request))
        return answer({"seat": seat}, 201)
    raise refused(422, "name_or_bot")


async def start(request: Request) -> Response:
    call = await _visit(request)
    return answer({"version": await moves.start(call.table, call.key)})


async def look(request: Request) -> Response:
    call = await _visit(request)
    table, after = call.table, request.query_params.get("after")
    if after is not None and not re.fullmatch(r"-?[0-9]{1,18}", after):
        raise refused(422, "bad_field", field="after")
    if after is not None and table.version <= int(after) and not table.house.closing:
        gate, address = site_of(request).gate, caller(request).address
        gate.hold(address)
        try:
            await table.next_version(limits.LONG_POLL_SECONDS)
        finally:
            gate.release(address)
        if call.key:
            # The seat may have been handed over in the meantime.
            access.require_known(table.room, call.key)
    seat = person.seat if (person := call.viewer.person) else None
    view = table.game.view(seat) if table.game else None
    return answer(
        {
            "version": table.version,
            "to_move": table.to_move,
            "view": view,
            "legal_moves": view["legal_moves"] if view else [],
            "result": table.match.result if table.match else None,
        }
    )


async def move(request: Request) -> Response:
    call = await _visit(request)
    access.require_seat(call.table.room, call.key)
    body = await read_json(request, Move)
    return answer({"version": await moves.play(call.table, call.key, body.move, body.version)})


async def schema(request: Request) -> Response:
    return answer(openapi.document(site_of(request).options.prefix))


async def _visit(request: Request) -> Call:
    return await visit(request, request.path_params["code"])


async def install(site: Site) -> None:
    # Plain routes: they read their own bodies, so FastAPI's parsing would only cost time.
    for method, path, endpoint in (
        ("POST", "/api/tables/{code}/moves", move),
        ("GET", "/api/tables/{code}", look),
        ("POST", "/api/tables/{code}/seats", take_seat),
        ("POST", "/api/tables/{code}/start", start),
        ("POST", "/api/tables", create),
        ("POST", f"{CLIENT}/tables", create),
        ("GET", "/api/health", health),
        ("GET", "/openapi.json", schema),
    ):
        site.app.add_route(path, endpoint, [method])
