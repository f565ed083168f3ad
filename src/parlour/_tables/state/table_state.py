"""What a table's log adds up to. Only an entry changes it; everything else just reads it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from sys import intern
from typing import Literal, NamedTuple, Self

from parlour._core.definition import UnknownRevision
from parlour._core.game import AnyGame
from parlour._core.refusals import Refusal
from parlour._core.types import Event, event
from parlour._games import BUILT_IN, definition_of
from parlour._kit.faults import GameFault
from parlour._tables.state.entries import Entry, MoveEntry
from parlour._tables.state.match import Match, Player
from parlour._tables.state.room import STAND_IN, Room, TakeBack
from parlour._tables.state.stored_room import copy_of, room_in

Phase = Literal["lobby", "playing", "over"]


class AbsentGame(LookupError):
    """The table plays somebody's own game, which this server was not given."""

    def __init__(self, game: str) -> None:
        super().__init__(game)
        self.game = game


class ChangedGame(Exception):
    """Somebody's own game is here, but its rules no longer give the game that was stored."""

    def __init__(self, game: str, cause: str) -> None:
        super().__init__(game)
        self.game, self.cause = game, cause


class Change(NamedTuple):
    """An entry on its way to the log."""

    entry: Entry
    #: The game after a start or a move, and what happened, so that it is not played twice.
    game: AnyGame | None = None
    events: Sequence[Event] = ()


class Undo(NamedTuple):
    #: The seat that may take its move back.
    seat: int
    #: How many moves would stand.
    keep: int


class Timing(NamedTuple):
    """All but the game itself that decides when a table acts by itself."""

    clock: int
    take_back_asked: bool
    #: By seat: the bot that moves there, or None.
    bots: tuple[str | None, ...]


@dataclass(slots=True)
class TableState:
    room: Room
    #: The game that is running or has just ended; None in the lobby.
    match: Match | None = None
    match_count: int = 0
    #: What the extensions keep, by name.
    notes: dict[str, object] = field(default_factory=dict)
    #: For each version, the "SEAT MOVE" that answered it, or "" where something else did.
    answers: list[str] = field(default_factory=list)
    undo: Undo | None = None
    #: `match`, played up to its last move.
    game: AnyGame | None = field(default=None, compare=False)
    #: These two follow from `game` and `room`, and are kept since every move reads them.
    to_move: list[int] = field(default_factory=list)
    bots: tuple[str | None, ...] = ()
    #: What led to this version.
    events: Sequence[Event] = field(default=(), compare=False)

    @classmethod
    def from_entries(cls, entries: Sequence[Entry]) -> Self:
        """Of the games in the log, only the last is played through."""
        state = cls(_first_room(entries))
        for entry in entries:
            state._record(entry)
        _require_game(state.room.game)
        # The game may have gained house rules since the room was stored.
        defaults = state.room.definition.checked_house_rules({})
        state.room.house_rules = {**defaults, **state.room.house_rules}
        if state.match and state.match.game not in BUILT_IN:
            state._replay_own_game(state.match)
        else:
            state._replay()
        return state

    @property
    def version(self) -> int:
        return len(self.answers)

    @property
    def phase(self) -> Phase:
        if self.match is None:
            return "lobby"
        return "playing" if self.match.result is None else "over"

    @property
    def take_back(self) -> TakeBack | None:
        """The request that waits for answers, if there is one."""
        asked = self.room.take_back
        return asked if asked and asked.version == self.version else None

    @property
    def timing(self) -> Timing:
        return Timing(self.room.clock, self.take_back is not None, self.bots)

    def apply(self, change: Change) -> None:
        """Fold in one more entry."""
        entry, undo = change.entry, self.undo
        self._record(entry)
        if change.game is not None:
            self._show(change.game, change.events)
        elif entry["t"] == "move" and self.game is not None and self.match:
            played = self.match.definition.narrate(self.game, entry["seat"], entry["move"])
            self._show(self.game, played.events)
        elif entry["t"] in ("resign", "time"):
            self._show_early_end()
        elif entry["t"] not in ("note", "hint"):
            _require_game(self.room.game)
            if entry["t"] != "room":
                self._replay()

        if entry["t"] == "back" and undo:
            self.events = [event("taken_back", seat=undo.seat)]
        elif entry["t"] == "move" and (why := _why_a_bot_moved(entry)):
            self.events = [why, *self.events]

    def _record(self, entry: Entry) -> None:
        """All of `apply` that needs no rules."""
        if entry["t"] == "move" and self.match:
            self._record_move(self.match, entry)
        elif entry["t"] == "room" or entry["t"] == "lobby":
            if entry["t"] == "lobby":
                self.match = self.undo = None
            self._set_room(room_in(entry))
        elif entry["t"] == "start":
            self.match_count += 1
            self.match, self.undo = Match.from_entry(entry, self.match_count), None
            self.answers.append("")
            self._note_players()
        elif (entry["t"] == "resign" or entry["t"] == "time") and self.match:
            self.match.result, self.match.ended_at, self.undo = entry["result"], entry["at"], None
            self.answers.append("")
        elif entry["t"] == "back" and self.match:
            del self.match.played[entry["keep"] :], self.match.movers[entry["keep"] :]
            self.match.taken_back, self.undo = True, None
            self.answers.append("")
        elif entry["t"] == "hint" and self.match:
            self.match.hinted = True
        elif entry["t"] == "note":
            self.notes[entry["name"]] = entry["value"]
        else:
            raise ValueError(f"An entry of the kind {entry['t']!r} makes no sense here.")

    def _record_move(self, match: Match, entry: MoveEntry) -> None:
        # Interned, since thousands of tables play the same few thousand moves.
        answer = intern(f"{entry['seat']} {entry['move']}")
        match.played.append(answer)
        holder = match.holders[entry["seat"]]
        by_stand_in = self.bots[entry["seat"]] and not match.players[holder].bot
        in_their_place = "clock" in entry or (by_stand_in and "by_person" not in entry)
        match.movers.append(None if in_their_place else holder)
        self.answers.append(answer)
        self.undo = Undo(*entry["undo"]) if "undo" in entry else None
        if "at_random" in entry:
            match.bot_failed = True
        if "replaced_bot" in entry:
            room = copy_of(self.room)
            room.seated()[entry["seat"]].bot = STAND_IN
            self._set_room(room)
        if "result" in entry:
            match.result, match.ended_at = entry["result"], entry["at"]

    def _set_room(self, room: Room) -> None:
        self.room, self.bots = room, tuple(each.playing_bot for each in room.seated())
        self._note_players()

    def _note_players(self) -> None:
        if (match := self.match) and match.result is None:
            match.holders = [each.id for each in self.room.seated()]
            for each in self.room.seated():
                # A leaver stays the human who began. In store format 1, one could be in a rematch.
                if not each.left or each.id not in match.players:
                    match.players[each.id] = Player(each.name, each.face, each.colour, each.bot)

    def _replay(self) -> None:
        if (match := self.match) is None:
            self.game, self.to_move, self.events = None, [], ()
            return
        game, moves = match.opening(), match.moves()
        for seat, move in moves[:-1]:
            game.play(seat, move)
        events = match.definition.narrate(game, *moves[-1]).events if moves else [event("started")]
        self._show(game, events)
        self._show_early_end()

    def _show_early_end(self) -> None:
        """The rules know nothing of it, so the game itself would play on."""
        result = self.match.result if self.match else None
        if result and "resigned" in result:
            self.to_move, self.events = [], [event("resigned", seat=result["resigned"])]
        elif result and "timed_out" in result:
            self.to_move, self.events = [], [event("time_up")]

    def _replay_own_game(self, match: Match) -> None:
        """Its author may have edited it since, which is no damage to the log."""
        try:
            self._replay()
        except UnknownRevision as error:
            raise ChangedGame(match.game, str(error)) from None
        except GameFault as fault:
            raise ChangedGame(match.game, str(fault.without_secrets)) from None
        except ValueError:
            raise ChangedGame(match.game, "Its set-up or a move is no longer allowed.") from None
        if match.result is None and not self.to_move:
            raise ChangedGame(match.game, "It now ends sooner.")

    def _show(self, game: AnyGame, events: Sequence[Event]) -> None:
        self.game, self.to_move, self.events = game, game.to_move(), events


def finished_matches(entries: Sequence[Entry]) -> list[Match]:
    state, finished = TableState(_first_room(entries)), []
    for entry in entries:
        state._record(entry)
        if "result" in entry and state.match:
            finished.append(state.match)
    return finished


def _first_room(entries: Sequence[Entry]) -> Room:
    if (first := entries[0])["t"] != "room":
        raise ValueError("A table's log begins with its room.")
    return room_in(first)


def _require_game(name: str) -> None:
    try:
        definition_of(name)
    except Refusal:
        raise AbsentGame(name) from None


def _why_a_bot_moved(entry: MoveEntry) -> Event | None:
    if "clock" in entry:
        return event("clock_moved", seat=entry["seat"])
    if "replaced_bot" in entry:
        return event("bot_replaced", seat=entry["seat"], bot=entry["replaced_bot"])
    return None
