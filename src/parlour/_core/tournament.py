"""How a game is played and scored in a tournament, and what is kept of a finished one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from parlour._core.types import HouseRules, MatchResult


class Score(NamedTuple):
    """What one game is worth to a side: one person, or a fixed pair."""

    #: 1, or a half for a draw.
    wins: float
    points: int


class Lineup(NamedTuple):
    """Who sits at one table."""

    sides: int
    side_size: int
    #: They replace the host's choice.
    house_rules: HouseRules

    @property
    def players(self) -> int:
        return self.sides * self.side_size

    def seats(self, position: int) -> range:
        """Of the side at this position, counted from the one that opens."""
        return range(position, self.players, self.sides)


@dataclass(frozen=True, kw_only=True)
class TournamentRules:
    alone: Lineup
    pairs: Lineup | None = None
    #: A round's time limit, unless the host chooses another.
    minutes: int | None
    #: Whether the standings go by wins before they go by points.
    wins_first: bool
    #: For the side that holds these seats.
    score: Callable[[MatchResult, Sequence[int], HouseRules], Score]

    def lineup(self, pairs: bool) -> Lineup:
        if not pairs:
            return self.alone
        if self.pairs is None:
            raise ValueError("This game is not played in pairs.")
        return self.pairs

    def scores(self, result: MatchResult, house_rules: HouseRules, pairs: bool) -> list[Score]:
        """For each side of a table, from the one that opened."""
        lineup = self.lineup(pairs)
        return [self.score(result, lineup.seats(each), house_rules) for each in range(lineup.sides)]


class Entrant(NamedTuple):
    #: The person's id in the hall.
    id: int
    name: str
    face: str
    colour: str


class FinalLine(NamedTuple):
    """A side's line in the last standings."""

    place: int
    #: Without a partner who is a bot.
    people: list[Entrant]
    played: int
    wins: float
    points: int
    opponents: int


class FinishedTournament(NamedTuple):
    #: Counts a hall's tournaments from 1.
    number: int
    game: str
    house_rules: HouseRules
    rounds: int
    #: Seconds since 1970.
    ended_at: int
    #: The best first.
    lines: list[FinalLine]
