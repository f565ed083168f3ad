"""A tournament as its hall's log holds it. It is stored for good: a new field needs a default."""

from collections.abc import Callable
from dataclasses import dataclass, field
from time import time
from typing import Self

from pydantic import TypeAdapter

from parlour._core.tournament import Lineup, Score, TournamentRules
from parlour._core.types import HouseRules
from parlour._games import definition_of
from parlour._tables.commands.settings import tournament_rules
from parlour._tables.notes import Note
from parlour._tables.state.looks import Colour, Face
from parlour._tables.table import Table
from parlour._tournaments.standings import Game, Line, Seating, standings
from parlour._tournaments.wire import TournamentPhase


@dataclass(slots=True)
class Entrant:
    """A person as they were last known, since the room forgets whoever leaves."""

    name: str
    face: Face
    colour: Colour


@dataclass(slots=True)
class Side:
    """One person or a pair. Its id is its position in `Record.sides`."""

    #: Their ids. A leaver stays until somebody takes their place, and is then a former one.
    people: list[int]
    former: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Seat:
    #: None for a bot.
    person: int | None
    #: Only at this table, where no two seats have one colour.
    colour: Colour


@dataclass(slots=True)
class RoundGame:
    code: str
    sides: Seating
    seats: list[Seat]
    #: For each of those sides; None until the game is over.
    scores: list[tuple[float, int]] | None = None
    timed_out: bool = False
    #: Its table is damaged or missing, so it counts for nobody.
    lost: bool = False
    #: Where its bots begin among the bots' names, so that not every table has the same.
    first_bot_name: int = 0

    @property
    def is_done(self) -> bool:
        return self.lost or self.scores is not None

    @property
    def bot_count(self) -> int:
        return sum(each.person is None for each in self.seats)


@dataclass(slots=True)
class Round:
    games: list[RoundGame]
    #: Seconds since 1970; None without a time limit.
    deadline: int | None
    #: All its tables exist. From then on, one that is missing is lost and is not made again.
    opened: bool = False
    #: The host has asked for its games to end as they stand.
    cut_short: bool = False

    @property
    def is_done(self) -> bool:
        return all(each.is_done for each in self.games)


@dataclass(slots=True)
class Record:
    #: `Room.tournament`
    id: int = 0
    #: These two are the room's until the first round is drawn.
    game: str = ""
    house_rules: HouseRules = field(default_factory=dict)

    #: What the host has chosen. None leaves it to the number of sides, and to the game.
    chosen_rounds: int | None = None
    chosen_minutes: int | None = None
    pairs: bool = False
    #: The ids of those whom the host has put together.
    arranged: list[tuple[int, int]] = field(default_factory=list)

    #: How many rounds there will be. It is settled with the first.
    planned: int = 0
    rounds: list[Round] = field(default_factory=list)
    sides: list[Side] = field(default_factory=list)
    #: By id, everyone who has been drawn.
    entrants: dict[int, Entrant] = field(default_factory=dict)
    #: For whoever has a leaver's name and line but has yet to play for it: the leaver's id.
    namesakes: dict[int, int] = field(default_factory=dict)
    #: A bot finished their last game, and no device of theirs has been in the hall since.
    missing: list[int] = field(default_factory=list)
    ended_at: int | None = None
    #: The score book has been told of the end.
    booked: bool = False

    @property
    def phase(self) -> TournamentPhase:
        if not self.rounds:
            return "gathering"
        if not self.rounds[-1].is_done:
            return "playing"
        return "over" if len(self.rounds) >= self.planned else "between"

    @property
    def rules(self) -> TournamentRules:
        return tournament_rules(definition_of(self.game))

    @property
    def lineup(self) -> Lineup:
        return self.rules.lineup(self.pairs)

    @property
    def minutes(self) -> int:
        """0 for no time limit."""
        return (self.rules.minutes or 0) if self.chosen_minutes is None else self.chosen_minutes

    def side_of(self, person: int) -> int | None:
        return next((side for side, each in enumerate(self.sides) if person in each.people), None)

    def standings(self, rounds: int | None = None) -> list[Line]:
        """After so many rounds; by default, after all the games that are over."""
        games = [
            Game(game.sides, [Score(*score) for score in game.scores])
            for each in self.rounds[:rounds]
            for game in each.games
            if game.scores is not None
        ]
        return standings(range(len(self.sides)), games, self.rules.wins_first)

    def successor(self, number: int) -> Self:
        """The hall's next tournament, with the same choices."""
        played = [(each.people[0], each.people[1]) for each in self.sides if len(each.people) == 2]
        return type(self)(
            id=number,
            chosen_rounds=self.chosen_rounds,
            chosen_minutes=self.chosen_minutes,
            pairs=self.pairs,
            arranged=played or self.arranged,
        )


_RECORD = TypeAdapter(Record)
_NOTE = Note[object]("tournament", {})


def read(hall: Table) -> Record:
    """A copy. At a table that is no hall now, it is what its next tournament would begin with."""
    room, record = hall.state.room, _RECORD.validate_python(_NOTE.read(hall))
    if record.id != (number := room.tournament or room.tournament_count + 1):
        record = record.successor(number)
    if not record.rounds:
        record.game = room.game
        if room.tournament:
            record.pairs = record.pairs and record.rules.pairs is not None
            chosen = {**room.house_rules, **record.lineup.house_rules}
            record.house_rules = room.definition.checked_house_rules(chosen)
    return record


async def change(hall: Table, edit: Callable[[Record], None]) -> None:
    """Store the record as `edit` leaves it. It runs again if another process got there first."""

    def edited(stored: object) -> object:
        record, before = read(hall), read(hall)
        edit(record)
        if record == before:
            # None equals a note that was never stored, so nothing is written.
            return stored or None
        if record.phase == "over" and record.ended_at is None:
            record.ended_at = int(time())
        return _RECORD.dump_python(record, mode="json", exclude_defaults=True)

    await _NOTE.change(hall, edited)


def round_tables(hall: Table) -> list[str]:
    """The codes of the latest round's tables, once they exist."""
    rounds = read(hall).rounds if hall.state.room.tournament else []
    return [game.code for game in rounds[-1].games] if rounds and rounds[-1].opened else []
