"""How one seat played: its accuracy, its costliest moves, and how much was luck."""

import time
from collections.abc import Sequence

from typing_extensions import TypedDict

from parlour._core.judge import Missed
from parlour._core.refusals import refusal
from parlour._core.types import Reason, View, reason
from parlour._replays.record import Record
from parlour._replays.split import Split, split_of
from parlour._replays.verdicts import Verdict, Verdicts, after, coach_of, judged, listed, matters

MOST_MISTAKES = 3
#: So many mistakes of one sort make a habit.
HABIT = 3


class Mistake(TypedDict):
    #: Counted from 1.
    number: int
    played: str
    better: str
    #: How much of `chance`, the chance to win with the best move, it gave up.
    cost: float
    chance: float
    #: Why the better move is good.
    reason: Reason
    missed: Missed
    #: The seat's own screen before the move, and after it.
    view: View
    after: View


class Play(TypedDict):
    #: From 0 to 100. None if no choice mattered.
    accuracy: int | None
    #: The moves with something at stake.
    choices: int
    mistake_count: int
    #: The sort of mistake that kept coming back and cost most.
    habit: Reason | None
    #: The costliest first.
    mistakes: list[Mistake]


class Summary(TypedDict):
    seat: int
    #: How many moves have been judged, of how many. A practice game's given moves don't count.
    judged: int
    total: int
    done: bool
    #: Once the seat's own moves are judged.
    play: Play | None
    #: Once all are.
    split: Split | None


def summary_of(record: Record, seat: int, seconds: float, known: Verdicts) -> Summary:
    """Adds to `known` for about `seconds`, the seat's own moves first, and tells what it can."""
    coach_of(record)
    if seat >= len(record.names):
        raise refusal("replay", "no_such_seat", seat=seat, last=len(record.names) - 1)
    every = range(record.given + 1, len(record.moves) + 1)
    own = [number for number in every if record.moves[number - 1][0] == seat]
    deadline = time.process_time() + seconds
    for numbers in (own, every):
        for _ in judged(record, set(numbers) - set(known), deadline - time.process_time(), known):
            pass
        if not all(number in known for number in own):
            break
    count = sum(number in known for number in every)
    done, has_own = count == len(every), all(number in known for number in own)
    return Summary(
        seat=seat,
        judged=count,
        total=len(every),
        done=done,
        play=_play(record, {number: known[number] for number in own}) if has_own else None,
        split=split_of(record, seat, [known[number] for number in every]) if done else None,
    )


def accuracy(verdicts: Sequence[Verdict]) -> int | None:
    """Of all that was at stake in these choices, the percentage that was kept.

    So a forced move adds nothing, and nor does one in a game that is as good as decided.
    """
    choices = _choices(verdicts)
    if not choices:
        return None
    kept = 1 - sum(each.cost for each in choices) / sum(each.stake for each in choices)
    # 100 is for a game without a mistake.
    return min(round(100 * kept), 100 - any(each.is_mistake for each in choices))


def _choices(verdicts: Sequence[Verdict]) -> list[Verdict]:
    return [each for each in verdicts if matters(each.stake, each.chance)]


def _play(record: Record, own: Verdicts) -> Play:
    verdicts = list(own.values())
    mistakes = sorted((n for n in own if own[n].is_mistake), key=lambda n: (-own[n].cost, n))
    return Play(
        accuracy=accuracy(verdicts),
        choices=len(_choices(verdicts)),
        mistake_count=len(mistakes),
        habit=_habit(verdicts),
        mistakes=[mistake_of(record, number, own[number]) for number in mistakes[:MOST_MISTAKES]],
    )


def _habit(verdicts: Sequence[Verdict]) -> Reason | None:
    costs: dict[str, list[float]] = {}
    for each in verdicts:
        if each.habit:
            costs.setdefault(each.habit, []).append(each.cost)
    if not (habits := [code for code in costs if len(costs[code]) >= HABIT]):
        return None
    code = max(habits, key=lambda code: sum(costs[code]))
    return reason(code, moves=len(costs[code]))


def mistake_of(record: Record, number: int, verdict: Verdict) -> Mistake:
    coach, screen, game = coach_of(record), record.definition.screen, record.game_after(number - 1)
    seat, played = record.moves[number - 1]
    view = game.view(seat)
    return Mistake(
        number=number,
        played=played,
        better=verdict.better,
        cost=round(verdict.cost, 3),
        chance=round(verdict.chance, 3),
        reason=coach.reason(view, verdict.better),
        missed=coach.judge.missed(view, listed(game, seat, played), verdict.better),
        view=screen(game, seat),
        after=screen(after(game, seat, played), seat),
    )
