"""Limits of size and rate. docs/server.md states these figures."""

from collections import OrderedDict
from collections.abc import Hashable
from math import ceil
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

from parlour._tables.refusals import refused

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

MOST_BODY_BYTES = 64_000
MOST_NESTING = 16
LONGEST_RETRY_KEY = 255
LONG_POLL_SECONDS = 25
BODY_SECONDS = 120
MOST_HEAD_BYTES = 32_000
HEAD_SECONDS = 60

MOST_CONNECTIONS = 20_000
#: Sockets and long polls together.
MOST_CONNECTIONS_AN_ADDRESS = 500
MOST_MESSAGE_BYTES = 4_000
MOST_UNREAD_BYTES = 256_000
KERNEL_BUFFER_BYTES = 64_000
MOST_TOKENS_A_SOCKET = 32
MOST_MOVES_UNDER_WAY = 16


class Rate(NamedTuple):
    at_once: int
    a_second: float


RATES = {
    "requests": Rate(10_000, 2_000),
    "tables": Rate(200, 3),
    #: Wrong table codes, and other wrong links.
    "guesses": Rate(30, 0.5),
    "passwords": Rate(10, 0.1),
    #: Whatever keeps a core busy for a while.
    "heavy": Rate(30, 1),
    #: QR codes and the steps of lessons.
    "drawings": Rate(300, 20),
    #: These two count for each socket.
    "messages": Rate(2_000, 500),
    "signals": Rate(30, 5),
}


class Bucket:
    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._at = rate, float(rate.at_once), monotonic()

    def wait(self) -> float:
        """Seconds until there is one to take."""
        now, rate = monotonic(), self._rate
        self._left = min(rate.at_once, self._left + (now - self._at) * rate.a_second)
        self._at = now
        return max(0.0, (1 - self._left) / rate.a_second)

    def take(self) -> bool:
        if self.wait():
            return False
        self._left -= 1
        return True

    def check(self, code: str = "too_fast") -> None:
        if seconds := self.wait():
            raise refused(429, code, seconds=ceil(seconds))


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
