"""The load generator's tables: four sockets each, as light for one server as for the other."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection
from random import choice
from time import perf_counter
from typing import Any, cast

import orjson
from websockets.frames import Frame, Opcode

SEATS = range(4)


def post(http: HTTPConnection, path: str, body: object, token: str = "") -> Any:
    bearer = {"Authorization": f"Bearer {token}"} if token else {}
    http.request("POST", path, orjson.dumps(body), {"Content-Type": "application/json"} | bearer)
    response = http.getresponse()
    text = response.read()
    if response.status >= 300:
        raise RuntimeError(f"{path}: {response.status} {text!r}")
    return orjson.loads(text)


class Screen(asyncio.Protocol):
    """A WebSocket client cut to the bone, so that the generator is never what limits."""

    def __init__(self, table: "Table", seat: int) -> None:
        self._table, self.seat = table, seat
        self._unread, self._open = b"", False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.write(
            b"GET %b HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
            % self._table.path
        )

    def connection_lost(self, exc: Exception | None) -> None:
        self._table.fault = "a socket was closed"

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._open and b"\r\n\r\n" in data:
            self._open, data = True, data.partition(b"\r\n\r\n")[2]
            self._table.greet(self)
        while self._open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] & 15 == Opcode.PING:
                self.send(data[start:end], Opcode.PONG)
            elif data[0] & 15 == Opcode.TEXT:
                self._table.hear(self, data[start:end])
            data = data[end:]
        self._unread = data

    def send(self, message: bytes, opcode: Opcode = Opcode.TEXT) -> None:
        self.transport.write(Frame(opcode, message).serialize(mask=True))


class Table(ABC):
    """A move is done when all four screens have parsed the version that follows it."""

    path: bytes

    def __init__(self, http: HTTPConnection) -> None:
        self.port = http.port
        self.screens = [Screen(self, seat) for seat in SEATS]
        #: Called whenever it can move again, with the seconds that its last move took, if any.
        self.on_ready: Callable[[Table, float | None], None] = lambda table, seconds: None
        self.fault = ""
        self.pushes = self.pushed_bytes = 0
        self.version = -1
        self._shown = 0
        self._sent_at: float | None = None

    async def connect(self) -> None:
        loop = asyncio.get_running_loop()
        ready = loop.create_future()
        self.on_ready = lambda table, seconds: ready.set_result(None)
        for screen in self.screens:
            await loop.create_connection(cast(Any, lambda s=screen: s), "127.0.0.1", self.port)
        await ready

    def move(self) -> None:
        self._sent_at = perf_counter()
        self.send_move()

    def shown(self, version: int, size: int) -> None:
        self.pushes += 1
        self.pushed_bytes += size
        self._shown = self._shown + 1 if version == self.version else 1
        self.version = version
        if self._shown == len(SEATS):
            self.on_ready(self, self._sent_at and perf_counter() - self._sent_at)

    @abstractmethod
    def greet(self, screen: Screen) -> None: ...

    @abstractmethod
    def hear(self, screen: Screen, text: bytes) -> None: ...

    @abstractmethod
    def send_move(self) -> None: ...


class ParlourTable(Table):
    """Four-player Heartbeat11 by the printed rules, with random legal moves and rematches."""

    path = b"/api/_client/socket"

    def __init__(self, http: HTTPConnection) -> None:
        super().__init__(http)
        opened = post(http, "/api/tables", {"game": "heartbeat11"})
        self._code, self._host = opened["code"], opened["token"]
        seats = f"/api/tables/{self._code}/seats"
        self._tokens = [post(http, seats, {"name": f"Player {seat}"})["token"] for seat in SEATS]
        post(http, f"/api/tables/{self._code}/start", {}, self._host)
        self._next: tuple[int, str] | None = None

    def greet(self, screen: Screen) -> None:
        hello = {"type": "hello", "code": self._code, "tokens": [self._tokens[screen.seat]]}
        screen.send(orjson.dumps(hello))

    def hear(self, screen: Screen, text: bytes) -> None:
        message = orjson.loads(text)
        if message["type"] == "game":
            if screen.seat in message["to_move"]:
                self._next = screen.seat, choice(message["views"][str(screen.seat)]["legal_moves"])
            self.shown(message["version"], len(text))
        elif message["type"] == "refused":
            self.fault = message["error"]

    def send_move(self) -> None:
        if self._next is None:
            # A rematch costs the server time, but counts as no move.
            self._sent_at = None
            asyncio.get_running_loop().run_in_executor(None, self._rematch)
            return
        (seat, move), self._next, version = self._next, None, self.version
        message = {"type": "move", "id": version, "seat": seat, "move": move, "version": version}
        self.screens[seat].send(orjson.dumps(message))

    def _rematch(self) -> None:
        with closing(HTTPConnection("127.0.0.1", self.port)) as http:
            post(http, f"/api/_client/tables/{self._code}/actions", {"do": "rematch"}, self._host)


class PeerTable(Table):
    """boardgame.io's own messages, in Socket.IO's framing."""

    path = b"/socket.io/?EIO=4&transport=websocket"
    _EVENT = b"42/trivial,"

    def __init__(self, http: HTTPConnection) -> None:
        super().__init__(http)
        self._match = post(http, "/games/trivial/create", {"numPlayers": len(SEATS)})["matchID"]
        players = ({"playerID": str(seat), "playerName": f"Player {seat}"} for seat in SEATS)
        join = f"/games/trivial/{self._match}/join"
        self._tokens = [post(http, join, player)["playerCredentials"] for player in players]
        self._turn = "0"

    def greet(self, screen: Screen) -> None:
        screen.send(b"40/trivial,")

    def hear(self, screen: Screen, text: bytes) -> None:
        if text.startswith(self._EVENT):
            kind, _, state, *_ = orjson.loads(text[len(self._EVENT) :])
            if kind in ("update", "sync"):
                state = state["state"] if kind == "sync" else state
                self._turn = state["ctx"]["currentPlayer"]
                self.shown(state["_stateID"], len(text))
        elif text == b"2":
            screen.send(b"3")
        elif text.startswith(b"40"):
            sync = ["sync", self._match, str(screen.seat), self._tokens[screen.seat], len(SEATS)]
            screen.send(self._EVENT + orjson.dumps(sync))

    def send_move(self) -> None:
        turn, token = self._turn, self._tokens[int(self._turn)]
        payload = {"type": "play", "args": [], "playerID": turn, "credentials": token}
        update = ["update", {"type": "MAKE_MOVE", "payload": payload}, self.version, self._match]
        self.screens[int(turn)].send(self._EVENT + orjson.dumps([*update, turn]))
