"""What a device is shown of a tournament: `extras.tournament` in a hall, `extras.round` at a table.

`scripts/client_types.py` writes these types out for the client. `actions.py` has what it may ask.
"""

from typing import Literal

from typing_extensions import TypedDict

from parlour._core.refusals import RefusalBody
from parlour._tables.devices.wire import Round as Round
from parlour._tables.devices.wire import TournamentPhase as TournamentPhase
from parlour._tables.state.looks import Colour, Face

#: "opening" lasts a moment. "lost": its log is damaged or missing, and it counts for nobody.
GameState = Literal["opening", "playing", "over", "lost"]


class Entrant(TypedDict):
    """A person of the hall, or one who has left it, as they were last known."""

    id: int
    name: str
    face: Face
    colour: Colour
    left: bool


class Score(TypedDict):
    #: 1 for a win, 0.5 for a draw.
    wins: float
    points: int


class RoundSeat(TypedDict):
    #: Their id in the hall, which is also their id at this table; None for a bot.
    person: int | None
    name: str
    face: Face
    #: At this table, where no two seats have one colour.
    colour: Colour


class TableSide(TypedDict):
    #: `Standing.side`; None for bots.
    side: int | None
    seats: list[int]
    #: None until the game is over.
    score: Score | None


class RoundTable(TypedDict):
    #: From 1, the top table.
    number: int
    #: None while it is opening, and when it is lost.
    code: str | None
    state: GameState
    seats: list[RoundSeat]
    sides: list[TableSide]
    #: The time limit or the host ended it.
    timed_out: bool


class RoundResult(Score):
    #: The table's number.
    table: int


class Standing(TypedDict):
    #: A side keeps its id for the whole tournament.
    side: int
    #: One person or a pair. A pair of one plays with a bot.
    people: list[Entrant]
    #: Those whose place in this pair somebody else has taken.
    former: list[Entrant]
    #: Sides that are level share one: 1, 1, 3.
    place: int
    #: Before the latest round; None in the first, and for a side that had not played.
    place_before: int | None
    played: int
    wins: float
    points: int
    #: The tie-break: the sum of the opponents' points.
    opponents: int
    #: For each round so far; None where it did not play, or is still playing.
    results: list[RoundResult | None]


class NextSide(TypedDict):
    #: `Standing.side`; None for one that has yet to play.
    side: int | None
    #: Their ids. In pairs, one alone gets a bot for a partner.
    people: list[int]


class NextRound(TypedDict):
    """The round that the host would start now."""

    number: int
    sides: list[NextSide]
    tables: int
    #: How many seats bots would fill.
    bots: int
    #: Those who are left out until their phone is back, since a bot finished their last game.
    missing: list[int]
    #: Why it cannot start.
    not_ready: RefusalBody | None


class OwnSeat(TypedDict):
    """Where somebody on this device sits in the latest round."""

    person: int
    #: The table's number.
    table: int
    seat: int


class TournamentLimits(TypedDict):
    """Each as the least and the most."""

    people: tuple[int, int]
    rounds: tuple[int, int]
    minutes: tuple[int, int]


class Tournament(TypedDict):
    """`extras.tournament`. Those of the hall's people who have a seat play; the others watch."""

    #: Tells it from the earlier tournaments of this hall.
    id: int
    phase: TournamentPhase
    #: The latest round, from 1; 0 while gathering.
    round: int
    #: How many are planned, or at the end were played.
    rounds: int
    #: False while `rounds` follows the number of sides.
    rounds_chosen: bool
    #: A round's time limit; 0 for none.
    minutes: int
    #: About how long one game takes if nothing cuts it short; None where that is not known.
    game_minutes: int | None
    pairs: bool
    #: Whether this game can be played in pairs.
    pairs_possible: bool
    #: How many seats each table has.
    table_size: int
    #: The house rules that the tournament decides, whatever the hall's settings say.
    fixed_rules: dict[str, object]
    #: Whether wins count before points.
    wins_first: bool
    limits: TournamentLimits
    #: From when this message was sent; None unless a round with a time limit is being played.
    ends_in_ms: int | None
    #: Of the latest round, also once it is over.
    tables: list[RoundTable]
    #: The best first, with each game counted as it ends. At the end, places 1 to 3 are the podium.
    standings: list[Standing]
    #: None during the last round, and at the end.
    next: NextRound | None
    mine: list[OwnSeat]


class FeedTable(TypedDict):
    version: int
    to_move: list[int]
    #: The seats that a bot plays, also as a stand-in.
    bots: list[int]
    #: The spectator's `Definition.screen`: at first all its fields, and then those that changed.
    view: dict[str, object]


class FeedReaction(TypedDict):
    #: The table's.
    code: str
    seat: int
    emoji: str


class FeedMessage(TypedDict):
    """Sent to a device in a hall once it has said `{"type": "feed"}`. See `feed.py`."""

    type: Literal["feed"]
    #: Whether it replaces all that came before, as it does at first and with each new round.
    whole: bool
    #: By code, those that have changed.
    tables: dict[str, FeedTable]
    reactions: list[FeedReaction]
