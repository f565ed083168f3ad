"""The private routes of Parlour's own pages."""

from typing import Annotated

import segno
from pydantic import Field, Strict, StrictInt, StrictStr, TypeAdapter
from starlette.requests import Request
from starlette.responses import Response

from parlour._core.chance import hex_seed
from parlour._core.definition import AnyDefinition
from parlour._core.refusals import Refusal, refusal
from parlour._core.types import Event
from parlour._games import BUILT_IN, definition_of, game_names
from parlour._server.admission.callers import names_this_machine
from parlour._server.http.bodies import Body, answer, packed_answer, read_json
from parlour._server.http.calls import (
    caller_of,
    charge,
    context_of,
    table_call,
)
from parlour._server.http.waiting import in_turn, while_connected
from parlour._server.routes import public
from parlour._tables import actions
from parlour._tables.devices import wire
from parlour._tournaments import guards, messages

_ACTION: TypeAdapter[actions.Action] = TypeAdapter(actions.Action)
#: Choosing the best of a code's eight masks is most of the work, so longer texts get the first.
_USUAL_QR_BYTES = 150


class Text(Body):
    text: str = Field(min_length=1, max_length=300)


class Practice(Body):
    position: dict[str, object]
    #: Each as the seat and its move.
    moves: list[Annotated[tuple[StrictInt, StrictStr], Strict(False)]] = Field(
        default=[], max_length=100
    )
    seat: int | None = None


def _game_info(definition: AnyDefinition) -> wire.GameInfo:
    rules = definition.tournament
    return {
        "name": definition.name,
        "title": definition.title,
        "description": definition.description,
        "player_counts": list(definition.player_counts),
        "house_rules": {rule: list(each) for rule, each in definition.house_rule_values.items()},
        "presets": dict(definition.presets),
        "preset_switches": {
            preset: {rule: list(counts) for rule, counts in switches.items()}
            for preset, switches in definition.preset_switches.items()
        },
        "team_rule": definition.team_rule(),
        "personal_rules": [*definition.children_rules, *definition.seat_rules],
        "coached": definition.coach is not None,
        "skilled_bots": bool(definition.strategies),
        "ladder": list(definition.ladder.levels) if definition.ladder else [],
        "has_puzzles": definition.puzzles is not None,
        "tournament": {"pairs": rules.pairs is not None, "minutes": rules.minutes or 0}
        if rules
        else None,
    }


async def info(request: Request) -> Response:
    context, host = context_of(request), request.headers.get("host", "")
    # A proxy that adds no header still passes on the name that it was called by.
    local = caller_of(request).local and names_this_machine(host, *request.scope["server"])
    if local or context.options.public_url:
        addresses = context.urls()
    else:
        # The address that this caller used works, and our others are none of its business.
        scheme = "https" if request.headers.get("x-forwarded-proto") == "https" else "http"
        addresses = [f"{scheme}://{host}/"]
    return packed_answer(
        request,
        wire.ServerInfo(
            games=[_game_info(definition_of(name)) for name in game_names()],
            own_bots=list(context.options.own_bots),
            addresses=addresses,
            needs_password=context.options.password is not None,
            local=local,
        ),
    )


async def create(request: Request) -> Response:
    return await public.open_table(request, by_program=False)


async def summary(request: Request) -> Response:
    call = await table_call(request)
    return answer(messages.summary(call.table, call.token_hash))


async def act(request: Request) -> Response:
    call = await table_call(request, in_round=True)
    action = await read_json(request, _ACTION)
    guards.require_allowed(call.table.state.room, action)
    if isinstance(action, actions.Hint):
        charge(request, "heavy")
        return answer(await while_connected(request, action.perform(call.table, call.token_hash)))
    return answer(await action.perform(call.table, call.token_hash) or {})


async def qr(request: Request) -> Response:
    charge(request, "drawings")
    text = (await read_json(request, Text)).text.encode()
    return await in_turn(request, lambda: packed_answer(request, _qr_code(text)))


def _qr_code(text: bytes) -> dict[str, list[str]]:
    code = segno.make_qr(text, error="m", mask=None if len(text) <= _USUAL_QR_BYTES else 0)
    return {"rows": ["".join(map(str, row)) for row in code.matrix]}


async def practice(request: Request) -> Response:
    """A lesson's game so far, played on the real rules and then forgotten."""
    charge(request, "drawings")
    body = await read_json(request, Practice)
    return await in_turn(request, lambda: _practice_step(body))


def _practice_step(body: Practice) -> Response:
    # Own games have no lessons, and their positions can hold any number of moves to play through.
    if body.position.get("game") not in BUILT_IN:
        raise refusal("tables", "bad_position", reason="Its 'game' must name a built-in game.")
    definition = definition_of(body.position["game"])
    try:
        game = definition.from_position(body.position, hex_seed(0))
        events: list[Event] = []
        for seat, move in body.moves:
            events = definition.narrate(game, seat, move).events
        # Raises for a seat that the game lacks.
        game.view(body.seat)
    except Refusal:
        raise
    except ValueError as error:
        raise refusal("tables", "bad_position", reason=str(error)[:300]) from None
    view = definition.screen(game, body.seat)
    return answer(
        {"view": view, "events": events, "to_move": game.to_move(), "result": game.result()}
    )
