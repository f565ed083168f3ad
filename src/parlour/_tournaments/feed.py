"""The feed: all the tables of a hall's round, as a spectator sees them, on the hall's connection.

It looks at the tables a few times a second rather than listening to each move. That bounds the
rate however fast bots play, and covers tables that are yet to open or are loaded anew.
"""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from time import monotonic

import orjson

from parlour._core.refusals import Refusal
from parlour._store.contract import Unavailable
from parlour._tables.devices.device import Device
from parlour._tables.devices.wire import SignalMessage, encoded
from parlour._tables.live_table import LiveTable
from parlour._tables.registry import Tables
from parlour._tournaments.record import round_tables
from parlour._tournaments.wire import FeedMessage, FeedReaction, FeedTable

SECONDS_BETWEEN_MESSAGES = 0.25
#: Each try at a table that cannot be read puts a warning in the terminal.
_SECONDS_BETWEEN_TRIES = 30


class Feeds:
    """This process's feeds: one for each hall that somebody follows."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._feeds: dict[LiveTable, _Feed] = {}

    def follow(self, hall: LiveTable, device: Device) -> None:
        """Sends the device everything, and then what changes, for as long as it is in the hall."""
        if hall not in self._feeds:
            self._feeds[hall] = _Feed(self._tables, hall)
            self._tables.services.spawn(self._run(hall))
        self._feeds[hall].newcomers.add(device)

    async def _run(self, hall: LiveTable) -> None:
        feed = self._feeds[hall]
        try:
            while feed.is_followed():
                await feed.send_news()
                await asyncio.sleep(SECONDS_BETWEEN_MESSAGES)
        finally:
            del self._feeds[hall]
            feed.close()


class _Feed:
    def __init__(self, tables: Tables, hall: LiveTable) -> None:
        self._tables, self._hall = tables, hall
        #: Those who have yet to be sent everything, and those who have been.
        self.newcomers: set[Device] = set()
        self._followers: set[Device] = set()
        self._watches: dict[str, _Watch] = {}

    def is_followed(self) -> bool:
        present = self._hall.audience.devices
        self.newcomers.intersection_update(present)
        self._followers.intersection_update(present)
        return bool(self.newcomers or self._followers)

    async def send_news(self) -> None:
        if (codes := round_tables(self._hall)) != list(self._watches):
            self.close()
            self._watches = {code: _Watch(self._tables, code) for code in codes}
            self.newcomers |= self._followers
        for watch in self._watches.values():
            await watch.find_table()
        # Nothing waits from here on, so that all devices are sent the same moment.
        self._followers -= self.newcomers
        changed = {code: news for code, each in self._watches.items() if (news := each.changes())}
        reactions = [said for each in self._watches.values() if (said := each.take_reaction())]
        if changed or reactions:
            _send(self._followers, False, changed, reactions)
        if self.newcomers:
            whole = {code: each.shown for code, each in self._watches.items() if each.shown}
            _send(self.newcomers, True, whole, reactions)
            self._followers |= self.newcomers
            self.newcomers.clear()

    def close(self) -> None:
        for watch in self._watches.values():
            watch.close()


def _send(
    devices: set[Device], whole: bool, tables: dict[str, FeedTable], reactions: list[FeedReaction]
) -> None:
    message = encoded(FeedMessage(type="feed", whole=whole, tables=tables, reactions=reactions))
    for device in devices:
        device.send(message)


class _Watch:
    """One table of the round, and what the feed last said of it."""

    def __init__(self, tables: Tables, code: str) -> None:
        self._tables, self._code = tables, code
        self._table: LiveTable | None = None
        self._stop_overhearing: Callable[[], None] = lambda: None
        self._next_try = 0.0
        #: The length of the table's log at the last look.
        self._length = 0
        self._reaction: FeedReaction | None = None
        self.shown: FeedTable | None = None

    async def find_table(self) -> None:
        now = monotonic()
        if self._table and not (self._table.unloaded or self._table.unreadable):
            # Only a table in memory hears of other processes' moves.
            self._table.used_at = now
        elif now >= self._next_try:
            self.close()
            try:
                self._table = await self._tables.find(self._code)
            except Unavailable:
                self._next_try = now + self._tables.services.pace.retry
            except Refusal:
                self._next_try = now + _SECONDS_BETWEEN_TRIES
            if table := self._table:
                self._stop_overhearing = table.audience.overhear(partial(self._hear, table))

    def changes(self) -> FeedTable | None:
        """Brings `shown` up to date. Of the view, it gives only the fields that are different."""
        if self._table is None or self._table.length == self._length:
            return None
        self._length = self._table.length
        before, now = self.shown, _as_shown(self._table)
        if now is None or now == before:
            return None
        self.shown = now
        return {**now, "view": _differing(now["view"], before["view"])} if before else now

    def take_reaction(self) -> FeedReaction | None:
        """The latest since the last look."""
        reaction, self._reaction = self._reaction, None
        return reaction

    def _hear(self, table: LiveTable, signal: SignalMessage) -> None:
        seats = [each.seat for each in table.state.room.people if each.id == signal["person"]]
        if signal["topic"] == "reaction" and seats and seats[0] is not None:
            emoji = str(signal["data"]["emoji"])
            self._reaction = {"code": self._code, "seat": seats[0], "emoji": emoji}

    def close(self) -> None:
        self._stop_overhearing()
        self._table = None


def _as_shown(table: LiveTable) -> FeedTable | None:
    state = table.state
    if state.match is None or state.game is None:
        return None
    spectators_view = state.match.definition.screen(state.game, None)
    return {
        "version": state.version,
        "to_move": list(state.to_move),
        "bots": [
            seat for seat, each in enumerate(state.room.seated()) if each.bot or each.stand_in
        ],
        # A copy, since a view may share its lists with the game, which moves on.
        "view": orjson.loads(encoded(spectators_view)),
    }


def _differing(now: Mapping[str, object], before: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in now.items() if before.get(name, ...) != value}
