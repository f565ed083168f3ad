"""What a host or a guest can ask of a table, each as the shape of its request and its effect."""

from typing import Annotated, Literal

from pydantic import Field

from parlour._core.refusals import refusal
from parlour._tables.base_action import BaseAction, Edit
from parlour._tables.commands import (
    credentials,
    hints,
    moves,
    names,
    people,
    requests,
    seating,
    starting,
    take_backs,
)
from parlour._tables.live_table import LiveTable
from parlour._tables.lobby_actions import AddBot, Configure, DrawTeams, Order, Pair, Seat
from parlour._tables.state.looks import Colour, Face


class Remove(BaseAction):
    do: Literal["remove"]
    person: int

    def apply(self, edit: Edit) -> None:
        room = edit.room
        # Or a deputy could inherit the role, and end the tokens that the host comes back with.
        if self.person == room.host and not room.hosts(edit.sender):
            raise refusal("tables", "host_only")
        people.remove(room, edit.company, seating.find(room, self.person), edit.in_lobby)


class Start(BaseAction):
    do: Literal["start"]

    async def perform(self, table: LiveTable, token_hash: str | None) -> None:
        await starting.start(table, table.extensions, token_hash)


class Rematch(BaseAction):
    do: Literal["rematch"]

    async def perform(self, table: LiveTable, token_hash: str | None) -> None:
        await starting.rematch(table, table.extensions, table.attendance.company, token_hash)


class Lobby(BaseAction):
    do: Literal["lobby"]
    game: str | None = None

    async def perform(self, table: LiveTable, token_hash: str | None) -> None:
        await starting.open_lobby(table, table.attendance.company, token_hash, self.game)


class StandIn(BaseAction):
    for_host = False
    do: Literal["stand_in"]
    seat: int
    level: str | None = None

    def apply(self, edit: Edit) -> None:
        person = seating.occupant(edit.room, self.seat)
        people.set_stand_in(edit.room, edit.company, edit.sender, person, self.level)


class HandOver(BaseAction):
    """It names both people, so that a second tap cannot pass the seat on again."""

    do: Literal["hand_over"]
    owner: int
    person: int

    def apply(self, edit: Edit) -> None:
        room = edit.room
        people.hand_over(room, seating.find(room, self.owner), seating.find(room, self.person))


class PassHost(BaseAction):
    do: Literal["pass_host"]
    person: int

    def apply(self, edit: Edit) -> None:
        people.pass_host(edit.room, edit.sender, seating.find(edit.room, self.person))


class Profile(BaseAction):
    for_host = False
    do: Literal["profile"]
    name: str | None = None
    face: Face | None = None
    colour: Colour | None = None

    def apply(self, edit: Edit) -> None:
        person = edit.own_person()
        if self.name is not None and (name := names.checked_name(self.name)) != person.name:
            names.require_free_name(edit.room, name, own=person)
            person.name = name
        if self.colour and self.colour != person.colour:
            names.choose_colour(edit.room, person, self.colour)
        person.face = self.face or person.face


class Leave(BaseAction):
    for_host = False
    do: Literal["leave"]

    def apply(self, edit: Edit) -> None:
        people.leave(edit.room, edit.company, edit.own_person(), edit.in_lobby)


class DropDevice(BaseAction):
    for_host = False
    do: Literal["drop_device"]
    device: int

    def apply(self, edit: Edit) -> None:
        credentials.drop(edit.room, edit.sender, self.device)


class AskForSeat(BaseAction):
    for_host = False
    do: Literal["ask_for_seat"]
    seat: int

    def apply(self, edit: Edit) -> None:
        requests.ask_for_seat(edit.room, edit.company, edit.sender, self.seat)


class Answer(BaseAction):
    for_host = False
    do: Literal["answer"]
    request: int
    agree: bool

    def apply(self, edit: Edit) -> None:
        requests.answer(edit.room, edit.company, edit.sender, self.request, self.agree)


class TakeBack(BaseAction):
    do: Literal["take_back"]

    async def perform(self, table: LiveTable, token_hash: str | None) -> None:
        await take_backs.ask(table, token_hash)


class AnswerTakeBack(BaseAction):
    do: Literal["answer_take_back"]
    agree: bool

    async def perform(self, table: LiveTable, token_hash: str | None) -> None:
        await take_backs.answer(table, token_hash, self.agree)


class Resign(BaseAction):
    do: Literal["resign"]
    #: `GameMessage.number`
    number: int

    async def perform(self, table: LiveTable, token_hash: str | None) -> None:
        await moves.resign(table, token_hash, self.number)


class Hint(BaseAction):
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
