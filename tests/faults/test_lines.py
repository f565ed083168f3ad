"""Connections that drop, stall or half-close in the middle of play."""

import json
import random
import socket
import struct
from contextlib import ExitStack

from parlour._server import limits
from tests.faults.kit import Player, audit, playing, wait_for_moves
from tests.faults.relay import Relay
from tests.server.kit import serving
from tests.support.server import wait_until


def test_on_bad_lines_every_screen_ends_on_the_stored_version(tmp_path):
    """Each seat is open in two tabs, and the team's members race to confirm."""
    chance = random.Random(0)
    with serving(tmp_path, "--no-rate-limit") as api, Relay(api.server.port) as relay:
        table = api.table("heartbeats", people=3, start=True)
        players = [Player(table, [token], [relay.url]) for token in table.tokens * 2]
        with playing(players):
            for fault in ["drop", "half_close", "stall"] * 6:
                reached = max(player.shown[-1] for player in players)
                line = chance.choice(wait_until(relay.sound_lines))
                getattr(line, fault)()
                wait_until(lambda at=reached: max(each.shown[-1] for each in players) > at + 5)
                line.resume()
            audit(api.server.db, players)
        assert any("stale" in player.refusals for player in players)
        wait_until(lambda: api.metric("parlour_sockets") == 0)


def frame(**message):
    text = json.dumps(message).encode()
    return struct.pack("!BBHI", 0x81, 0x80 | 126, len(text), 0) + text


def bare_socket(table, *tokens):
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    line.connect(("127.0.0.1", table.api.server.port))
    line.sendall(
        b"GET /api/_client/socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\n"
        b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    assert b"101" in line.recv(1000)
    line.sendall(frame(type="hello", code=table.code, tokens=tokens, tv=not tokens))
    assert line.recv(1)
    return line


def test_a_move_whose_answer_is_lost_counts_once_and_half_a_move_not_at_all(tmp_path):
    with serving(tmp_path) as api:
        table = api.table(people=2, start=True)
        token = table.tokens[0]
        with bare_socket(table, token) as line:
            line.sendall(frame(type="move", id=1, seat=0, move="0,-1", version=1)[:-1])
        with bare_socket(table, token) as line:
            line.sendall(frame(type="move", id=1, seat=0, move="0,1", version=1))
            line.shutdown(socket.SHUT_WR)
            assert table.look(after=1)["version"] == 2
        with table.device(token) as phone:
            phone.say("move", id=1, seat=0, move="0,1", version=1)
            assert phone.until("moved")["version"] == phone.settle()["game"]["version"] == 2


def test_screens_that_never_read_cost_a_bounded_number_of_bytes(tmp_path):
    with serving(tmp_path, "--no-rate-limit") as api, ExitStack() as lines:
        table = api.table("heartbeat11", people=4, start=True)
        for _ in range(20):
            lines.enter_context(bare_socket(table))
        with table.device() as watcher:
            smallest = len(json.dumps(watcher.until("game"), separators=(",", ":")))
        # Linux doubles the buffer that is asked for.
        held = limits.MOST_UNREAD_BYTES + 3 * limits.KERNEL_BUFFER_BYTES
        with playing([Player(table, table.tokens, [api.url])]) as players:
            wait_for_moves(players, held // smallest)
            assert api.metric("parlour_sockets") == 1
            assert players[0].refusals == []
