"""Keeps a table's devices up to date, and passes on what they say to each other."""

import asyncio
from collections.abc import Callable, Sequence
from time import monotonic

import orjson

from parlour._core.refusals import refusal
from parlour._tables.devices.crowding import gives_way
from parlour._tables.devices.device import Device
from parlour._tables.devices.game_messages import GameMessages
from parlour._tables.devices.news import News, publish
from parlour._tables.devices.presence import Attendance, Presence
from parlour._tables.devices.spacing import Spacing
from parlour._tables.devices.table_messages import TableMessages
from parlour._tables.devices.wire import LeanersMessage, LeaningsMessage, SignalMessage, encoded
from parlour._tables.extension import Extension
from parlour._tables.limits import MOST_DEVICES
from parlour._tables.state.company import Company
from parlour._tables.state.viewer import Viewer
from parlour._tables.table import Table, Update


class Audience:
    __slots__ = (
        "_attendance",
        "_away_timer",
        "_clock_ms",
        "_extensions",
        "_leanings",
        "_overhearing",
        "_spacing",
        "_table",
        "_tvs_let_in",
        "devices",
    )

    def __init__(
        self,
        table: Table,
        attendance: Attendance,
        extensions: Sequence[Extension],
        clock_ms: Callable[[], int | None],
    ) -> None:
        self._table = table
        self._attendance = attendance
        self._extensions = extensions
        self._clock_ms = clock_ms
        #: Those connected to this process.
        self.devices: list[Device] = []
        self._away_timer: asyncio.TimerHandle | None = None
        self._spacing = Spacing(self.show_table)
        #: By seat: the version, and the move that the seat leans to while its team decides.
        self._leanings: dict[int, tuple[int, str | None]] = {}
        #: The secrets of the TVs that were connected when the table was last unlocked.
        self._tvs_let_in: tuple[str, ...] = ()
        self._overhearing: tuple[Callable[[SignalMessage], None], ...] = ()

    def enter(self, device: Device) -> None:
        device.identify(self._table.state.room)
        if len(self.devices) >= MOST_DEVICES:
            if (weakest := gives_way(self.devices, device)) is device:
                raise refusal("tables", "too_many_screens")
            self.devices.remove(weakest)
            weakest.disconnect()
        self.devices.append(device)
        try:
            if self._attendance.count(self.devices) or device.viewer != Viewer():
                self.show_table(newcomer=device)
            else:
                # An onlooker changes nothing for the others.
                self._send_table([device])
            self._show_game_afresh([device])
        except Exception:
            self.devices.remove(device)
            raise

    def leave(self, device: Device, silent_for: float = 0) -> None:
        """`silent_for`: the seconds that a dead device went unnoticed."""
        if device not in self.devices:
            # It has given way to another.
            return
        self.devices.remove(device)
        self._table.used_at = monotonic()
        if self._attendance.count(self.devices, silent_for) and not self._table.services.closing:
            self.show_table()

    def disconnect_all(self) -> None:
        for device in list(self.devices):
            device.disconnect()

    def on_update(self, update: Update) -> None:
        if not self.devices:
            return
        state, is_move = self._table.state, update.entry["t"] == "move"
        # A move at random leaves a solo game unrated, which the table's message says.
        if not is_move or update.timing_changed or not state.to_move or "at_random" in update.entry:
            # The time on the clock travels with the game.
            has_clock = bool(state.room.clock or update.timing_before.clock)
            clock_changed = update.timing_changed and has_clock
            self.show_table(with_game=clock_changed and not update.new_version)
        if update.new_version:
            game = GameMessages(state, self._clock_ms(), fresh=not is_move)
            for device in self.devices:
                device.send(game.for_seats(device.seats))
            if self._leanings:
                self._show_leanings(self.devices, unless_empty=True)

    def show_table(self, with_game: bool = False, newcomer: Device | None = None) -> None:
        room = self._table.state.room
        if not room.locked:
            self._tvs_let_in = tuple(each.tv_secret for each in self.devices if each.viewer.tv)
        if not self.devices:
            return
        reseated = [device for device in self.devices if device.identify(room)]
        self._attendance.count(self.devices)
        if not (room.tournament and self._spacing.holds_back(len(self.devices))):
            self._send_table(self.devices)
        elif newcomer:
            self._send_table([newcomer])
        self._show_game_afresh(self.devices if with_game else reseated)

    def _send_table(self, devices: list[Device]) -> None:
        company = self._attendance.company()
        messages = TableMessages(self._table, self._extensions, self._attendance.present, company)
        for device in devices:
            device.send(encoded(messages.for_device(device)))
        self._show_again_when_away(company)

    def _show_again_when_away(self, company: Company) -> None:
        """Somebody who is missing becomes away by time alone, and every page must then say so."""
        if self._away_timer:
            self._away_timer.cancel()
        waits = [
            company.pace.away - seconds
            for person, seconds in company.absent_for.items()
            if person not in company.people and seconds < company.pace.away
        ]
        # A little late, since timers fire up to a few milliseconds early.
        later = asyncio.get_running_loop().call_later
        self._away_timer = later(min(waits) + 0.02, self.show_table) if waits else None

    def _show_game_afresh(self, devices: list[Device]) -> None:
        if devices and self._table.state.match:
            game = GameMessages(self._table.state, self._clock_ms(), fresh=True)
            for device in devices:
                device.send(game.for_seats(device.seats))
            self._show_leanings(devices, unless_empty=True)

    def lean(self, seat: int, move: str | None, version: int) -> None:
        state = self._table.state
        if version == state.version and seat in state.to_move and len(state.to_move) > 1:
            self._leanings[seat] = (version, move)
            self._show_leanings(self.devices)
            publish(self._table, {"kind": "leanings", "leanings": [(seat, version, move)]})

    def _show_leanings(self, devices: list[Device], unless_empty: bool = False) -> None:
        version, team = self._table.state.version, set(self._table.state.to_move)
        leanings = {
            str(seat): move for seat, (at, move) in self._leanings.items() if at == version and move
        }
        if unless_empty and not leanings:
            return
        message = encoded(LeaningsMessage(type="leanings", version=version, leanings=leanings))
        seats = sorted(map(int, leanings))
        for_all = encoded(LeanersMessage(type="leaners", version=version, seats=seats))
        for device in devices:
            if not team.isdisjoint(device.seats):
                device.send(message)
            device.send(for_all)

    def may_use_speaker(self, device: Device) -> bool:
        """Anyone with the code can be a TV, so a lock keeps out those that come after it."""
        viewer = device.viewer
        return bool(viewer.person or viewer.host) or device.tv_secret in self._tvs_let_in

    def signal(self, topic: str, data: dict[str, object], person: int | None) -> None:
        message = SignalMessage(type="signal", topic=topic, person=person, data=data)
        self._pass_on(message)
        publish(self._table, {"kind": "signal", "message": message})

    def overhear(self, listener: Callable[[SignalMessage], None]) -> Callable[[], None]:
        """Passes the signals on to one that is no device here. Gives what ends that."""
        self._overhearing += (listener,)

        def stop() -> None:
            self._overhearing = tuple(each for each in self._overhearing if each is not listener)

        return stop

    def _pass_on(self, signal: SignalMessage) -> None:
        message = encoded(signal)
        for device in self.devices:
            device.send(message)
        for listener in self._overhearing:
            listener(signal)

    def ask_other_processes(self) -> None:
        publish(self._table, {"kind": "ask"})

    def hear(self, text: bytes) -> None:
        """What another process published."""
        news: News = orjson.loads(text)
        if news["kind"] == "presence":
            self._attendance.hear(news["by"], Presence(*news["presence"]))
            self._show_attendance()
        elif news["kind"] == "ask" and self.devices:
            self._attendance.report()
            leanings = [(seat, *each) for seat, each in self._leanings.items()]
            publish(self._table, {"kind": "leanings", "leanings": leanings})
        elif news["kind"] == "leanings" and news["leanings"]:
            for seat, version, move in news["leanings"]:
                if version >= self._table.state.version:
                    self._leanings[seat] = (version, move)
            self._show_leanings(self.devices)
        elif news["kind"] == "signal":
            self._pass_on(news["message"])

    def sweep(self, now: float) -> None:
        if self._attendance.sweep(now):
            self._show_attendance()

    def _show_attendance(self) -> None:
        if self._attendance.count(self.devices):
            self.show_table()
