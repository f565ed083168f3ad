"""A table in memory, wired to the parts that follow it. None of them knows this class."""

from collections.abc import Sequence

from parlour._tables.automatic.autoplay import Autoplay
from parlour._tables.automatic.deadline_watch import DeadlineWatch
from parlour._tables.automatic.host_watch import HostWatch
from parlour._tables.devices.audience import Audience
from parlour._tables.devices.presence import Attendance
from parlour._tables.extension import Extension, announce_match, load_extensions
from parlour._tables.services import TableServices
from parlour._tables.table import Table, Update


class LiveTable(Table):
    def __init__(
        self,
        services: TableServices,
        extensions: Sequence[Extension],
        code: str,
        entries: list[bytes],
    ) -> None:
        super().__init__(services, code, entries)
        self.extensions = extensions
        attendance = self.attendance = Attendance(self)
        self.autoplay = Autoplay(self, attendance)
        self.audience = Audience(self, attendance, extensions, self.autoplay.clock_ms)
        self.host_watch = HostWatch(self, attendance)
        self.deadline_watch = DeadlineWatch(self)

        # These two first, since the audience is sent who is away, and the time on the clock.
        self.subscribe(attendance.on_update)
        self.subscribe(self.autoplay.on_update)
        self.subscribe(self.audience.on_update)
        self.subscribe(self.host_watch.on_update)
        self.subscribe(self.deadline_watch.on_update)
        self.subscribe(self._tell_extensions)
        attendance.subscribe(self.autoplay.on_presence)
        attendance.subscribe(self.host_watch.on_presence)
        attendance.subscribe(lambda _before: self._tend())

    @property
    def in_use(self) -> bool:
        has_timer = self.autoplay.busy or self.deadline_watch.busy
        return super().in_use or has_timer or bool(self.audience.devices)

    async def prepare(self) -> None:
        """Let the extensions fetch what they show."""
        await load_extensions(self, self.extensions)
        self.audience.show_table()

    def resume(self) -> None:
        """Pick up whatever was under way when the table last left memory."""
        self.audience.ask_other_processes()
        self.autoplay.plan()
        self._tend()
        self.deadline_watch.plan()
        if self.state.phase == "over":
            announce_match(self, self.extensions)

    def sweep(self, now: float) -> None:
        self.audience.sweep(now)
        self.host_watch.check(now)
        self._tend()
        self.deadline_watch.plan()
        if self.stale:
            self.services.spawn(self.refresh_if_stale())

    def close_as_unreadable(self) -> None:
        super().close_as_unreadable()
        self.audience.disconnect_all()

    def _tend(self) -> None:
        for extension in self.extensions:
            extension.tend(self)

    def _tell_extensions(self, update: Update) -> None:
        entry = update.entry
        if entry["t"] != "move" or "result" in entry:
            self._tend()
        if update.written_here:
            if entry["t"] == "start" or "result" in entry:
                announce_match(self, self.extensions)
        elif entry["t"] == "note":
            self.services.spawn(self.prepare())
