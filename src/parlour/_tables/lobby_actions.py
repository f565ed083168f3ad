"""The actions that set up a game: its rules, its seats and its teams."""

from typing import Literal

from pydantic import Field

from parlour._core.refusals import refusal
from parlour._tables.base_action import BaseAction, Edit
from parlour._tables.commands import access, joining, presets, seating, settings, teams
from parlour._tables.limits import CLOCK_SECONDS
from parlour._tables.live_table import LiveTable


class Configure(BaseAction):
    do: Literal["configure"]
    game: str | None = None
    preset: str | None = None
    #: Changes to the preset, if both are given.
    house_rules: dict[str, object] | None = None
    #: The house rules that go back to what the preset says.
    restore: list[str] = Field(default_factory=list)
    clock: int | None = None
    hints: bool | None = None
    locked: bool | None = None

    def apply(self, edit: Edit) -> None:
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


class AddBot(BaseAction):
    do: Literal["add_bot"]
    level: str

    async def perform(self, table: LiveTable, token_hash: str | None) -> dict[str, int | None]:
        return {"seat": await joining.add_bot(table, token_hash, self.level, None)}


class Order(BaseAction):
    lobby_only = True
    do: Literal["order"]
    people: list[int]

    def apply(self, edit: Edit) -> None:
        seating.order(edit.room, self.people)


class Pair(BaseAction):
    """It names both, so that a second tap changes nothing."""

    lobby_only = True
    do: Literal["pair"]
    person: int
    partner: int

    def apply(self, edit: Edit) -> None:
        seating.order(
            edit.room, teams.seat_order(teams.joined(edit.room, self.person, self.partner))
        )


class DrawTeams(BaseAction):
    lobby_only = True
    do: Literal["draw_teams"]
    #: By seat, as the sender saw them. After a draw they sit otherwise, so a second tap is void.
    people: list[int]

    def apply(self, edit: Edit) -> None:
        seated = [each.id for each in edit.room.seated()]
        if sorted(self.people) != sorted(seated):
            raise refusal("tables", "seats_changed")
        if self.people == seated:
            seating.order(edit.room, teams.seat_order(teams.drawn(edit.room)))


class Seat(BaseAction):
    """Anyone may get up, and may take a free seat unless the host sent them to watch."""

    for_host = False
    lobby_only = True
    do: Literal["seat", "unseat"]
    person: int

    def apply(self, edit: Edit) -> None:
        room, person = edit.room, seating.find(edit.room, self.person)
        is_own = edit.sender.person == person.id
        if not is_own or (self.do == "seat" and person.sent_to_watch):
            access.require_host(room, edit.sender.token_hash)
        if self.do == "seat":
            seating.sit(room, person)
        elif person.seat is not None:
            seating.send_to_watch(room, edit.company, person)
            person.sent_to_watch = person.prefers_watching and not is_own
