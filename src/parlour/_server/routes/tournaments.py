"""Opening a tournament's hall, and what its host asks of it."""

from pydantic import TypeAdapter
from starlette.requests import Request
from starlette.responses import Response

from parlour._server.http.bodies import answer, read_json
from parlour._server.http.calls import charge, context_of, table_call
from parlour._server.routes import public
from parlour._tournaments import actions

_ACTION: TypeAdapter[actions.Action] = TypeAdapter(actions.Action)


async def create(request: Request) -> Response:
    return await public.open_table(request, by_program=False, as_hall=True)


async def act(request: Request) -> Response:
    context, call = context_of(request), await table_call(request)
    action = await read_json(request, _ACTION)
    in_hall = actions.Call(context.tables, context.director, call.table, call.token_hash)
    if isinstance(action, actions.StartRound) and (count := action.new_tables(in_hall)):
        charge(request, "tables", count)
    await action.perform(in_hall)
    return answer({})
