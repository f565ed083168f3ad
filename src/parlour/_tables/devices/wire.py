"""What a device is sent. `scripts/client_types.py` writes these types out for the client."""

from typing import Literal, NotRequired

import orjson
from typing_extensions import TypedDict

from parlour._core.refusals import RefusalBody
from parlour._core.types import Award, Event, HouseRules, MatchResult, RuleValue, View
from parlour._tables.state.looks import Colour, Face
from parlour._tables.state.room import NoticeCode

#: "between" waits for the host to start the next round.
TournamentPhase = Literal["gathering", "playing", "between", "over"]


class TournamentInfo(TypedDict):
    #: Whether it can be played in pairs.
    pairs: bool
    #: A round's usual time limit; 0 for none.
    minutes: int


class GameInfo(TypedDict):
    name: str
    title: str
    #: How it is played; empty for a game that has a rules page of its own.
    description: str
    player_counts: list[int]
    #: The values that each can have, the default first.
    house_rules: dict[str, list[RuleValue]]
    presets: dict[str, HouseRules]
    #: By preset and house rule: the head counts at which it is on.
    preset_switches: dict[str, dict[str, list[int]]]
    #: The switch among the house rules that makes teams.
    team_rule: str | None
    #: The house rules that are about the people, such as who begins. No preset touches them.
    personal_rules: list[str]
    coached: bool
    #: False where every level of bot plays at random.
    skilled_bots: bool
    #: The ratings of level1 to level8, for a game that has a ladder.
    ladder: list[int]
    has_puzzles: bool
    #: None for a game that has no tournaments.
    tournament: TournamentInfo | None


class ServerInfo(TypedDict):
    games: list[GameInfo]
    #: The bots of `parlour serve --bot`, each as `module:Class`.
    own_bots: list[str]
    #: Where guests can reach the server, the best first.
    addresses: list[str]
    needs_password: bool
    #: Whether the caller is the server's own machine.
    local: bool


class Person(TypedDict):
    id: int
    name: str
    #: A bot has these too. No two people with a seat have one colour.
    face: Face
    colour: Colour
    #: None while they watch.
    seat: int | None
    #: A bot's level, or the name of an own bot; None for a human.
    bot: str | None
    #: Its number on the ladder, unless it plays this game at random.
    level: int | None
    #: The level of the bot that plays for this human while they are away.
    stand_in: str | None
    #: They have left, and `bot` finishes their game.
    left: bool
    #: Seated over the public routes, so it may well play without being `online`.
    program: bool
    online: bool
    #: Missing for so long that any player may call a bot for them.
    away: bool
    #: The host; while the host is gone, the deputy.
    host: bool
    #: Only the host can give them a seat.
    sent_to_watch: bool


class Finisher(TypedDict):
    """Who had a seat when the game ended. The seat may have changed hands since."""

    id: int
    name: str
    face: Face
    colour: Colour


class TournamentSummary(TypedDict):
    phase: TournamentPhase
    #: The latest, and how many are planned.
    round: int
    rounds: int
    #: Whoever joins now can only watch.
    full: bool


class Round(TypedDict):
    """`extras.round`, at one of a round's tables."""

    #: The hall's code, which lets anyone join. So it is only for those who play here.
    hall: str | None
    round: int
    #: The table's number.
    table: int
    over: bool


class TableSummary(TypedDict):
    """What anyone with the table's code may know before they join."""

    code: str
    game: str
    title: str
    phase: Literal["lobby", "playing", "over"]
    #: By seat.
    names: list[str]
    people: list[Person]
    #: The host, also while a deputy is shown in that role.
    host: int | None
    #: The person whose token came with the request.
    you: int | None
    to_move: list[int]
    result: MatchResult | None
    #: By seat; empty until there is a result.
    finishers: list[Finisher]
    #: Whether its game was played on from a replay.
    practice: bool
    locked: bool
    #: For a tournament's hall, and for a table of one of its rounds.
    tournament: TournamentSummary | None
    round: Round | None


class Settings(TypedDict):
    game: str
    house_rules: HouseRules
    #: The preset that the host chose, also if house rules were changed since.
    preset: str | None
    #: Those of its switches that follow the head count.
    following: list[str]
    most_seats: int
    #: Seconds for a turn, after which a bot moves; 0 for no clock.
    clock: int
    hints: bool
    locked: bool
    #: Whether children are playing; None until the host has said.
    children: bool | None


class Shorter(TypedDict):
    """One house rule's value that makes a long game shorter, and how long it then takes."""

    rule: str
    value: RuleValue
    minutes: int


class Length(TypedDict):
    """About how long the next game takes."""

    #: More than are seated, while those are too few.
    players: int
    minutes: int
    shorter: Shorter | None


class Request(TypedDict):
    """Waits for a yes. "seat": a watcher would play on for somebody. "device": "this is me"."""

    id: int
    kind: Literal["seat", "device"]
    #: The watcher's name, or the kind of device, which may be empty.
    name: str
    #: The person whose seat it is, or who the device says that it is.
    target: int
    #: Which token of the hello made it, and which may answer it. The first can withdraw it.
    asked_with: int | None
    answer_with: int | None
    #: When it will be granted unanswered, since all who could answer are gone.
    granted_in_ms: int | None


class Notice(TypedDict):
    #: Later notices have higher ids.
    id: int
    person: int
    code: NoticeCode
    #: The other person, or the kind of device; it may be empty.
    name: str


class KnownDevice(TypedDict):
    """One that this device may drop, or this device itself."""

    id: int
    #: For whom it speaks; None for one that only manages the table.
    person: int | None
    #: Its kind, which may be empty, and when it came in seconds since 1970, or 0.
    label: str
    added_at: int
    online: bool
    this: bool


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
    take_back: TakeBack | None
    #: By seat; empty until the game has a result.
    finishers: list[Finisher]
    #: Whether a player may give this game up.
    can_resign: bool
    #: For a practice game: how many of its moves came from a replay.
    given: int | None
    #: How many devices manage the table without being the host's, such as a laptop that opened it.
    managers: int
    #: How many seats win together under these house rules. Partners sit evenly round the table.
    team_size: int
    #: The ids of each team's people; empty unless those who are seated make teams.
    teams: list[list[int]]
    #: Only in the lobby, and for a game whose length is known.
    length: Length | None
    #: Why the game cannot start yet.
    not_ready: RefusalBody | None
    #: While nothing can be saved, the code of the refusal that says why.
    store_fault: str | None
    #: Whether any device but the server's own machine has connected.
    reached: bool
    tvs: int
    #: What each extension shows this device, by the extension's name.
    extras: dict[str, object]
    #: For each token of the hello, in order: its person's id, or None if it is not a person's.
    you: list[int | None]
    #: For each token of the hello, in order: whether it still works.
    valid: list[bool]
    #: Which token of the hello manages the table.
    host_token: int | None
    #: Those that this device has made, or may answer.
    requests: list[Request]
    #: For the people on this device, the oldest first.
    notices: list[Notice]
    devices: list[KnownDevice]


class GameStatus(TypedDict):
    """The part of a `GameMessage` that is the same for every device."""

    type: Literal["game"]
    version: int
    #: Counts the table's games from 1.
    number: int
    game: str
    to_move: list[int]
    #: What led from the version before to this one.
    events: list[Event]
    #: True on connecting, on a start and after a take-back: tell the events, but animate nothing.
    fresh: bool
    result: MatchResult | None
    #: The seat whose last move may be taken back.
    can_take_back: int | None
    #: Milliseconds until the clock moves for the seat to move.
    clock_ms: int | None
    #: Milliseconds until a running game with a time limit ends.
    deadline_ms: int | None


class GameMessage(GameStatus):
    """Sent on connecting, and with each new version, while there is a game."""

    #: `Definition.screen` for each seat that this device holds.
    views: dict[str, View]
    #: The spectator's; left out for a device with exactly one seat.
    public: NotRequired[View]


class MatchAwards(TypedDict):
    """What `GET …/awards` answers."""

    #: As in `GameStatus`. The table may have begun another game, which has no awards yet.
    number: int
    awards: list[Award]


class LeaningsMessage(TypedDict):
    """Sent only to devices that hold one of several seats which may move now."""

    type: Literal["leanings"]
    version: int
    #: The move that each seat leans to.
    leanings: dict[str, str]


class LeanersMessage(TypedDict):
    """Sent to every device: who leans to a move, but not to which."""

    type: Literal["leaners"]
    version: int
    seats: list[int]


class SignalMessage(TypedDict):
    """Something passing that every device hears: a reaction, a TV's sound, or the speaker."""

    type: Literal["signal"]
    topic: str
    #: The sender's first person, or None for a TV.
    person: int | None
    data: dict[str, object]


class MovedMessage(TypedDict):
    type: Literal["moved"]
    id: int
    version: int


class RefusalMessage(RefusalBody):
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
    | LeanersMessage
    | SignalMessage
    | MovedMessage
    | RefusalMessage
    | PongMessage
)


def encoded(message: object) -> bytes:
    return orjson.dumps(message, option=orjson.OPT_NON_STR_KEYS)
