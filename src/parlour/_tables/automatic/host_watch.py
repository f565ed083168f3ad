"""Sees to it that nothing waits for somebody who is gone."""

from parlour._tables.commands import requests
from parlour._tables.devices.presence import Attendance
from parlour._tables.state.company import Company
from parlour._tables.state.room import Room
from parlour._tables.table import Table, Update


class HostWatch:
    """Names a deputy while the host is gone, and grants the requests that nobody can answer."""

    __slots__ = ("_acting", "_attendance", "_table")

    def __init__(self, table: Table, attendance: Attendance) -> None:
        self._table = table
        self._attendance = attendance
        self._acting = False

    def on_update(self, update: Update) -> None:
        if "room" in update.entry:
            self.check()

    def on_presence(self, _before: object) -> None:
        self.check()

    def check(self, now: float | None = None) -> None:
        """Also call it now and then, since time alone can make somebody gone."""
        if self._acting or not self._attendance.present.watched or self._table.services.closing:
            return
        room, company = self._table.state.room, self._attendance.company(now)
        if _deputy(room, company) != room.deputy or requests.unanswerable(room, company):
            self._acting = True
            self._table.services.spawn(self._act(now))

    async def _act(self, now: float | None) -> None:
        def edit(room: Room) -> None:
            company = self._attendance.company(now)
            room.deputy = _deputy(room, company)
            # One at a time, since the first to get in can answer the rest.
            if request := requests.unanswerable(room, company):
                requests.grant(room, request)

        try:
            await self._table.change_room(edit)
        finally:
            self._acting = False
        self.check(now)


def _deputy(room: Room, company: Company) -> int | None:
    """Who the deputy should be. The host's own tokens never stop working."""
    # Nobody hosts at a table of a tournament's round.
    if company.host_online or room.round:
        return None
    host_is_gone = (company.host_absent_for or 0) >= company.pace.host_grace
    deputy = room.by_id(room.deputy)
    if not host_is_gone or (deputy and not company.is_gone(deputy)):
        return room.deputy
    # Players first, since any stranger with the code can come and watch.
    players = [each for each in room.seated() if not each.bot]
    return next(
        (each.id for each in players or room.people if each.id in company.people), room.deputy
    )
