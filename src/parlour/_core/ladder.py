"""The ladder of opponents: its levels, and how strong they are in one game."""

from typing import NamedTuple

LADDER_LEVELS = tuple(f"level{number}" for number in range(1, 9))
#: The yardstick's rating, which fixes the scale.
CASUAL_RATING = 1000


class Ladder(NamedTuple):
    """A game's bots on the Elo scale, fitted to duels between them."""

    #: From level1 to level8.
    levels: tuple[int, ...]
    random: int
    expert: int
