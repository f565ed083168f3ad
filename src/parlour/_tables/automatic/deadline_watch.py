"""Ends a game when its deadline passes."""

import asyncio

from parlour._core.refusals import Refusal
from parlour._store.contract import StoreError
from parlour._tables.commands import deadlines
from parlour._tables.table import Table, Update


class DeadlineWatch:
    """Every process that has the table keeps one, and the first to store the end wins."""

    __slots__ = ("_acting", "_table", "_timer")

    def __init__(self, table: Table) -> None:
        self._table = table
        self._timer: asyncio.TimerHandle | None = None
        self._acting = False

    @property
    def busy(self) -> bool:
        return self._acting or self._timer is not None

    def on_update(self, update: Update) -> None:
        if update.entry["t"] != "move" or "result" in update.entry:
            self.plan()

    def plan(self) -> None:
        """Also call it now and then: timers stand still while a laptop sleeps."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if not self._acting and (seconds := self._seconds_left()) is not None:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._fire)

    def _seconds_left(self) -> float | None:
        table, match = self._table, self._table.state.match
        if match is None or table.unreadable or table.unloaded or table.services.closing:
            return None
        return match.seconds_left()

    def _fire(self) -> None:
        self._timer = None
        if self._seconds_left() == 0:
            self._acting = True
            self._table.services.spawn(self._act())
        else:
            self.plan()

    async def _act(self) -> None:
        try:
            await deadlines.end_if_due(self._table)
        except (StoreError, Refusal):
            await asyncio.sleep(self._table.services.pace.retry)
        finally:
            self._acting = False
        self.plan()
