"""Keeps a table from being left without a host."""

from typing import TYPE_CHECKING

from parlour._tables.room import Room, hashed, new_token

if TYPE_CHECKING:
    from parlour._tables.table import Table

_MOST_HOST_TOKENS = 8


class HostWatch:
    """Names a deputy while the host's screen is gone. The host's own token never stops working."""

    __slots__ = ("_last_seen", "_on_screen", "_table")

    def __init__(self, table: "Table") -> None:
        self._table = table
        self._last_seen = table.used_at
        #: A program that hosts over the public routes has no screen, and is never missed.
        self._on_screen = False

    def look(self, now: float) -> None:
        table = self._table
        room, present = table.room, table.audience.present
        self._on_screen = self._on_screen or present.host or room.host is not None
        if present.host or room.deputy in present.people or not present.people:
            self._last_seen = now
            if present.host and room.deputy is not None:
                table.house.spawn(self._name(None))
        elif not room.host_keys or (
            self._on_screen and now - self._last_seen > table.house.pace.host_grace
        ):
            # Players first, since any stranger with the code can come and watch.
            players = [each for each in room.seated() if each.key]
            there = [each for each in players or room.people if each.id in present.people]
            if there:
                table.house.spawn(self._name(there[0].id))

    async def _name(self, deputy: int | None) -> None:
        def edit(room: Room) -> None:
            room.deputy = deputy if room.by_id(deputy) else None

        await self._table.change_room(edit)


async def recover(table: "Table") -> str:
    """One more host's token, for whoever runs the server. The first stays good."""
    token = new_token()

    def edit(room: Room) -> None:
        room.host_keys.append(hashed(token))
        if len(room.host_keys) > _MOST_HOST_TOKENS:
            del room.host_keys[1]

    await table.change_room(edit)
    return token
