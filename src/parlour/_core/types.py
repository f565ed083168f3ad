"""The data that every game has in common. A game's own types extend these."""

from typing import Any, NotRequired

# Pydantic reads these for the OpenAPI document, and on Python 3.11 it needs this TypedDict.
from typing_extensions import TypedDict

#: A JSON object whose shape is not known: input that is yet to be checked, or a public answer.
Json = dict[str, Any]

RuleValue = str | int | bool
#: A value for each of a game's house rules.
HouseRules = dict[str, RuleValue]


class View(TypedDict):
    """All that a seat may know, and no more."""

    game: str
    #: None for a spectator.
    seat: int | None
    house_rules: HouseRules
    legal_moves: list[str]


class Result(TypedDict):
    #: Seats; none for a draw.
    winners: list[int]
    #: By seat.
    scores: list[int]


class MatchResult(Result):
    """A result at a table, where a game can also end in ways that its rules know nothing of."""

    #: The seat that gave up, if one did.
    resigned: NotRequired[int]
    #: The time was up. The winners are then those who were ahead, if any were.
    timed_out: NotRequired[bool]


class Event(TypedDict):
    """Something that happened, which everyone may hear. Each device words it in its language."""

    code: str
    params: dict[str, object]


class Reason(TypedDict):
    """Why the coach suggests a move. It is worded by `reason.<code>` in `GAME-coach`."""

    code: str
    params: dict[str, object]


class Award(TypedDict):
    """What somebody did in a finished game, worded by `award.<code>` in its ending's catalogue."""

    code: str
    #: Several where they are level.
    seats: list[int]
    params: dict[str, object]


class SharedScore(TypedDict):
    """What the players of a co-operative game have won together."""

    hearts: int
    most_hearts: int
    #: For each seat: the hearts won on its turns, and the most that could have been.
    by_seat: list[list[int]]


def event(code: str, /, **params: object) -> Event:
    return {"code": code, "params": params}


def reason(code: str, /, **params: object) -> Reason:
    return {"code": code, "params": params}
