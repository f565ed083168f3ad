"""What a host can ask of a tournament, each as the shape of its request and its effect."""

from random import SystemRandom
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, Strict, StrictInt

from parlour._core.refusals import refusal
from parlour._tables.commands import access, halls, seating, teams
from parlour._tables.limits import MOST_PEOPLE
from parlour._tables.live_table import LiveTable
from parlour._tables.registry import Tables
from parlour._tables.state.room import STAND_IN, Room
from parlour._tournaments import record as records
from parlour._tournaments import rounds, sides
from parlour._tournaments.director import Director
from parlour._tournaments.record import Record


class Call(NamedTuple):
    """What an action works with."""

    tables: Tables
    director: Director
    hall: LiveTable
    token_hash: str | None

    @property
    def room(self) -> Room:
        return self.hall.state.room

    def require_hall(self) -> None:
        access.require_host(self.room, self.token_hash)
        if not self.room.tournament:
            raise refusal("tables", "no_tournament")


class _Action(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)

    async def perform(self, call: Call) -> None:
        """Most actions only `apply` to the record. The director then does what follows from it."""

        def checked_edit(record: Record) -> None:
            call.require_hall()
            self.apply(record, call)

        await records.change(call.hall, checked_edit)

    def apply(self, record: Record, call: Call) -> None:
        raise NotImplementedError


class Open(_Action):
    do: Literal["open"]

    async def perform(self, call: Call) -> None:
        hall = call.hall

        def keep_pairs(record: Record) -> None:
            access.require_host(call.room, call.token_hash)
            if not call.room.tournament:
                halls.require_possible(hall.state)
                record.pairs = teams.size(call.room) > 1
                record.arranged = [(each[0], each[1]) for each in teams.as_seated(call.room)]

        def edit(room: Room) -> None:
            access.require_host(room, call.token_hash)
            if not room.tournament or records.read(hall).booked:
                halls.require_possible(hall.state)
                halls.open_hall(room)

        await records.change(hall, keep_pairs)
        await call.director.book(hall)
        await hall.change_room(edit)


class Close(_Action):
    do: Literal["close"]

    async def perform(self, call: Call) -> None:
        hall = call.hall

        def edit(room: Room) -> None:
            access.require_host(room, call.token_hash)
            if room.tournament:
                if (record := records.read(hall)).rounds and not record.booked:
                    raise refusal("tables", "tournament_begun")
                halls.close_hall(room, hall.attendance.company())

        access.require_host(call.room, call.token_hash)
        await call.director.book(hall)
        await hall.change_room(edit)


class Configure(_Action):
    do: Literal["configure"]
    #: 0 lets it follow the number of sides.
    rounds: int | None = None
    #: 0 for no time limit.
    minutes: int | None = None
    pairs: bool | None = None

    def apply(self, record: Record, call: Call) -> None:
        _require_not_over(record)
        if self.pairs is not None and self.pairs != record.pairs:
            if record.rounds:
                raise refusal("tables", "tournament_begun")
            if record.rules.pairs is None:
                raise refusal("tables", "not_in_pairs")
            record.pairs = self.pairs
        if self.minutes is not None:
            low, high = rounds.MINUTES
            if self.minutes and not low <= self.minutes <= high:
                raise refusal("tables", "minutes_range", low=low, high=high)
            record.chosen_minutes = self.minutes
        if self.rounds is not None:
            # A round that is being played may become the last. To stop after one that is over,
            # the host finishes the tournament.
            low, high = len(record.rounds) + (record.phase != "playing"), rounds.ROUNDS[1]
            if self.rounds and not low <= self.rounds <= high:
                raise refusal("tables", "rounds_range", low=low, high=high)
            record.chosen_rounds = self.rounds or None
            if record.rounds:
                record.planned = max(low, rounds.planned_rounds(record, len(record.sides)))


class Arrange(_Action):
    do: Literal["arrange"]
    pairs: list[Annotated[tuple[StrictInt, StrictInt], Strict(False)]] = Field(
        max_length=MOST_PEOPLE
    )

    def apply(self, record: Record, call: Call) -> None:
        _require_pairs(record)
        sides.arrange(record, call.room, self.pairs)


class DrawPairs(_Action):
    do: Literal["draw_pairs"]

    def apply(self, record: Record, call: Call) -> None:
        _require_pairs(record)
        people = sides.newcomers(record, call.room)

        def pairs() -> set[frozenset[int]]:
            return {frozenset(each.people) for each in sides.entries(record, call.room)}

        before = pairs()
        # Until they differ, where they can: a draw that changed nothing would seem broken.
        while len(people) > 2 and pairs() == before:
            SystemRandom().shuffle(people)
            record.arranged = list(zip(people[::2], people[1::2], strict=False))


class StartRound(_Action):
    do: Literal["start_round"]
    #: It names the round, so that a second tap cannot start the one after.
    round: int

    def new_tables(self, call: Call) -> int:
        """How many it would make, for the rate limit."""
        call.require_hall()
        record = records.read(call.hall)
        is_next = self.round == len(record.rounds) + 1
        return rounds.table_count(record, len(sides.entries(record, call.room))) if is_next else 0

    def apply(self, record: Record, call: Call) -> None:
        if 1 <= self.round <= len(record.rounds):
            return
        _require_not_over(record)
        if record.phase == "playing":
            raise refusal("tables", "round_running")
        if self.round != len(record.rounds) + 1:
            raise refusal("tables", "bad_field", field="round")
        call.tables.require_room()
        rounds.draw(record, call.room, call.tables.new_code)


class EndRound(_Action):
    do: Literal["end_round"]
    round: int

    def apply(self, record: Record, call: Call) -> None:
        _require_begun(record)
        if not 1 <= self.round <= len(record.rounds):
            raise refusal("tables", "bad_field", field="round")
        if not (named := record.rounds[self.round - 1]).is_done:
            named.cut_short = True


class Finish(_Action):
    do: Literal["finish"]

    def apply(self, record: Record, call: Call) -> None:
        _require_begun(record)
        record.planned = len(record.rounds)
        if record.phase == "playing":
            record.rounds[-1].cut_short = True


class StandIn(_Action):
    """Nobody hosts at a round's table, so the host calls a bot from the hall."""

    do: Literal["stand_in"]
    person: int
    on: bool

    async def perform(self, call: Call) -> None:
        call.require_hall()
        record = records.read(call.hall)
        games = record.rounds[-1].games if record.rounds and record.rounds[-1].opened else []
        codes = [
            game.code
            for game in games
            if not game.is_done and any(each.person == self.person for each in game.seats)
        ]
        if not codes:
            raise refusal("tables", "not_playing")

        def edit(room: Room) -> None:
            if (person := seating.find(room, self.person)).left:
                raise refusal("tables", "no_person")
            person.stand_in = STAND_IN if self.on else None

        await (await call.tables.get(codes[0])).change_room(edit)


def _require_begun(record: Record) -> None:
    if not record.rounds:
        raise refusal("tables", "tournament_not_begun")


def _require_not_over(record: Record) -> None:
    if record.phase == "over":
        raise refusal("tables", "tournament_over")


def _require_pairs(record: Record) -> None:
    _require_not_over(record)
    if not record.pairs:
        raise refusal("tables", "not_in_pairs")


Action = Annotated[
    Open | Close | Configure | Arrange | DrawPairs | StartRound | EndRound | Finish | StandIn,
    Field(discriminator="do"),
]
