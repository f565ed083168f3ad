"""Spaces out what is sent to a crowded hall.

Its message is large, and changes with every phone that connects. After a restart, sending each of
those would bury the phones, which would then be dropped and connect again.
"""

import asyncio
from collections.abc import Callable

#: With fewer devices, nothing is held back.
CROWD = 12
GAP_SECONDS = 0.5


class Spacing:
    __slots__ = ("_owed", "_send", "_timer")

    def __init__(self, send: Callable[[], None]) -> None:
        """`send` is called at the end of a gap in which something was held back."""
        self._send = send
        self._timer: asyncio.TimerHandle | None = None
        self._owed = False

    def holds_back(self, devices: int) -> bool:
        """Ask before each message. After one that goes, the next have to wait."""
        if self._timer:
            self._owed = True
        elif devices >= CROWD:
            self._timer = asyncio.get_running_loop().call_later(GAP_SECONDS, self._end_gap)
        return self._owed

    def _end_gap(self) -> None:
        owed, self._timer, self._owed = self._owed, None, False
        if owed:
            self._send()
