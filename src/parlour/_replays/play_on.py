"""A practice game that begins at a position of a saved one."""

from collections.abc import Sequence
from time import time
from typing import NamedTuple

import orjson

from parlour._core.refusals import refusal
from parlour._core.types import event
from parlour._games import definition_of
from parlour._replays.reading import read
from parlour._replays.record import Record
from parlour._tables.commands import credentials, names, people, teams
from parlour._tables.state.entries import StartEntry
from parlour._tables.state.looks import COLOURS, Colour, Face
from parlour._tables.state.room import Room
from parlour._tables.state.table_state import Change


class Learner(NamedTuple):
    """The person who plays on."""

    seat: int
    name: str
    face: Face | None
    #: The kind of their device.
    label: str


def checked_record(data: bytes, _start: int) -> bytes:
    """A job for a worker, since a faulty file is played through many times."""
    return orjson.dumps(read(data))


def record_in(answer: bytes) -> Record:
    """From what `checked_record` gave."""
    fields = orjson.loads(answer)
    return Record(**fields | {"moves": [(seat, move) for seat, move in fields["moves"]]})


def room_for(
    record: Record, learner: Learner, bot: str, colours: Sequence[Colour] | None
) -> tuple[Room, str]:
    """With the learner as its host and bots in the other seats; and the learner's token."""
    definition, players = definition_of(record.game), len(record.names)
    colours = COLOURS[:players] if colours is None else colours
    if not 0 <= learner.seat < players:
        raise refusal("tables", "bad_field", field="seat")
    if not len(colours) == len(set(colours)) == players:
        raise refusal("tables", "bad_field", field="colours")
    # The room is for the next game too, and that follows the newest rules.
    allowed = definition.house_rule_values
    kept = {
        rule: each for rule, each in record.house_rules.items() if each in allowed.get(rule, ())
    }
    room = Room(record.game, definition.checked_house_rules(kept), definition.player_counts[-1])

    # The learner comes first, so that no bot has taken their name.
    host = people.admit(room, learner.name)
    host.seat, host.face, room.host = learner.seat, learner.face or host.face, host.id
    for seat in range(players):
        person = host
        if seat != learner.seat:
            person = people.admit(room, names.bot_name(room, bot))
            person.seat, person.bot = seat, bot
        person.colour = colours[seat]
    room.teams = teams.as_seated(room)
    credential, token = credentials.issue(room, None, learner.label)
    credential.person = host.id
    return room, token


def start_change(record: Record, moves: int, room: Room) -> Change:
    """Starts the game after so many of its moves. It plays them, so keep it off the event loop."""
    if record.definition.music:
        raise refusal("tables", "play_on_songs", title=record.definition.title)
    if not 0 <= moves <= len(record.moves):
        raise refusal("tables", "bad_field", field="moves")
    game, events = record.game_after(max(moves - 1, 0)), [event("started")]
    if moves:
        events = record.definition.narrate(game, *record.moves[moves - 1]).events
    if game.is_over():
        raise refusal("tables", "play_on_over")
    entry: StartEntry = {
        "t": "start",
        "game": record.game,
        "revision": record.revision,
        "key": record.seed,
        "house_rules": dict(record.house_rules),
        "materials": {},
        "names": [each.name for each in room.seated()],
        "bots": [each.bot for each in room.seated()],
        "at": int(time()),
        "given": [f"{seat} {move}" for seat, move in record.moves[:moves]],
    }
    return Change(entry, game, events)
