"""Ends a game when its deadline passes."""

from parlour._tables.automatic.alarm import Alarm
from parlour._tables.commands import deadlines
from parlour._tables.table import Update


class DeadlineWatch(Alarm):
    """Every process that has the table keeps one, and the first to store the end wins.

    Have it `plan` again now and then, since timers stand still while a laptop sleeps.
    """

    __slots__ = ()

    def on_update(self, update: Update) -> None:
        if update.entry["t"] != "move" or "result" in update.entry:
            self.plan()

    def _seconds_left(self) -> float | None:
        table, match = self._table, self._table.state.match
        if match is None or table.unreadable or table.unloaded or table.services.closing:
            return None
        return match.seconds_left()

    async def _act(self) -> None:
        if self._seconds_left() == 0:
            await deadlines.end_if_due(self._table)
