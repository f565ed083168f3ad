"""How long a game takes. The rules fix its turns, so nothing is measured."""

from parlour._core.length import GameLength
from parlour._core.types import HouseRules

#: Assumed: hearing a part of two songs, or three for a chart, and talking them over.
SECONDS_A_TURN, SECONDS_A_CHART = 120, 150


def length(players: int, house_rules: HouseRules) -> GameLength:
    """A turn is all that happens while one person is the Maincharacter."""
    rounds = int(house_rules["rounds"])
    charts = int(rounds > 1)
    seconds = rounds * SECONDS_A_TURN + charts * SECONDS_A_CHART
    return GameLength(players * (rounds + charts), seconds / (rounds + charts))
