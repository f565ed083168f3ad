"""The shapes of this game's JSON. `scripts/client_types.py` writes them out for the client."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from parlour._core.chance import HexSeed
from parlour._core.types import HouseRules, Result, View

#: A field of the track, or "h1" to "h4" at home.
Place = int | str
MoveKind = Literal["start", "forward", "back", "split", "switch", "fold"]


class Public(TypedDict):
    """The fields that a view and a position share."""

    game: str
    players: int
    house_rules: HouseRules
    to_move: int | None
    #: Each seat's pawns in play. The others wait.
    pawns: list[list[Place]]
    #: The fields whose pawn owes a lap.
    owing: list[int]
    round: int
    seen: list[list[str]]
    last_seat: int | None


class Position(Public):
    hands: list[list[str]]
    deck: list[str]
    key: HexSeed
    #: How many of its last seen cards each seat has laid down in this round, if any seat has.
    folded: NotRequired[list[int]]


class SeatView(Public, View):
    dealer: int
    hand: list[str]
    hand_sizes: list[int]


#: What one pawn does in a move. Written as a call, because `from` is a keyword.
Part = TypedDict(
    "Part",
    {
        "seat": int,
        #: None for a pawn that was waiting.
        "from": Place | None,
        "to": Place,
        #: Each place stepped on, ending on `to`.
        "path": list[Place],
        #: The seat whose pawn it sends back to wait.
        "takes": int | None,
        "owes": bool,
    },
)


class OfferedMove(TypedDict):
    """A legal move, other than a split 7."""

    move: str
    rank: str | None
    kind: MoveKind
    parts: list[Part]


class SecondPart(TypedDict):
    move: str
    part: Part


class Unplayable(TypedDict):
    """Why a card or a pawn has no move, worded by `refusal.<code>`."""

    code: str
    params: dict[str, object]


#: Why pawns cannot be chosen: by "SEAT-PLACE", "SEAT-raft", or "SEAT" for the rest of that colour.
Obstacles = dict[str, Unplayable]


class Seven(TypedDict):
    """A way to begin a split 7, with each way to finish it."""

    first: Part
    seconds: list[SecondPart]
    #: Those that differ from the 7's own once the first part has run.
    obstacles: Obstacles


class LastCard(TypedDict):
    seat: int
    card: str


class SharedScreen(Public):
    """The part of a screen that is the same for every seat."""

    dealer: int
    hand_sizes: list[int]
    #: The number of fields.
    track: int
    starts: list[int]
    waiting: list[int]
    #: The start fields on which their own seat's pawn stands.
    protected: list[int]
    last: LastCard | None
    #: The hand that each seat has laid down, face up, in this round.
    folded: list[list[str]]
    result: Result | None


class OwnScreen(TypedDict):
    seat: int | None
    hand: list[str]
    #: Whose pawns this seat moves: in teams its partner's, once its own are home.
    plays_for: int | None
    legal_moves: list[str]
    moves: list[OfferedMove]
    sevens: list[Seven]
    #: By rank.
    unplayable: dict[str, Unplayable]
    #: By rank; under "J SEAT" once a Jack has a pawn of that seat; under "any" for other colours.
    obstacles: dict[str, Obstacles]


class ScreenView(SharedScreen, OwnScreen, SeatView):
    """Both parts together, which hold all of the seat's view."""


class MarkedPawn(TypedDict):
    seat: int
    #: None for the seat's waiting pawns.
    place: Place | None


class Sketch(TypedDict):
    """A threat or a chance that a move overlooked, to draw on the board."""

    #: An attacker's move, or the mover's own.
    parts: list[Part]
    #: The pawns that it takes, or those that no card left in the hand can move.
    pawns: list[MarkedPawn]
    #: The cards that do it, or the mover's that are stuck.
    ranks: list[str]


class ReplayView(ScreenView):
    hands: list[list[str]]
