"""What the coach makes of a finished game: the chances, the turning points and the better moves."""

from dataclasses import dataclass
from itertools import pairwise

from parlour._core.types import Reason, View
from parlour._replays.record import Record
from parlour._replays.verdicts import Verdicts, judged, matters

#: A turning point shifts somebody's chance by at least this, and only the largest few are named.
TURNING_SWING = 0.1
MOST_TURNING_POINTS = 5
#: A mistake is only marked on the chart if it costs this much, or less when far behind.
BETTER_GAIN = 0.05


@dataclass(frozen=True)
class BetterMove:
    #: The move that it would have replaced, counted from 1.
    number: int
    move: str
    reason: Reason
    gain: float
    #: The mover's screen before the move, with all cards shown, to point the better one out on.
    view: View


def chances(record: Record) -> list[list[float]]:
    """Each seat's chance to win at the start and after every move. Empty without a coach."""
    coach = record.definition.coach
    if coach is None:
        return []
    game = record.game_after(0)
    series = [coach.chances(game)]
    for seat, move in record.moves:
        game.play(seat, move)
        series.append(coach.chances(game))
    return [[round(chance, 3) for chance in step] for step in series]


def percents(by_seat: list[float], team_size: int) -> list[int]:
    """Each side's chance in whole percents that add up to 100: the largest remainders round up."""
    sides = by_seat[: len(by_seat) // team_size]
    exact = [100 * chance / sum(sides) for chance in sides]
    whole = [int(each) for each in exact]
    by_remainder = sorted(range(len(sides)), key=lambda side: whole[side] - exact[side])
    for side in by_remainder[: 100 - sum(whole)]:
        whole[side] += 1
    return whole


def turning_points(series: list[list[float]]) -> list[int]:
    """The numbers of the moves that shifted the chances most, in the order played."""
    swings = {
        number: max(abs(now - then) for then, now in zip(before, after, strict=True))
        for number, (before, after) in enumerate(pairwise(series), 1)
    }
    largest = sorted(swings, key=lambda number: -swings[number])[:MOST_TURNING_POINTS]
    return sorted(number for number in largest if swings[number] >= TURNING_SWING)


def better_moves(
    record: Record, start: int, seconds: float, known: Verdicts | None = None
) -> tuple[list[BetterMove], int]:
    """The better moves from move `start` + 1 on, and the number of the last move judged.

    It judges at least one, and stops after `seconds`. The time never changes a verdict.
    """
    coach = record.definition.coach
    if coach is None:
        return [], len(record.moves)
    numbers = range(start + 1, len(record.moves) + 1)
    found, last = [], len(record.moves)
    for last, game, verdict in judged(record, numbers, seconds, {} if known is None else known):
        if verdict.is_mistake and matters(verdict.cost, verdict.chance, BETTER_GAIN):
            seat, move = verdict.seat, verdict.better
            reason, screen = coach.reason(game.view(seat), move), coach.open_screen(game, seat)
            found.append(BetterMove(last, move, reason, round(verdict.cost, 3), screen))
    return found, last
