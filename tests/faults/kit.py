"""Devices that play on through any fault, and the audit of what they were told."""

import json
import random
import threading
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import cycle

import httpx
import pytest
from websockets.exceptions import WebSocketException

from parlour._store.opening import connect
from tests.server.kit import Api, socket_to
from tests.support.server import wait_until

SETTINGS = {
    "heartbeat11": {"people": 4},
    "strive": {"people": 2},
    "heartbeats": {"people": 3},
}


class Player(threading.Thread):
    """Moves as fast as it may. Like a phone, it comes back and sends its last move again."""

    def __init__(self, table, tokens, urls):
        super().__init__(daemon=True)
        self.table, self.tokens, self.urls = table, tokens, urls
        #: Each as (version, seat, move).
        self.sent, self.acknowledged = set(), set()
        #: The versions that it was shown, in order.
        self.shown = [0]
        self.refusals, self.failure = [], None
        self.resting = self.leaving = False
        self._unanswered = {}
        self._chance = random.Random(len(tokens))

    def run(self):
        try:
            for url in cycle(self.urls):
                if self.leaving:
                    return
                with (
                    suppress(OSError, WebSocketException, httpx.TransportError),
                    socket_to(url) as self._socket,
                ):
                    self._url = url
                    self._converse()
                threading.Event().wait(0.1)
        except Exception as error:
            self.failure = error

    def _converse(self):
        self._say(type="hello", code=self.table.code, tokens=self.tokens)
        self._game = None
        while not self.leaving:
            try:
                self._hear(json.loads(self._socket.recv(0.3)))
            except TimeoutError:
                self._act()

    def _hear(self, message):
        if message["type"] == "game":
            self._game = message
            self.shown.append(message["version"])
            if message["fresh"]:
                for move in self._unanswered.values():
                    self._send(*move)
            self._act()
        elif message["type"] == "moved":
            if move := self._unanswered.pop(message["id"], None):
                assert message["version"] == move[0] + 1
                self.acknowledged.add(move)
        elif message["type"] == "refused":
            self._unanswered.pop(message["id"], None)
            self.refusals.append(message["code"])

    def _act(self):
        game = self._game
        if game is None or self.resting or game["version"] in self._unanswered:
            return
        if game["result"]:
            with (api := Api(self._url)).http:
                answer = api.post(
                    f"{self.table.private}/actions", {"do": "rematch"}, self.table.host
                )
            # Between two games there is no move for a failing store to refuse, only this.
            if answer.status_code == 503:
                self.refusals.append(answer.json()["code"])
        for seat, view in game["views"].items():
            if view["legal_moves"]:
                self._send(game["version"], int(seat), self._chance.choice(view["legal_moves"]))
                return

    def _send(self, version, seat, move):
        self._unanswered[version] = (version, seat, move)
        self.sent.add((version, seat, move))
        self._say(type="move", id=version, version=version, seat=seat, move=move)

    def _say(self, **message):
        self._socket.send(json.dumps(message))


@contextmanager
def playing(players):
    def dismiss(player):
        player.leaving = True
        player.join(120)
        assert player.failure is None

    with ExitStack() as stack:
        for player in players:
            player.start()
            stack.callback(dismiss, player)
        yield players


def crowd(api, tables=3):
    """Tables of each game in turn, with a device each."""
    games = list(SETTINGS) * tables
    opened = [api.table(game, start=True, **SETTINGS[game]) for game in games[:tables]]
    return [Player(table, table.tokens, [api.url]) for table in opened]


def wait_for_moves(players, more=3):
    """Until each of them has had so many more moves acknowledged."""
    goals = [(player, len(player.acknowledged) + more) for player in players]
    for player, goal in goals:
        wait_until(lambda p=player, g=goal: p.failure or len(p.acknowledged) >= g, "moves", 180)
        assert player.failure is None


def stored(db, table):
    """The entries that made the table's versions, straight from the database."""
    sql = "SELECT entry FROM parlour_entries WHERE log = ? ORDER BY number"
    with closing(connect(db)) as database:
        entries = [json.loads(entry) for (entry,) in database.query(sql, f"table/{table.code}")]
    return [entry for entry in entries if entry["t"] in ("start", "move", "back")]


def audit(db, players):
    """Lets them rest, and compares what they were told with what is stored."""
    for player in players:
        player.resting = True
    for table in {player.table for player in players}:
        _audit_table(db, table, [player for player in players if player.table is table])


def _audit_table(db, table, players):
    def all_agree():
        entries = stored(db, table)
        return {player.shown[-1] for player in players} == {len(entries)} and entries

    entries = wait_until(all_agree, "every screen to show the stored version")
    played = {
        (version, entry["seat"], entry["move"])
        for version, entry in enumerate(entries)
        if entry["t"] == "move" and entry["seat"] < len(table.tokens)
    }
    for player in players:
        assert player.acknowledged <= played, "An acknowledged move was lost."
        assert player.shown == sorted(player.shown), "A version that was shown was lost."
        # After a stall it answers every version that it missed, which may be too many at once.
        assert not set(player.refusals) - {"stale", "store_away", "too_fast"}, player.refusals
    sent = set().union(*(player.sent for player in players))
    assert played <= sent, "A move was played for a version that it did not answer."


@contextmanager
def full_disk(server):
    """The kernel refuses whatever the process writes to a file beyond its first 4 KB."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of a running process.")
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, before[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
