"""Drawing the next round into the record. Its tables are made from that afterwards."""

from collections.abc import Callable
from math import ceil
from time import time

from parlour._core.chance import hex_seed
from parlour._core.refusals import refusal
from parlour._tables.limits import TOURNAMENT_PEOPLE
from parlour._tables.state.looks import COLOURS, Colour
from parlour._tables.state.room import Room
from parlour._tournaments import sides
from parlour._tournaments.pairing import draw_round
from parlour._tournaments.record import Record, Round, RoundGame, Seat
from parlour._tournaments.standings import Seating

#: The least and the most that a host may choose.
ROUNDS, MINUTES = (1, 12), (1, 180)
_USUAL_ROUNDS = (3, 5)


def table_count(record: Record, side_count: int) -> int:
    return ceil(side_count / record.lineup.sides)


def planned_rounds(record: Record, side_count: int) -> int:
    """Unless the host has chosen: about as many as it takes for everyone to meet everyone."""
    size, (least, most) = record.lineup.sides, _USUAL_ROUNDS
    to_meet_all = ceil((table_count(record, side_count) * size - 1) / (size - 1))
    return record.chosen_rounds or max(least, min(most, to_meet_all))


def require_ready(record: Record, entries: list[sides.Entry]) -> None:
    people, fewest = sum(len(each.people) for each in entries), TOURNAMENT_PEOPLE[0]
    if not record.rounds and people < fewest:
        raise refusal("tables", "tournament_too_few", count=fewest - people, least=fewest)
    if len(entries) < 2:
        raise refusal("tables", "no_opponents")


def draw(record: Record, room: Room, new_code: Callable[[], str]) -> None:
    sides.follow_room(record, room)
    entries = sides.entries(record, room)
    require_ready(record, entries)
    record.planned = record.planned or planned_rounds(record, len(entries))
    playing = {sides.enrol(record, room, each): each.people for each in entries}
    number = len(record.rounds) + 1
    seatings = draw_round(
        places={line.side: line.place for line in record.standings() if line.side in playing},
        earlier=[game.sides for each in record.rounds for game in each.games if not game.lost],
        size=record.lineup.sides,
        seed=hex_seed(None),
        number=number,
        rounds_left=record.planned - number,
    )
    games = [RoundGame(new_code(), each, _seats(record, each, playing)) for each in seatings]
    bots = sum(game.bot_count for each in record.rounds for game in each.games)
    for game in games:
        game.first_bot_name = bots
        bots += game.bot_count
    record.rounds.append(
        Round(games, int(time()) + 60 * record.minutes if record.minutes else None)
    )


def _seats(record: Record, seating: Seating, playing: dict[int, list[int]]) -> list[Seat]:
    people: dict[int, int] = {}
    for position, side in enumerate(seating):
        if side is not None:
            people.update(zip(record.lineup.seats(position), playing[side], strict=False))
    # Everyone keeps their own colour, unless an earlier seat has it.
    colours: dict[int, Colour] = {}
    for seat, person in sorted(people.items()):
        if (own := record.entrants[person].colour) not in colours.values():
            colours[seat] = own
    free = (each for each in COLOURS if each not in colours.values())
    return [
        Seat(people.get(seat), colours.get(seat) or next(free))
        for seat in range(record.lineup.players)
    ]
