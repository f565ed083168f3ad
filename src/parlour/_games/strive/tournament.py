"""Strive in a tournament: wins count first, and then the points of the games."""

from collections.abc import Sequence

from parlour._core.tournament import Lineup, Score, TournamentRules
from parlour._core.types import HouseRules, MatchResult


def _score(result: MatchResult, seats: Sequence[int], house_rules: HouseRules) -> Score:
    """Whoever leads when time is up has won, as when both players pass."""
    (seat,) = seats
    points, won = result["scores"][seat], seat in result["winners"]
    if won and "resigned" in result:
        # Otherwise a loser could rob the winner of points by giving up early.
        points = int(house_rules["target"])
    return Score(int(won) if result["winners"] else 0.5, points)


RULES = TournamentRules(
    alone=Lineup(sides=2, side_size=1, house_rules={}),
    minutes=20,
    wins_first=True,
    score=_score,
)
