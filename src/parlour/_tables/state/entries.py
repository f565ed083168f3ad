"""The entries of a table's log. They are stored for good: add fields, and never rename one."""

from typing import Literal, NotRequired, TypedDict

from parlour._core.chance import HexSeed
from parlour._core.music import Decks
from parlour._core.types import HouseRules, MatchResult


class RoomEntry(TypedDict):
    """The whole room, after any change to it. With "lobby", the last game is put away too."""

    t: Literal["room", "lobby"]
    #: `stored_room.py` reads and writes it.
    room: dict[str, object]


class StartEntry(TypedDict):
    """`match.Match` explains the fields."""

    t: Literal["start"]
    game: str
    revision: int
    #: `Match.seed`
    key: HexSeed
    house_rules: HouseRules
    #: `Match.decks`
    materials: Decks
    names: list[str]
    bots: list[str | None]
    at: int
    deadline: NotRequired[int]
    #: Only for a game that is played on from a replay: the moves so far, each as "SEAT MOVE".
    given: NotRequired[list[str]]


class MoveEntry(TypedDict):
    t: Literal["move"]
    seat: int
    move: str
    #: The seat that may now take back, and how many moves would be kept.
    undo: NotRequired[list[int]]
    #: The turn clock ran out, and a bot made this move.
    clock: NotRequired[bool]
    #: The person made it, though a bot was standing in for them.
    by_person: NotRequired[bool]
    #: The own bot that failed. From this move on, the stand-in has its seat.
    replaced_bot: NotRequired[str]
    #: The bot's worker failed, and a random move was made in place of its own.
    at_random: NotRequired[bool]
    #: These two end the game.
    result: NotRequired[MatchResult]
    at: NotRequired[int]


class ResignEntry(TypedDict):
    t: Literal["resign"]
    seat: int
    result: MatchResult
    at: int


class TimeUpEntry(TypedDict):
    """The game's deadline passed, or its round was ended."""

    t: Literal["time"]
    result: MatchResult
    at: int


class TakeBackEntry(TypedDict):
    t: Literal["back"]
    #: How many moves stand.
    keep: int


class HintEntry(TypedDict):
    """The one person in a game against bots has had a hint. Only the first is stored."""

    t: Literal["hint"]


class NoteEntry(TypedDict):
    """What an extension keeps with the table."""

    t: Literal["note"]
    name: str
    value: object


Entry = (
    RoomEntry
    | StartEntry
    | MoveEntry
    | ResignEntry
    | TimeUpEntry
    | TakeBackEntry
    | HintEntry
    | NoteEntry
)
