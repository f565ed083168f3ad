"""How tournaments join the tables: one extension for halls, and one for their rounds' tables."""

from contextlib import suppress
from weakref import WeakKeyDictionary

from parlour._core.refusals import Refusal, refusal
from parlour._tables.devices.wire import Round
from parlour._tables.extension import Extension
from parlour._tables.live_table import LiveTable
from parlour._tables.registry import Tables
from parlour._tables.state.match import Match
from parlour._tables.state.room import Room
from parlour._tables.state.viewer import Viewer
from parlour._tables.table import Table
from parlour._tournaments import messages, wire
from parlour._tournaments import record as records
from parlour._tournaments.director import Director, follow_hall


class Halls(Extension):
    name = "tournament"

    def __init__(self, director: Director) -> None:
        self._director = director
        self._messages: WeakKeyDictionary[Table, messages.HallMessages] = WeakKeyDictionary()

    def extra(self, table: Table, viewer: Viewer) -> wire.Tournament | None:
        if not table.state.room.tournament:
            return None
        if table not in self._messages or self._messages[table].length != table.length:
            self._messages[table] = messages.HallMessages(table)
        return self._messages[table].for_viewer(viewer)

    def check_change(self, table: Table, room: Room) -> None:
        before = table.state.room
        same = (room.game, room.house_rules) == (before.game, before.house_rules)
        if room.tournament and not same and records.read(table).rounds:
            raise refusal("tables", "tournament_begun")

    def tend(self, table: Table) -> None:
        if table.state.room.tournament and isinstance(table, LiveTable):
            self._director.wake(table)


class RoundTables(Extension):
    name = "round"

    def __init__(self, tables: Tables, director: Director) -> None:
        self._tables = tables
        self._director = director

    def extra(self, table: Table, viewer: Viewer) -> Round | None:
        return messages.round_of(table, viewer)

    async def visited(self, table: Table) -> None:
        """So that a token works here, or stops working, as soon as it does in the hall."""
        if (hall := await self._hall_of(table)) and isinstance(table, LiveTable):
            await follow_hall(table, hall)

    def tend(self, table: Table) -> None:
        place = table.state.room.round
        hall = self._tables.in_memory.get(place.hall) if place else None
        if hall and isinstance(table, LiveTable) and table.audience.devices:
            # The hall stays in memory for as long as anybody is at one of its tables.
            hall.touch()
            self._director.wake(hall)

    async def ended(self, table: Table, match: Match) -> None:
        if hall := await self._hall_of(table):
            self._director.wake(hall)

    async def _hall_of(self, table: Table) -> LiveTable | None:
        """A game plays on even if its hall cannot be read."""
        if place := table.state.room.round:
            with suppress(Refusal):
                return await self._tables.find(place.hall)
        return None
