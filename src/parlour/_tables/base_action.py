"""What all actions share: who may send one, and how it changes the room."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from pydantic import BaseModel, ConfigDict

from parlour._tables.commands import access
from parlour._tables.live_table import LiveTable
from parlour._tables.state.company import Company
from parlour._tables.state.room import Credential, Person, Room


class Edit(NamedTuple):
    """What an action works with."""

    #: A copy, which is stored as the action leaves it.
    room: Room
    company: Company
    sender: Credential
    in_lobby: bool

    def own_person(self) -> Person:
        return access.require_person(self.room, self.sender.token_hash)


class BaseAction(BaseModel):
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
            self.apply(Edit(room, table.attendance.company(), sender, in_lobby))
            for extension in table.extensions:
                extension.check_change(table, room)

        await table.change_room(checked_edit)
        return None

    def apply(self, edit: Edit) -> None:
        raise NotImplementedError
