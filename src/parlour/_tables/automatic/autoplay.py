"""What happens when time passes: a bot moves, the turn clock runs out, a take-back ends."""

from time import monotonic

from parlour._kit.faults import GameFault
from parlour._tables.automatic import bot_moves
from parlour._tables.automatic.alarm import Alarm
from parlour._tables.commands import take_backs
from parlour._tables.commands.moves import play_on_copy
from parlour._tables.devices.presence import Attendance, Presence
from parlour._tables.limits import CLOCK_SECONDS
from parlour._tables.services import log, warn_now_and_then
from parlour._tables.state.room import STAND_IN
from parlour._tables.state.table_state import Change, TableState
from parlour._tables.table import Table, Update

#: How often a bot tries another move when a bug in an own game stops its move.
_MOST_FAULTS = 20


class Autoplay(Alarm):
    """It has no timer while the table waits for a person."""

    __slots__ = ("_attendance", "_faults", "_late_seat", "_waiting_since")

    def __init__(self, table: Table, attendance: Attendance) -> None:
        super().__init__(table)
        self._attendance = attendance
        self._waiting_since = monotonic()
        self._faults = 0
        #: The seat that the clock has just moved for.
        self._late_seat: int | None = None

    def on_update(self, update: Update) -> None:
        entry = update.entry
        if update.new_version or update.timing_changed:
            self._late_seat = entry["seat"] if entry["t"] == "move" and "clock" in entry else None
            self._wait_afresh()

    def on_presence(self, before: Presence) -> None:
        if before.watched != self._attendance.present.watched:
            self._wait_afresh()

    def clock_ms(self) -> int | None:
        """What is left of a person's turn, while the clock runs."""
        state = self._table.state
        if not state.room.clock or state.take_back or _only_bots_to_move(state):
            return None
        return None if (seconds := self._seconds_left()) is None else round(seconds * 1000)

    def _wait_afresh(self) -> None:
        self._waiting_since, self._faults = monotonic(), 0
        self.plan()

    def _seconds_left(self) -> float | None:
        table, state, pace = self._table, self._table.state, self._table.services.pace
        if not state.to_move or table.unreadable or table.services.closing:
            return None
        if self._faults >= _MOST_FAULTS:
            return None
        if state.take_back:
            allowed = pace.take_back_lapse if take_backs.waiting_for(state, state.take_back) else 0
        elif _only_bots_to_move(state):
            # In a tournament they never hurry: whoever has gone may be back in a minute.
            is_followed = self._attendance.present.watched or state.room.round
            allowed = pace.bot_pause if is_followed else 0
        elif state.room.clock and self._attendance.present.watched:
            # A turn of several moves is not waited out in full for each of them.
            allowed = CLOCK_SECONDS[0] if state.to_move == [self._late_seat] else state.room.clock
        else:
            return None
        return max(0.0, self._waiting_since + allowed - monotonic())

    def _is_due(self) -> bool:
        # Timers fire up to a few milliseconds early.
        return (seconds := self._seconds_left()) is not None and seconds < 0.02

    async def _act(self) -> None:
        try:
            if self._table.state.take_back:
                await self._table.commit(self._settle_take_back)
            elif self._is_due():
                await self._move()
        except GameFault as fault:
            self._faults += 1
            warn_now_and_then(fault.without_secrets, "A bot cannot move. %s")

    def _settle_take_back(self, state: TableState) -> Change | None:
        asked = state.take_back
        return take_backs.settle(state, asked) if asked and self._is_due() else None

    async def _move(self) -> None:
        table, state = self._table, self._table.state
        assert state.game is not None
        # A person's seat comes up here only when the clock has run out, and then goes first.
        seat = min(state.to_move, key=lambda each: state.bots[each] is not None)
        bot, version, watched = state.bots[seat], state.version, self._attendance.present.watched
        chooser = "random" if self._faults else bot or STAND_IN
        move, failure, at_random = await bot_moves.choose(table, state.game, seat, chooser, watched)
        # Stopping the server ends the bots' processes too, which is no fault of theirs.
        if (failure or at_random) and table.services.closing:
            return

        def decide(state: TableState) -> Change | None:
            overtaken = state.version != version or seat not in state.to_move or state.take_back
            if overtaken or state.bots[seat] != bot:
                return None
            entry, game, events = play_on_copy(state, seat, move, by_bot=bot is not None)
            if at_random:
                entry["at_random"] = True
            if bot is None:
                entry["clock"] = True
            elif failure:
                entry["replaced_bot"] = bot
                log.warning("The bot %s %s. A %s bot takes its seat.", bot, failure, STAND_IN)
            return Change(entry, game, events)

        await table.commit(decide)


def _only_bots_to_move(state: TableState) -> bool:
    return all(state.bots[seat] for seat in state.to_move)
