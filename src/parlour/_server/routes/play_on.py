"""Opens a table at a position of a saved game."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response

from parlour._replays import play_on
from parlour._replays.lines import MOST_BYTES
from parlour._server import limits
from parlour._server.http.bodies import Body, answer, read_json
from parlour._server.http.calls import caller_of, charge, context_of, require_password
from parlour._server.http.waiting import while_connected
from parlour._server.routes.people import device_label
from parlour._tables.commands import names, people
from parlour._tables.state.looks import Colour, Face


class PlayOn(Body):
    #: The saved game, and how many of its moves stand.
    text: str
    moves: int
    seat: int
    name: str
    face: Face | None = None
    #: By seat, so that the board can look as it did in the replay.
    colours: list[Colour] | None = None
    #: For the other seats: a level, or one of the server's own bots.
    bot: str
    password: str | None = None


async def open_table(request: Request) -> Response:
    context = context_of(request)
    body = await read_json(request, PlayOn, MOST_BYTES + limits.MOST_BODY_BYTES)
    require_password(request, body.password)
    bot = people.checked_bot(body.bot, context.services.own_bots.names)
    name = names.checked_name(body.name)
    charge(request, "tables")
    # Also for a file that the queue knows already, since its moves are played again below.
    charge(request, "heavy")
    context.tables.require_room()

    reading = context.replay_queue.answer(
        play_on.checked_record, body.text.encode(), 0, lambda: None
    )
    record = play_on.record_in(await while_connected(request, reading))
    learner = play_on.Learner(body.seat, name, body.face, device_label(request))
    room, token = play_on.room_for(record, learner, bot, body.colours)
    start = await asyncio.to_thread(play_on.start_change, record, body.moves, room)

    table = await context.tables.add(room)
    await table.commit(lambda _: start)
    context.rate_limiter.remember_code(caller_of(request).address, table.code)
    return answer({"code": table.code, "token": token}, 201)
