"""The store that several server processes share, each hearing what the others do."""

import asyncio
import secrets
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from parlour._store.contract import Listener, Unavailable
from parlour._store.logs import Lane, LogStore
from parlour._store.postgres import Postgres

MOST_UNSENT = 10_000
# PostgreSQL refuses a payload of 8,000 bytes, and would drop the whole batch with it.
LONGEST_MESSAGE = 7_800


class SharedStore(LogStore):
    shared = True

    def __init__(self, url: str) -> None:
        connect = partial(Postgres, url, origin=secrets.token_hex(8))
        super().__init__(connect(), connect())
        self._mouth = connect()
        self._mouth_lane = Lane(self._mouth)
        self._ear = connect()
        self._relay: threading.Thread | None = None
        self._stop = threading.Event()
        self._listeners: list[Listener] = []
        self._unsent: deque[tuple[str, bytes]] = deque(maxlen=MOST_UNSENT)
        self._sending: asyncio.Task[None] | None = None

    async def start_listening(self) -> None:
        await asyncio.to_thread(self._ear.start_listening)
        schedule: Callable[..., object] = asyncio.get_running_loop().call_soon_threadsafe
        hear = partial(schedule, self._hear)
        self._relay = threading.Thread(target=self._ear.relay, args=(hear, self._stop), daemon=True)
        self._relay.start()

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def _hear(self, what: str, *arguments: object) -> None:
        for listener in self._listeners:
            getattr(listener, what)(*arguments)

    def publish(self, topic: str, message: bytes) -> None:
        if not self._closed and len(topic.encode()) + len(message) <= LONGEST_MESSAGE:
            self._unsent.append((topic, message))
            self._sending = self._sending or asyncio.create_task(self._send_unsent())

    async def _send_unsent(self) -> None:
        while news := list(self._unsent):
            self._unsent.clear()
            # While the database is away the others lose it too, and hear `missed` afterwards.
            with suppress(Unavailable):
                await self._mouth_lane.run(self._mouth.notify, news)
        self._sending = None

    async def close(self) -> None:
        if self._closed:
            return
        self._stop.set()
        await super().close()
        if self._sending:
            await self._sending
        await self._mouth_lane.close()
        if self._relay:
            await asyncio.to_thread(self._relay.join)
