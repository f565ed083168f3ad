"""A timer for what a table does by itself."""

import asyncio
from abc import ABC, abstractmethod

from parlour._core.refusals import Refusal
from parlour._store.contract import StoreError
from parlour._tables.table import Table


class Alarm(ABC):
    """At most one timer or one task. What cannot be stored is tried again."""

    __slots__ = ("_acting", "_table", "_timer")

    def __init__(self, table: Table) -> None:
        self._table = table
        self._timer: asyncio.TimerHandle | None = None
        self._acting = False

    @property
    def busy(self) -> bool:
        return self._acting or self._timer is not None

    def plan(self) -> None:
        """Set the timer for the next thing to do, if there is one."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if not self._acting and (seconds := self._seconds_left()) is not None:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._fire)

    @abstractmethod
    def _seconds_left(self) -> float | None:
        """Until there is something to do."""

    @abstractmethod
    async def _act(self) -> None:
        """It checks for itself that the time has come."""

    def _fire(self) -> None:
        self._timer, self._acting = None, True
        self._table.services.spawn(self._act_and_plan())

    async def _act_and_plan(self) -> None:
        try:
            await self._act()
        except (StoreError, Refusal):
            await asyncio.sleep(self._table.services.pace.retry)
        finally:
            self._acting = False
        self.plan()
