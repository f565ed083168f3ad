"""Splits the way from a seat's first chance to its result into play and luck."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from parlour._replays.record import Record
from parlour._replays.verdicts import Verdict, coach_of


class Split(TypedDict):
    """In whole percentage points, so that start + own + others + luck is the result."""

    start: int
    own: int
    #: A partner's play too.
    others: int
    luck: int
    result: int
    #: The size of luck as a percentage of the sizes of luck and play together.
    luck_share: int


def split_of(record: Record, seat: int, verdicts: Sequence[Verdict]) -> Split:
    """`verdicts` are those of all moves that these players made."""
    coach = coach_of(record)
    start = coach.chances(record.game_after(record.given))[seat]
    end = coach.chances(record.game_after(len(record.moves)))[seat]
    own = -sum(each.cost for each in verdicts if each.seat == seat)
    others = sum(each.effects[seat] for each in verdicts if each.seat != seat and each.effects)
    if coach.judge.is_guess:
        luck = sum(each.luck if each.seat == seat else -each.luck for each in verdicts)
        own, others = _fitted(-own, others, end - start - luck)
    else:
        luck = end - start - own - others

    # To give up is a choice. Where the clock stops a game, it is nobody's.
    result = _result(record, seat)
    if record.resigned == seat:
        own += result - end
    elif record.resigned is not None:
        others += result - end
    else:
        luck += result - end

    first, last = round(100 * start), round(100 * result)
    own, others, luck = _rounded([100 * own, 100 * others, 100 * luck], last - first)
    share = round(100 * abs(luck) / (abs(luck) + abs(own + others))) if luck else 0
    return Split(start=first, own=own, others=others, luck=luck, result=last, luck_share=share)


def _fitted(lost: float, given: float, total: float) -> tuple[float, float]:
    """A duel's own play and the other's, so that they add up to `total`.

    Luck is known exactly, so what is left over is play that the judge misjudged. It goes to each
    seat as its mistakes do, and neither gains by its own.
    """
    share = lost / (lost + given) if lost + given else 0.5
    own = min(0.0, total, -lost + share * (total - given + lost))
    return own, total - own


def _result(record: Record, seat: int) -> float:
    if winners := record.result()["winners"]:
        return float(seat in winners)
    return record.definition.team_size(record.house_rules) / len(record.names)


def _rounded(parts: list[float], total: int) -> list[int]:
    """Whole numbers that add up to `total`. The largest takes up the difference."""
    whole = [round(each) for each in parts]
    whole[max(range(len(parts)), key=lambda at: abs(parts[at]))] += total - sum(whole)
    return whole
