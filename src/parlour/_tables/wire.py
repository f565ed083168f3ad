"""What a screen is sent. `scripts/wire_types.py` writes these out for the client's type checker."""

from typing import Any, Literal, NotRequired, TypedDict

RuleValue = str | int | bool


class Event(TypedDict):
    code: str
    params: dict[str, Any]


class Problem(TypedDict):
    error: str
    code: str
    params: dict[str, Any]


class Result(TypedDict):
    winners: list[int]
    scores: list[int]


class GameInfo(TypedDict):
    name: str
    player_counts: list[int]
    house_rules: dict[str, list[RuleValue]]
    presets: dict[str, dict[str, RuleValue]]
    coached: bool


class Person(TypedDict):
    id: int
    name: str
    #: None while they watch.
    seat: int | None
    #: A bot's level; None for a human.
    bot: str | None
    #: The level of the bot that plays for this human while they are away.
    stand_in: str | None
    online: bool
    host: bool


class Settings(TypedDict):
    game: str
    house_rules: dict[str, RuleValue]
    most_seats: int
    #: Seconds for a turn, after which a bot moves; 0 for no clock.
    clock: int
    hints: bool
    locked: bool


class Claim(TypedDict):
    """A watcher asks the host for somebody's seat."""

    person: int
    seat: int


class TakeBack(TypedDict):
    by: int
    #: The seats that have yet to agree.
    waiting: list[int]


class TableMessage(TypedDict):
    """Sent on connecting, and when anything but the game changes."""

    type: Literal["table"]
    code: str
    #: "over" keeps the finished game on the screens until the host opens the next lobby.
    phase: Literal["lobby", "playing", "over"]
    settings: Settings
    people: list[Person]
    claims: list[Claim]
    take_back: TakeBack | None
    #: Why the game cannot start yet.
    not_ready: Problem | None
    #: Whether any device but the server's own machine has connected.
    reached: bool
    tvs: int
    #: What each extension shows this device, by the extension's name.
    extras: dict[str, Any]
    #: For each token of the hello, in order: its person's id, or None if it is not a person's.
    you: list[int | None]
    #: For each token of the hello, in order: whether it still works.
    valid: list[bool]
    #: Which token of the hello manages the table.
    host_token: int | None


class GameMessage(TypedDict):
    """Sent on connecting, and with each new version, while there is a game."""

    type: Literal["game"]
    version: int
    #: Counts the table's games from 1.
    number: int
    game: str
    to_move: list[int]
    #: `Definition.screen` for each seat that this device holds.
    views: dict[str, dict[str, Any]]
    #: The spectator's; left out for a device with exactly one seat.
    public: NotRequired[dict[str, Any]]
    #: What led from the version before to this one.
    events: list[Event]
    #: True on connecting, on a start and after a take-back: tell the events, but animate nothing.
    fresh: bool
    result: Result | None
    #: The seat whose last move may be taken back.
    can_take_back: int | None
    #: Milliseconds until the clock moves for the seat to move.
    clock_ms: int | None


class LeaningsMessage(TypedDict):
    """Sent only to devices that hold one of several seats which may move now."""

    type: Literal["leanings"]
    version: int
    #: The move that each seat leans to.
    leanings: dict[str, str]


class SignalMessage(TypedDict):
    """Something passing that every screen hears: a reaction, or the speaker and its remote."""

    type: Literal["signal"]
    topic: str
    #: The sender's first person, or None for a TV.
    person: int | None
    data: dict[str, Any]


class MovedMessage(TypedDict):
    type: Literal["moved"]
    id: int
    version: int


class RefusedMessage(Problem):
    """Answers the move with this id. Without an id, it is the socket that is refused."""

    type: Literal["refused"]
    id: int | None


class PongMessage(TypedDict):
    type: Literal["pong"]
    version: int


ServerMessage = (
    TableMessage
    | GameMessage
    | LeaningsMessage
    | SignalMessage
    | MovedMessage
    | RefusedMessage
    | PongMessage
)
