"""Limits of size and rate. docs/server.md states these figures."""

from typing import NamedTuple

MOST_BODY_BYTES = 64_000
MOST_NESTING = 16
LONGEST_IDEMPOTENCY_KEY = 255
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
#: For a socket or a poll: to say hello in, and of silence before the end.
HELLO_SECONDS = 15
SILENT_SECONDS = 20
#: How long a poll's request waits. Its next request is the sign of life.
POLL_SECONDS = 8
MOST_MESSAGES_A_REQUEST = 8


class Rate(NamedTuple):
    at_once: int
    a_second: float


RATES = {
    "requests": Rate(10_000, 2_000),
    "tables": Rate(200, 3),
    #: Wrong table codes, and other wrong links.
    "guesses": Rate(30, 0.5),
    "passwords": Rate(10, 0.1),
    #: Whatever keeps a core busy for a while. A whole tournament asks for its book at once.
    "heavy": Rate(60, 1),
    #: QR codes, puzzles and the steps of lessons.
    "drawings": Rate(300, 20),
    #: What a guest asks of one table, other than moves.
    "changes": Rate(200, 2),
    #: Connections without a token, since the whole table is told of each TV.
    "visits": Rate(300, 10),
    #: For each socket or poll.
    "messages": Rate(2_000, 500),
    #: For all of one owner's devices at a table.
    "signals": Rate(30, 5),
}
