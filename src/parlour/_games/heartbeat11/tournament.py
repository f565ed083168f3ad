"""Heartbeat11 in a tournament: it scores as the Dutch Keezen championship does."""

from collections.abc import Sequence

from parlour._core.tournament import Lineup, Score, TournamentRules
from parlour._core.types import HouseRules, MatchResult

_FOR_A_PAWN, _FOR_A_WIN = 2, 10


def _score(result: MatchResult, seats: Sequence[int], _: HouseRules) -> Score:
    """A pair has both partners' pawns, and one win. Leading when time is up is no win."""
    won = seats[0] in result["winners"] and not result.get("timed_out")
    pawns = sum(result["scores"][seat] for seat in seats)
    return Score(int(won), _FOR_A_PAWN * pawns + _FOR_A_WIN * won)


RULES = TournamentRules(
    alone=Lineup(sides=4, side_size=1, house_rules={"teams": False}),
    pairs=Lineup(sides=2, side_size=2, house_rules={"teams": True}),
    minutes=50,
    wins_first=False,
    score=_score,
)
