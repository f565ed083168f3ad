"""The shapes of this game's JSON. `scripts/client_types.py` writes them out for the client."""

from typing import Literal

from typing_extensions import TypedDict

from parlour._core.chance import HexSeed
from parlour._core.types import HouseRules, Result, View

FormationKind = Literal["farm", "soldier", "athlete"]


class Public(TypedDict):
    """The fields that a view and a position share. A cell is written as "2,-1"."""

    game: str
    house_rules: HouseRules
    to_move: int | None
    scores: list[int]
    #: By cell: "0" or "1" for that seat's face-down card, "*" for a flipped one.
    board: dict[str, str]
    #: The cell whose card the seat to move may guess.
    guessable: str | None
    #: The cell whose card it has guessed right, and may cover.
    coverable: str | None
    #: Whether the seat to move has just scored, and lays one more card.
    extra: bool
    #: In a row.
    passes: int
    #: By cell: the cards that have been flipped, or shown by a guess.
    faces: dict[str, str]
    seen: list[list[str]]


class Answer(TypedDict, total=False):
    """The right guess for the guessable card, under the name of what is guessed."""

    suit: str
    rank: str


class Position(Public, Answer):
    #: By cell: the face-down cards that nobody has seen.
    cards: dict[str, str]
    decks: list[list[str]]
    key: HexSeed


class SeatView(Public, View):
    cards_left: list[int]


class OfferedMove(TypedDict):
    move: str
    #: None for a move that does not score.
    formation: FormationKind | None
    #: The formation's cells, and those of them that are flipped.
    cells: list[str]
    flips: list[str]


class Offer(TypedDict):
    """A legal cell. It has several moves where its card would complete several formations."""

    cell: str
    cover: bool
    moves: list[OfferedMove]


class Guess(TypedDict):
    move: str
    #: A suit or a rank, and how many of the opponent's cards of it nobody has seen.
    value: str
    unseen: int


class ScreenView(SeatView):
    cells: list[Offer]
    guesses: list[Guess]
    can_pass: bool


class Shape(TypedDict):
    formation: FormationKind
    cells: list[str]
    #: Those of them that still need a card.
    missing: list[str]


class Sketch(TypedDict):
    """A threat or a chance that a move overlooked, to draw on the table."""

    #: Whose cells and formations these are.
    seat: int
    #: Where it would lay, in order.
    cells: list[str]
    shapes: list[Shape]


class ReplayView(ScreenView):
    #: By cell: the face-down cards that nobody had seen.
    hidden: dict[str, str]


class GameResult(Result):
    ending: Literal["target", "passes"]
