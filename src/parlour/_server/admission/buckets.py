"""The two containers that the rate limiter counts in."""

from collections import OrderedDict
from collections.abc import Hashable
from math import ceil
from time import monotonic
from typing import Generic, TypeVar

from parlour._core.refusals import refusal
from parlour._server.limits import Rate

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Bucket:
    """Holds `at_once` permits, and gains `a_second` of them each second."""

    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._at = rate, float(rate.at_once), monotonic()

    def wait(self) -> float:
        """Seconds until there is one to take."""
        now, rate = monotonic(), self._rate
        self._left = min(rate.at_once, self._left + (now - self._at) * rate.a_second)
        self._at = now
        return max(0.0, (1 - self._left) / rate.a_second)

    def take(self, count: int = 1) -> bool:
        """While there is one, any number may be taken. The next taker waits for the debt."""
        if self.wait():
            return False
        self._left -= count
        return True

    def check(self, code: str = "too_fast") -> None:
        if seconds := self.wait():
            raise refusal("tables", code, seconds=ceil(seconds))


class Recent(Generic[K, V]):
    """A mapping that forgets what was set longest ago, so that strangers cannot fill memory."""

    def __init__(self, most: int = 50_000) -> None:
        self._items: OrderedDict[K, V] = OrderedDict()
        self._most = most

    def get(self, key: K) -> V | None:
        return self._items.get(key)

    def set(self, key: K, value: V) -> V:
        self._items[key] = value
        self._items.move_to_end(key)
        if len(self._items) > self._most:
            self._items.popitem(last=False)
        return value
