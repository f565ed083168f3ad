"""uvicorn's HTTP connection, with the limits that it lacks on a request's head."""

import asyncio
from http import HTTPStatus
from time import monotonic

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from parlour._server.limits import HEAD_SECONDS, MOST_HEAD_BYTES
from parlour._tables.messages import encoded
from parlour._tables.refusals import Refused, problem, refused


class Connection(HttpToolsProtocol):
    #: Bytes since the parser last handed anything on, which it is therefore holding.
    _held = 0
    _awaiting_head_since: float | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._awaiting_head_since = monotonic()

    def data_received(self, data: bytes) -> None:
        self._held += len(data)
        super().data_received(data)
        if self._held > MOST_HEAD_BYTES:
            self._turn_away(refused(431, "too_large", kilobytes=MOST_HEAD_BYTES // 1000))

    def on_message_begin(self) -> None:
        self._awaiting_head_since = monotonic()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._held, self._awaiting_head_since = 0, None
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)

    def send_400_response(self, msg: str) -> None:
        self._turn_away(refused(400, "bad_request"))

    def sweep(self, now: float) -> None:
        if self._awaiting_head_since and now - self._awaiting_head_since > HEAD_SECONDS:
            self.transport.close()

    def _turn_away(self, cause: Refused) -> None:
        if self.transport.is_closing():
            return
        body, status = encoded(problem(cause)), HTTPStatus(cause.status)
        head = (
            f"HTTP/1.1 {status.value} {status.phrase}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        self.transport.close()
