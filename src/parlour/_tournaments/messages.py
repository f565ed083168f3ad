"""Builds what devices are shown of a tournament. The shapes are in wire.py."""

from time import time

from parlour._core.refusals import Refusal, refusal_body
from parlour._tables.commands.seating import has_free_seat
from parlour._tables.devices import length, table_messages
from parlour._tables.devices.wire import Round, TableSummary
from parlour._tables.limits import TOURNAMENT_PEOPLE
from parlour._tables.live_table import LiveTable
from parlour._tables.state.room import Room
from parlour._tables.state.viewer import Viewer, viewer_of
from parlour._tables.table import Table
from parlour._tournaments import record as records
from parlour._tournaments import round_rooms, rounds, sides, wire
from parlour._tournaments.record import Record, RoundGame


class HallMessages:
    """The tournament at one length of its hall's log, for any device."""

    def __init__(self, hall: Table) -> None:
        record, room = records.read(hall), hall.state.room
        self.length = hall.length
        self._deadline = record.rounds[-1].deadline if record.phase == "playing" else None
        self._shared = _tournament(record, room)

    def for_viewer(self, viewer: Viewer) -> wire.Tournament:
        own, deadline = {each.id for each in viewer.people}, self._deadline
        return {
            **self._shared,
            "ends_in_ms": None if deadline is None else max(0, round((deadline - time()) * 1000)),
            "mine": [
                {"person": person, "table": table["number"], "seat": seat}
                for table in self._shared["tables"]
                for seat, each in enumerate(table["seats"])
                if (person := each["person"]) is not None and person in own
            ],
        }


def round_of(table: Table, viewer: Viewer) -> Round | None:
    if (place := table.state.room.round) is None:
        return None
    return {
        "hall": place.hall if viewer.people else None,
        "round": place.round,
        "table": place.table,
        "over": table.state.phase == "over",
    }


def summary(table: LiveTable, token_hash: str | None) -> TableSummary:
    """Of any table, with its part in a tournament."""
    room = table.state.room
    shown = table_messages.summary(table, table.attendance.company(), token_hash)
    shown["round"] = round_of(table, viewer_of(room, [token_hash] if token_hash else []))
    if room.tournament:
        record = records.read(table)
        shown["tournament"] = {
            "phase": record.phase,
            "round": len(record.rounds),
            "rounds": _planned(record, room),
            "full": not has_free_seat(room),
        }
    return shown


def _planned(record: Record, room: Room) -> int:
    return record.planned or rounds.planned_rounds(record, len(sides.entries(record, room)))


def _tournament(record: Record, room: Room) -> wire.Tournament:
    games, planned = record.rounds[-1].games if record.rounds else [], _planned(record, room)
    house_rules = {**room.house_rules, **record.lineup.house_rules}
    usual = length.estimate(room.definition, record.lineup.players, house_rules)
    return {
        "id": record.id,
        "phase": record.phase,
        "round": len(record.rounds),
        "rounds": planned,
        "rounds_chosen": bool(record.planned or record.chosen_rounds),
        "minutes": record.minutes,
        "game_minutes": usual["minutes"] if usual else None,
        "pairs": record.pairs,
        "pairs_possible": record.rules.pairs is not None,
        "table_size": record.lineup.players,
        "fixed_rules": dict(record.lineup.house_rules),
        "wins_first": record.rules.wins_first,
        "limits": {"people": TOURNAMENT_PEOPLE, "rounds": rounds.ROUNDS, "minutes": rounds.MINUTES},
        "ends_in_ms": None,
        "tables": [_table(record, game, number) for number, game in enumerate(games, 1)],
        "standings": _standings(record, room),
        "next": _next_round(record, room) if len(record.rounds) < planned else None,
        "mine": [],
    }


def _table(record: Record, game: RoundGame, number: int) -> wire.RoundTable:
    state: wire.GameState = "playing" if record.rounds[-1].opened else "opening"
    if game.is_done:
        state = "lost" if game.lost else "over"
    scores = [wire.Score(wins=wins, points=points) for wins, points in game.scores or []]
    return {
        "number": number,
        "code": game.code if state in ("playing", "over") else None,
        "state": state,
        "seats": [
            {
                "person": None if each.bot else each.id,
                "name": each.name,
                "face": each.face,
                "colour": each.colour,
            }
            for each in round_rooms.seated_at(record, game)
        ],
        "sides": [
            {
                "side": side,
                "seats": list(record.lineup.seats(position)),
                "score": scores[position] if scores else None,
            }
            for position, side in enumerate(game.sides)
        ],
        "timed_out": game.timed_out,
    }


def _standings(record: Record, room: Room) -> list[wire.Standing]:
    before = {line.side: line.place for line in record.standings(-1) if line.played}
    results = [_results(each.games) for each in record.rounds]

    def entrants(ids: list[int]) -> list[wire.Entrant]:
        known = [(person, record.entrants[person]) for person in ids]
        return [
            {
                "id": person,
                "name": each.name,
                "face": each.face,
                "colour": each.colour,
                "left": room.by_id(person) is None,
            }
            for person, each in known
        ]

    return [
        {
            "side": line.side,
            "people": entrants(record.sides[line.side].people),
            "former": entrants(record.sides[line.side].former),
            "place": line.place,
            "place_before": before.get(line.side),
            "played": line.played,
            "wins": line.wins,
            "points": line.points,
            "opponents": line.opponents,
            "results": [each.get(line.side) for each in results],
        }
        for line in record.standings()
    ]


def _results(games: list[RoundGame]) -> dict[int | None, wire.RoundResult]:
    """By side."""
    return {
        side: {"table": number, "wins": wins, "points": points}
        for number, game in enumerate(games, 1)
        for side, (wins, points) in zip(game.sides, game.scores or [], strict=False)
    }


def _next_round(record: Record, room: Room) -> wire.NextRound:
    entries, not_ready = sides.entries(record, room), None
    try:
        rounds.require_ready(record, entries)
    except Refusal as cause:
        not_ready = refusal_body(cause)
    tables = rounds.table_count(record, len(entries))
    return {
        "number": len(record.rounds) + 1,
        "sides": [{"side": each.side, "people": each.people} for each in entries],
        "tables": tables,
        "bots": tables * record.lineup.players - sum(len(each.people) for each in entries),
        "missing": [each.id for each in room.seated() if each.id in record.missing],
        "not_ready": not_ready,
    }
