"""Who the ladder's opponents are, and how strong each bot is."""

from typing import NamedTuple

from parlour._core.definition import AnyDefinition
from parlour._core.ladder import CASUAL_RATING, LADDER_LEVELS


class Opponent(NamedTuple):
    level: str
    #: From 1.
    number: int
    name: str
    #: An emoji, which no guest can choose.
    face: str


_CAST = {
    "Bibi": "🐣",
    "Momo": "🐹",
    "Tilly": "🦆",
    "Spike": "🦔",
    "Jumbo": "🐘",
    "Lupa": "🐺",
    "Mako": "🦈",
    "Ignis": "🐲",
}
#: By level, the weakest first.
OPPONENTS = {
    level: Opponent(level, number, name, _CAST[name])
    for number, (level, name) in enumerate(zip(LADDER_LEVELS, _CAST, strict=True), 1)
}


def rating(definition: AnyDefinition, level: str) -> int | None:
    """On the Elo scale. None for an own bot, and in a game whose bots are not measured."""
    if (ladder := definition.ladder) is None:
        return None
    ratings = dict(zip(LADDER_LEVELS, ladder.levels, strict=True))
    ratings |= {"random": ladder.random, "casual": CASUAL_RATING, "expert": ladder.expert}
    return ratings.get(level)
