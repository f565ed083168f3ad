"""Builds the message that each version of a game is sent as."""

from orjson import dumps

from parlour._tables.devices import wire
from parlour._tables.state.table_state import TableState


class GameMessages:
    """One version's `GameMessage`, for any device.

    This runs for every device on every move. So what the devices share is encoded once, as JSON
    that lacks its closing brace, and each device's own fields are joined on as bytes.
    """

    __slots__ = ("_game", "_message_start", "_own_part", "_screen_start", "_screens")

    def __init__(self, state: TableState, clock_ms: int | None, fresh: bool) -> None:
        match, game = state.match, state.game
        assert match is not None
        assert game is not None
        definition, self._game = match.definition, game
        self._screens: dict[int | None, bytes] = {}
        if parts := definition.screen_parts:
            self._screen_start, self._own_part = dumps(parts.shared(game))[:-1] + b",", parts.own
        else:
            self._screen_start, self._own_part = b"{", definition.screen
        seconds_left = match.seconds_left()
        shared: wire.GameStatus = {
            "type": "game",
            "version": state.version,
            "number": match.number,
            "game": match.game,
            "to_move": state.to_move,
            "events": list(state.events),
            "fresh": fresh,
            "result": match.result,
            "can_take_back": state.undo.seat if state.undo else None,
            "clock_ms": clock_ms,
            "deadline_ms": None if seconds_left is None else round(seconds_left * 1000),
        }
        self._message_start = dumps(shared)[:-1]

    def for_seats(self, seats: tuple[int, ...]) -> bytes:
        if len(seats) == 1:
            return b'%b,"views":{"%d":%b}}' % (self._message_start, *seats, self._screen(*seats))
        views = b",".join(b'"%d":%b' % (seat, self._screen(seat)) for seat in seats)
        return b'%b,"views":{%b},"public":%b}' % (self._message_start, views, self._screen(None))

    def _screen(self, seat: int | None) -> bytes:
        if seat not in self._screens:
            own_fields = dumps(self._own_part(self._game, seat))[1:]
            self._screens[seat] = self._screen_start + own_fields
        return self._screens[seat]
