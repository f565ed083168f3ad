"""What one device says over its socket or poll, and what comes of it."""

from collections.abc import Callable
from typing import TypeVar

from parlour._core.refusals import Refusal, refusal, refusal_body
from parlour._core.types import Json
from parlour._server import limits
from parlour._server.admission.buckets import Bucket
from parlour._server.admission.callers import Caller
from parlour._server.context import ServerContext
from parlour._server.http.bodies import parse_object
from parlour._server.http.errors import refusal_for
from parlour._server.limits import RATES
from parlour._tables.commands import moves
from parlour._tables.devices.device import Device
from parlour._tables.devices.wire import RefusalMessage, encoded
from parlour._tables.limits import LONGEST_MOVE
from parlour._tables.live_table import LiveTable
from parlour._tables.state.tokens import hashed, new_token
from parlour._tables.state.viewer import Viewer

T = TypeVar("T")

_LONGEST_EMOJI = 12


def _field(message: Json, name: str, kind: type[T]) -> T:
    value = message.get(name)
    if type(value) is not kind:
        raise refusal("tables", "bad_field", field=name)
    return value


class Conversation(Device):
    def __init__(
        self,
        context: ServerContext,
        caller: Caller,
        send: Callable[[bytes], None],
        close: Callable[[], None],
        resume: Callable[[Caller, str, int], None] | None = None,
    ) -> None:
        """`resume` puts a poll's conversation in the place of this one."""
        self._context = context
        self.caller = caller
        self.address = caller.address
        self._resume = resume
        self.send = send
        self.disconnect = close
        self.greeted = False
        self._ended = False
        self._table: LiveTable | None = None
        self._moves_under_way = 0
        self._messages = Bucket(RATES["messages"]) if context.options.rate_limit else None

    def end(self, silent_for: float) -> None:
        self._ended = True
        if table := self._table:
            self._table = None
            table.audience.leave(self, silent_for)

    def hear(self, text: bytes) -> None:
        """A faulty move is refused by its id. Any other fault ends the conversation."""
        move_id = None
        try:
            if self._messages and not self._messages.take():
                raise refusal("tables", "too_fast", seconds=1)
            message = parse_object(text)
            kind, table = message.get("type"), self._table
            if kind == "move":
                move_id = _field(message, "id", int)
                self._move(move_id, message)
            elif kind == "hello" and not self.greeted:
                self._hello(message)
            elif kind == "resume" and self._resume and not self.greeted:
                secret, heard = _field(message, "secret", str), _field(message, "heard", int)
                self._resume(self.caller, secret, heard)
            elif kind == "ping" and not self.greeted:
                # A device that polls is finding out whether sockets work.
                self.send(b'{"type":"pong","version":0}')
            elif kind not in ("ping", "lean", "signal", "feed"):
                raise refusal("tables", "bad_field", field="type")
            elif table is None:
                return
            elif kind == "ping":
                self.send(b'{"type":"pong","version":%d}' % table.state.version)
            elif kind == "lean":
                self._lean(table, message)
            elif kind == "feed":
                self._context.feeds.follow(table, self)
            else:
                self._signal(table, message)
        except Refusal as cause:
            self._send_refusal(move_id, cause)

    def _send_refusal(self, move_id: int | None, error: Exception) -> None:
        body = refusal_body(refusal_for(error))
        self.send(encoded(RefusalMessage(type="refused", id=move_id, **body)))
        if move_id is None:
            self.disconnect()

    def _hello(self, message: Json) -> None:
        message = {"tokens": [], "tv": False, "tv_secret": ""} | message
        tokens = _field(message, "tokens", list)
        if len(tokens) > limits.MOST_TOKENS_A_SOCKET or any(type(t) is not str for t in tokens):
            raise refusal("tables", "bad_field", field="tokens")
        self.token_hashes = tuple(map(hashed, tokens))
        self.viewer = Viewer(tv=_field(message, "tv", bool))
        if self.viewer.tv:
            self.tv_secret = _field(message, "tv_secret", str) or new_token()
        self._context.services.spawn(self._enter(_field(message, "code", str)))
        self.greeted = True

    async def _enter(self, code: str) -> None:
        try:
            table = await self._context.rate_limiter.find_table(
                self.caller.address, code, self.token_hashes
            )
            if not any(map(table.state.room.knows, self.token_hashes)):
                self._context.rate_limiter.charge(self.address, "visits")
            if not self._ended:
                table.services.reached |= not self.caller.local
                table.audience.enter(self)
                self._table = table
        except Exception as error:
            self._send_refusal(None, error)

    def _move(self, move_id: int, message: Json) -> None:
        seat, move = _field(message, "seat", int), _field(message, "move", str)
        version = _field(message, "version", int)
        token_hash = self.seat_tokens.get(seat)
        if self._table is None or token_hash is None:
            raise refusal("tables", "players_only")
        if self._moves_under_way >= limits.MOST_MOVES_UNDER_WAY:
            raise refusal("tables", "too_fast", seconds=1)
        self._moves_under_way += 1
        self._context.services.spawn(self._play(self._table, move_id, token_hash, move, version))

    async def _play(
        self, table: LiveTable, move_id: int, token_hash: str, move: str, version: int
    ) -> None:
        try:
            version = await moves.play(table, token_hash, move, version)
            self.send(b'{"type":"moved","id":%d,"version":%d}' % (move_id, version))
        except Exception as error:
            self._send_refusal(move_id, error)
        finally:
            self._moves_under_way -= 1

    def _lean(self, table: LiveTable, message: Json) -> None:
        # A shared device may have covered its seat a moment ago.
        if message.get("seat") not in self.seats:
            return
        seat, version = _field(message, "seat", int), _field(message, "version", int)
        move = None if message.get("move") is None else _field(message, "move", str)
        if len(move or "") <= LONGEST_MOVE:
            table.audience.lean(seat, move, version)

    def _signal(self, table: LiveTable, message: Json) -> None:
        topic, data = _field(message, "topic", str), _field(message, "data", dict)
        person = self.viewer.person
        if topic == "reaction":
            emoji = _field(data, "emoji", str)
            data = {"emoji": emoji}
            allowed = person is not None and 0 < len(emoji) <= _LONGEST_EMOJI
        elif topic == "tv_sound":
            data = {"on": _field(data, "on", bool)}
            allowed = self.viewer.tv and table.audience.may_use_speaker(self)
        else:
            allowed = topic == "speaker" and table.audience.may_use_speaker(self)
        sender = f"{self.owner} at {table.code}"
        if allowed and self._context.rate_limiter.bucket(sender, "signals").take():
            table.audience.signal(topic, data, person.id if person else None)
