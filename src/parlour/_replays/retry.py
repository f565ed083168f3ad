"""Another try at a move of a finished game, judged as the move itself was."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from parlour._core.judge import Missed
from parlour._core.refusals import refusal
from parlour._core.types import Event, Reason, View
from parlour._replays.record import Record
from parlour._replays.verdicts import Choice, coach_of, listed

#: "best" is about as good as the best. The others compare it with the move that was played.
Grade = Literal["best", "better", "same", "worse"]


class Retry(TypedDict):
    verdict: Grade
    solved: bool
    #: It is a good guess, but the mistake lay in the move that is still to come.
    goes_on: bool
    #: How much of `chance`, the chance to win with the best move, it gives up.
    cost: float
    chance: float
    #: Why it is good if it is "best", and otherwise what it overlooks.
    reason: Reason | None
    missed: Missed | None
    #: The seat's own screen afterwards.
    view: View
    events: list[Event]


def retried(record: Record, number: int, moves: Sequence[str]) -> Retry:
    """The last of `moves` is judged in place of that move. Only a guess may come before it."""
    coach = coach_of(record)
    if not 1 <= number <= len(record.moves):
        raise refusal("replay", "no_such_move", number=number, last=len(record.moves))
    game, judge = record.game_after(number - 1), coach.judge
    seat, played = record.moves[number - 1]
    played = listed(game, seat, played)
    for guess in moves[:-1]:
        game.play(seat, guess)
        if not (judge.is_guess and judge.is_guess(guess)):
            raise refusal("replay", "retry_over")
    tried, view = listed(game, seat, moves[-1]), game.view(seat)
    choice = Choice(judge, view)
    # After a guess, the move that was played may no longer be on offer.
    better = choice.better_than(played) if played in choice.chances else choice.best
    verdict = _grade(choice, tried, played, better)
    is_best = verdict == "best"
    goes_on = is_best and choice.is_guess(tried) and not choice.is_guess(better)
    events = record.definition.narrate(game, seat, moves[-1]).events
    return Retry(
        verdict=verdict,
        solved=is_best and not goes_on,
        goes_on=goes_on,
        cost=round(choice.cost(tried), 3),
        chance=round(choice.chance, 3),
        reason=coach.reason(view, tried) if is_best else None,
        missed=None if is_best else judge.missed(view, tried, choice.better_than(tried)),
        view=record.definition.screen(game, seat),
        events=events,
    )


def _grade(choice: Choice, tried: str, played: str, better: str) -> Grade:
    # A try is good if it matches the summary's answer, or if it has no better move of its own.
    answer = choice.best if choice.is_guess(tried) else better
    if not all(choice.falls_short(tried, each) for each in (answer, choice.better_than(tried))):
        return "best"
    if played not in choice.chances or choice.falls_short(tried, played):
        return "worse"
    return "better" if choice.falls_short(played, tried) else "same"
