"""The routes that remote bots rely on."""

import re

from starlette.requests import Request
from starlette.responses import Response

from parlour._core.refusals import refusal
from parlour._server import limits
from parlour._server.http.bodies import answer, read_json
from parlour._server.http.calls import (
    caller_of,
    charge,
    context_of,
    idempotency_key,
    require_password,
    table_call,
)
from parlour._server.routes import public_shapes as shapes
from parlour._tables.commands import access, joining, moves, starting
from parlour._tables.table import Table


async def health(request: Request) -> Response:
    await context_of(request).services.store.check()
    return answer(shapes.Health(status="ok"))


async def create(request: Request) -> Response:
    return await open_table(request, by_program=True)


async def open_table(request: Request, by_program: bool, as_hall: bool = False) -> Response:
    context, body = context_of(request), await read_json(request, shapes.NewTable)
    require_password(request, body.password)
    charge(request, "tables")
    table, token = await context.tables.create(
        body.game, body.players, body.house_rules or {}, by_program, as_hall
    )
    context.rate_limiter.remember_code(caller_of(request).address, table.code)
    return answer(shapes.Table(code=table.code, token=token), 201)


async def join(request: Request) -> Response:
    call, body = await table_call(request), await read_json(request, shapes.NewSeat)
    table, token_hash = call.table, call.token_hash
    if body.name is not None and body.bot is None:
        joiner = joining.Joiner(token_hash, idempotency_key(request))
        joined = await joining.join_as_program(table, joiner, body.name)
        return answer({"seat": joined.seat, "token": joined.token}, 201)
    if body.bot is not None and body.name is None:
        seat = await joining.add_bot(table, token_hash, body.bot, idempotency_key(request))
        return answer({"seat": seat}, 201)
    raise refusal("tables", "name_or_bot")


async def start(request: Request) -> Response:
    call = await table_call(request)
    version = await starting.start(call.table, call.table.extensions, call.token_hash)
    return answer(shapes.Version(version=version))


async def look(request: Request) -> Response:
    call = await table_call(request)
    if (after := request.query_params.get("after")) is not None:
        await _wait_for_version_after(request, call.table, after)
    state, seat = call.table.state, None
    if call.token_hash:
        # Checked again, since the seat may have been handed over during the wait.
        person = state.room.by_id(access.require_known(state.room, call.token_hash).person)
        seat = person.seat if person else None
    view = None if state.game is None else state.game.view(seat)
    if view and not state.to_move:
        # A game that ended early still has moves by its rules.
        view["legal_moves"] = []
    return answer(
        shapes.State(
            version=state.version,
            to_move=state.to_move,
            view=view,
            legal_moves=view["legal_moves"] if view else [],
            result=state.match.result if state.match else None,
        )
    )


async def move(request: Request) -> Response:
    call = await table_call(request, is_move=True)
    access.require_seat(call.table.state.room, call.token_hash)
    body = await read_json(request, shapes.Move)
    version = await moves.play(call.table, call.token_hash, body.move, body.version)
    return answer(shapes.Version(version=version))


async def _wait_for_version_after(request: Request, table: Table, after: str) -> None:
    if not re.fullmatch(r"-?[0-9]{1,18}", after):
        raise refusal("tables", "bad_field", field="after")
    if table.state.version <= int(after) and not table.services.closing:
        rate_limiter, address = context_of(request).rate_limiter, caller_of(request).address
        rate_limiter.hold(address)
        try:
            await table.next_version(limits.LONG_POLL_SECONDS)
        finally:
            rate_limiter.release(address)
