"""A person's rating, on the bots' Elo scale. docs/progress.md gives the method."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import hypot, log, sqrt
from typing import TYPE_CHECKING, Literal, NamedTuple

from parlour._progress.entries import KeptGame

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

Outcome = Literal["won", "lost", "drawn"]


class Rating(NamedTuple):
    value: float
    #: One standard deviation.
    uncertainty: float


NEWCOMER = Rating(800, 350)
LOWEST = 100
#: A rating that is less certain than this is a first estimate.
SETTLED_BELOW = 120
#: People get better, so each game first adds this much uncertainty.
_DRIFT = 12
_RANKS: dict[Outcome, list[float]] = {"won": [1, 2], "lost": [2, 1], "drawn": [1, 1]}


def outcome_of(game: KeptGame) -> Outcome:
    winners = game["result"]["winners"]
    return "drawn" if not winners else "won" if game["seat"] in winners else "lost"


def teams_of(game: KeptGame) -> list[range]:
    """Each as its seats, the person's team first. Partners sit evenly round the table."""
    seats = len(game["seats"])
    count = seats // game["team_size"]
    return [range((game["seat"] + each) % count, seats, count) for each in range(count)]


def after(game: KeptGame, before: Rating) -> Rating:
    """A win beats every other team. A loss says only that the winners were better."""
    outcome, (own, *others) = outcome_of(game), teams_of(game)
    if outcome == "lost":
        others = [team for team in others if team[0] in game["result"]["winners"]]

    def bots_in(team: range) -> tuple[int, ...]:
        ratings = (game["seats"][seat]["rating"] for seat in team)
        return tuple(each for each in ratings if each is not None)

    uncertainty = min(hypot(before.uncertainty, _DRIFT), NEWCOMER.uncertainty)
    rating = Rating(before.value, uncertainty)
    for team in others:
        rating = _after_duel(rating, bots_in(own), bots_in(team), outcome)
    return Rating(max(rating.value, LOWEST), rating.uncertainty)


# A rating is never stored, so the same steps are asked for again after every game.
@lru_cache(maxsize=50_000)
def _after_duel(
    own: Rating, partners: Sequence[int], opponents: Sequence[int], outcome: Outcome
) -> Rating:
    # OpenSkill adds a team's members up, and these shares make that their average.
    model, share = _model(), 1 / len(opponents)
    person = model.rating(own.value * share, own.uncertainty * share)
    # A bot's rating has no uncertainty, so it never moves.
    bots = [[model.rating(each * share, 1e-6) for each in team] for team in (partners, opponents)]
    rated = model.rate([[person, *bots[0]], bots[1]], ranks=list(_RANKS[outcome]))[0][0]
    return Rating(rated.mu / share, rated.sigma / share)


@cache
def _model() -> "BradleyTerryFull":
    # Imported here, since most starts of Parlour rate nothing.
    from openskill.models import BradleyTerryFull

    # With this beta, a lead of 400 is odds of ten to one. The default gamma is made for opponents
    # who are uncertain too, and would keep a rating a first estimate for very long.
    return BradleyTerryFull(beta=400 / log(10) / sqrt(2), tau=0, gamma=lambda *_: 1.0)
