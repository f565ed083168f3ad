"""What the coach makes of a finished game: the chances, the turning points and the better moves."""

import time
from dataclasses import dataclass
from itertools import pairwise

from parlour._bots.bot import bot
from parlour._core.definition import AnyDefinition, Coach
from parlour._core.game import AnyGame
from parlour._core.types import Reason, View
from parlour._replays.record import Record

#: A turning point shifts somebody's chance by at least this, and only the largest few are named.
TURNING_SWING = 0.1
MOST_TURNING_POINTS = 5
#: A move is only called better if it adds this much to the chance to win.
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


def better_moves(record: Record, start: int, seconds: float) -> tuple[list[BetterMove], int]:
    """The better moves from move `start` + 1 on, and the number of the last move judged.

    It judges at least one, and stops after `seconds`. The time never changes a verdict.
    """
    coach = record.definition.coach
    if coach is None:
        return [], len(record.moves)
    deadline = time.process_time() + seconds
    game = record.game_after(start)
    found = []
    for number, (seat, move) in enumerate(record.moves[start:], start + 1):
        if better := _better_move(record.definition, coach, game, number, seat, move):
            found.append(better)
        game.play(seat, move)
        if time.process_time() >= deadline:
            return found, number
    return found, len(record.moves)


def _better_move(
    definition: AnyDefinition,
    coach: Coach[AnyGame, View],
    game: AnyGame,
    number: int,
    seat: int,
    played: str,
) -> BetterMove | None:
    """The expert's move, from what the player could see, if it is clearly better than `played`.

    That is judged with all cards known.
    """

    def chance_after(move: str) -> float:
        trial = game.copy()
        trial.play(seat, move)
        return coach.chances(trial)[seat]

    def turns_up_a_secret(move: str) -> bool:
        return definition.narrate(game.copy(), seat, move).revealed

    options = game.legal_moves(seat)
    if len(options) < 2:
        return None
    reached = chance_after(played)
    # Asking the expert is slow, so first see whether any move at all would have been better.
    if all(chance_after(move) - reached < BETTER_GAIN for move in options):
        return None
    view = game.view(seat)
    choice = bot("expert", seed=0).choose(view)
    gain = chance_after(choice) - reached
    reason = coach.reason(view, choice)
    if turns_up_a_secret(choice):
        # The player could not know what would turn up, so a lucky card must not count as a gain.
        gain = min(gain, coach.chances(game)[seat] - reached)
        # Nor is one gamble better than another that was taken for the same reason.
        if turns_up_a_secret(played) and coach.reason(view, played)["code"] == reason["code"]:
            return None
    if gain < BETTER_GAIN:
        return None
    return BetterMove(number, choice, reason, round(gain, 3), coach.open_screen(game, seat))
