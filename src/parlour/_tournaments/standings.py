"""The standings that a tournament's finished games add up to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from parlour._core.tournament import Score

#: The sides at one table, from the one that opens. `None` is a bot.
Seating = tuple[int | None, ...]


class Game(NamedTuple):
    sides: Seating
    #: In the same order.
    scores: Sequence[Score]


class Line(NamedTuple):
    side: int
    #: From 1. Sides that are level on everything share one, and the next place is skipped.
    place: int
    played: int
    wins: float
    points: int
    #: The sum of the points of its opponents, each as often as they met. A bot has none.
    opponents: int


def standings(sides: Iterable[int], games: Iterable[Game], wins_first: bool) -> list[Line]:
    """The best first. Those who share a place stay in the order of `sides`.

    `sides` is everyone who has taken part, since a leaver's points still count for their opponents.
    """
    scores, met = defaultdict[int, list[Score]](list), defaultdict[int, list[int]](list)
    for game in games:
        for side, score in zip(game.sides, game.scores, strict=True):
            if side is not None:
                scores[side].append(score)
                met[side] += [each for each in game.sides if each is not None and each != side]

    def points(side: int) -> int:
        return sum(each.points for each in scores[side])

    def unplaced(side: int) -> Line:
        wins = sum(each.wins for each in scores[side])
        return Line(side, 0, len(scores[side]), wins, points(side), sum(map(points, met[side])))

    def merit(line: Line) -> tuple[float, int, int]:
        return line.wins if wins_first else 0, line.points, line.opponents

    lines = sorted(map(unplaced, sides), key=merit, reverse=True)
    merits = [merit(line) for line in lines]
    return [line._replace(place=merits.index(merit(line)) + 1) for line in lines]
