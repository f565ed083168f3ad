"""What a host or a guest can ask of a table, each as the shape of its request and its effect."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from parlour._core.refusals import refusal
from parlour._tables.commands import (
    access,
    credentials,
    hints,
    joining,
    moves,
    names,
    people,
    presets,
    requests,
    seating,
    settings,
    starting,
    take_backs,
    teams,
)
from parlour._tables.limits import CLOCK_SECONDS
from parlour._tables.live_table import LiveTable
from parlour._tables.state.company import Company
from parlour._tables.state.looks import Colour, Face
from parlour._tables.state.room import Credential, Person, Room


class _Edit(NamedTuple):
    """What an action works with."""

    #: A copy, which is stored as the action leaves it.
    room: Room
    company: Company
    sender: Credential
    in_lobby: bool

    def own_person(self) -> Person:
        return access.require_person(self.room, self.sender.token_hash)


class _Action(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)

    #: Without it, the action checks its sender itself.
    for_host: ClassVar[bool] = True
    lobby_only: ClassVar[bool] = False

    async def perform(
        self, table: LiveTable, token_hash: str | None
    ) -> Mapping[str, object] | None:
        """Gives the answer, if there is one. Most actions only `apply` to the room."""

        def checked_edit(room: Room) -> None:
            sender = access.require_known(room, token_hash)
            if self.for_host:
                access.require_host(room, token_hash)
            if self.lobby_only:
                access.require_phase(table.state, "lobby")
            in_lobby = table.state.phase == "lobby"
            self.apply(_Edit(room, table.attendance.company(), sender, in_lobby))
            for extension in table.extensions:
                extension.check_change(table, room)

        await table.change_room(checked_edit)
        return None

    def apply(self, edit: _Edit) -> None:
        raise NotImplementedError


class Configure(_Action):
    do: Literal["configure"]
    game: str | None = None
    preset: str | None = None
    #: Changes to the preset, if both are given.
    house_rules: dict[str, object] | None = None
    #: The house rules that go back to what the preset says.
    restore: list[str] = []
    clock: int | None = None
    hints: bool | None = None
    locked: bool | None = None

    def apply(self, edit: _Edit) -> None:
        room = edit.room
        changes_rules = self.preset is not None or self.house_rules or self.restore
        if not edit.in_lobby and (self.game is not None or changes_rules):
            raise refusal("tables", "already_started")
        if self.game is not None and self.game != room.game:
            settings.change_game(room, self.game)
            seating.fill_seats(room, edit.company)
        if self.preset is not None:
            presets.choose(room, self.preset)
        settings.set_house_rules(room, self.house_rules or {})
        if changes_rules:
            presets.restore(room, self.restore)
            seating.settle(room)
        low, high = CLOCK_SECONDS
        if self.clock and not low <= self.clock <= high:
            raise refusal("tables", "clock_range", low=low, high=high)
        for setting in ("clock", "hints", "locked"):
            if (value := getattr(self, setting)) is not None:
                setattr(room, setting, value)


class AddBot(_Action):
    do: Literal["add_bot"]
    level: str

    async def perform(self, table: LiveTable, token_hash: str | None) -> dict[str, int | None]:
        return {"seat": await joining.add_bot(table, token_hash, self.level, None)}


class Order(_Action):
    lobby_only = True
    do: Literal["order"]
    people: list[int]

    def apply(self, edit: _Edit) -> None:
        seating.order(edit.room, self.people)


class Pair(_Action):
    """It names both, so that a second tap changes nothing."""

    lobby_only = True
    do: Literal["pair"]
    person: int
    partner: int

    def apply(self, edit: _Edit) -> None:
        joined = teams.joined(edit.room, self.person, self.partner)
        seating.order(edit.room, teams.seat_order(joined))


class DrawTeams(_Action):
    lobby_only = True
    do: Literal["draw_teams"]
    #: By seat, as the sender saw them. After a draw they sit otherwise, so a second tap is void.
    people: list[int]

    def apply(self, edit: _Edit) -> None:
        seated = [each.id for each in edit.room.seated()]
        if sorted(self.people) != sorted(seated):
            raise refusal("tables", "seats_changed")
        if self.people == seated:
            seating.order(edit.room, teams.seat_order(teams.drawn(edit.room)))


class Seat(_Action):
    """Anyone may get up, and may take a free seat unless the host sent them to watch."""

    for_host = False
    lobby_only = True
    do: Literal["seat", "unseat"]
    person: int

    def apply(self, edit: _Edit) -> None:
        room, person = edit.room, seating.find(edit.room, self.person)
        is_own = edit.sender.person == person.id
        if not is_own or (self.do == "seat" and person.sent_to_watch):
            access.require_host(room, edit.sender.token_hash)
        if self.do == "seat":
            seating.sit(room, person)
        elif person.seat is not None:
            seating.send_to_watch(room, edit.company, person)
            person.sent_to_watch = person.prefers_watching and not is_own


class Remove(_Action):
    do: Literal["remove"]
    person: int

    def apply(self, edit: _Edit) -> None:
        room = edit.room
        # Or a deputy could inherit the role, and end the tokens that the host comes back with.
        if self.person == room.host and not room.hosts(edit.sender):
            raise refusal("tables", "host_only")
        people.remove(room, edit.company, seating.find(room, self.person), edit.in_lobby)


class Start(_Action):
    do: Literal["start"]

    async def perform(self, table: LiveTable, token_hash: str | None) -> None:
        await starting.start(table, table.extensions, token_hash)


class Rematch(_Action):
    do: Literal["rematch"]

    async def perform(self, table: LiveTable, token_hash: str | None) -> None:
        await starting.rematch(table, table.extensions, table.attendance.company, token_hash)


class Lobby(_Action):
    do: Literal["lobby"]
    game: str | None = None

    async def perform(self, table: LiveTable, token_hash: str | None) -> None:
        await starting.open_lobby(table, table.attendance.company, token_hash, self.game)


class StandIn(_Action):
    for_host = False
    do: Literal["stand_in"]
    seat: int
    level: str | None = None

    def apply(self, edit: _Edit) -> None:
        person = seating.occupant(edit.room, self.seat)
        people.set_stand_in(edit.room, edit.company, edit.sender, person, self.level)


class HandOver(_Action):
    """It names both people, so that a second tap cannot pass the seat on again."""

    do: Literal["hand_over"]
    owner: int
    person: int

    def apply(self, edit: _Edit) -> None:
        room = edit.room
        people.hand_over(room, seating.find(room, self.owner), seating.find(room, self.person))


class PassHost(_Action):
    do: Literal["pass_host"]
    person: int

    def apply(self, edit: _Edit) -> None:
        people.pass_host(edit.room, edit.sender, seating.find(edit.room, self.person))


class Profile(_Action):
    for_host = False
    do: Literal["profile"]
    name: str | None = None
    face: Face | None = None
    colour: Colour | None = None

    def apply(self, edit: _Edit) -> None:
        person = edit.own_person()
        if self.name is not None and (name := names.checked_name(self.name)) != person.name:
            names.require_free_name(edit.room, name, own=person)
            person.name = name
        if self.colour and self.colour != person.colour:
            names.choose_colour(edit.room, person, self.colour)
        person.face = self.face or person.face


class Leave(_Action):
    for_host = False
    do: Literal["leave"]

    def apply(self, edit: _Edit) -> None:
        people.leave(edit.room, edit.company, edit.own_person(), edit.in_lobby)


class DropDevice(_Action):
    for_host = False
    do: Literal["drop_device"]
    device: int

    def apply(self, edit: _Edit) -> None:
        credentials.drop(edit.room, edit.sender, self.device)


class AskForSeat(_Action):
    for_host = False
    do: Literal["ask_for_seat"]
    seat: int

    def apply(self, edit: _Edit) -> None:
        requests.ask_for_seat(edit.room, edit.company, edit.sender, self.seat)


class Answer(_Action):
    for_host = False
    do: Literal["answer"]
    request: int
    agree: bool

    def apply(self, edit: _Edit) -> None:
        requests.answer(edit.room, edit.company, edit.sender, self.request, self.agree)


class TakeBack(_Action):
    do: Literal["take_back"]

    async def perform(self, table: LiveTable, token_hash: str | None) -> None:
        await take_backs.ask(table, token_hash)


class AnswerTakeBack(_Action):
    do: Literal["answer_take_back"]
    agree: bool

    async def perform(self, table: LiveTable, token_hash: str | None) -> None:
        await take_backs.answer(table, token_hash, self.agree)


class Resign(_Action):
    do: Literal["resign"]
    #: `GameMessage.number`
    number: int

    async def perform(self, table: LiveTable, token_hash: str | None) -> None:
        await moves.resign(table, token_hash, self.number)


class Hint(_Action):
    do: Literal["hint"]

    async def perform(self, table: LiveTable, token_hash: str | None) -> hints.Hint:
        return await hints.hint(table, token_hash)


Action = Annotated[
    Configure
    | AddBot
    | Order
    | Pair
    | DrawTeams
    | Seat
    | Remove
    | Start
    | Rematch
    | Lobby
    | StandIn
    | HandOver
    | PassHost
    | Profile
    | Leave
    | DropDevice
    | AskForSeat
    | Answer
    | TakeBack
    | AnswerTakeBack
    | Resign
    | Hint,
    Field(discriminator="do"),
]
