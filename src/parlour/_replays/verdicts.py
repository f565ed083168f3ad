"""Judges moves by what the player could see: what each gave up of the chance to win."""

import time
from collections.abc import Container, Iterator
from dataclasses import dataclass
from math import log

from parlour._core.definition import Coach
from parlour._core.game import AnyGame
from parlour._core.judge import Judge, uncertain
from parlour._core.refusals import refusal
from parlour._core.types import View
from parlour._replays.record import Record

#: A move that costs less of the chance to win is no mistake.
LEAST_COST = 0.005
#: Below this chance, every bar for a cost is lowered with it, but no further than to the share.
_LONG_SHOT, _LOWEST_SHARE = 0.25, 0.2
_ROUNDING = 1e-9


def matters(cost: float, chance: float, bar: float = LEAST_COST) -> bool:
    """A seat that is far behind has little left to lose, and its mistakes still count."""
    return cost >= bar * min(1, max(_LOWEST_SHARE, chance / _LONG_SHOT))


class Choice:
    """A seat's legal moves, weighed from its view alone."""

    def __init__(self, judge: Judge[View], view: View) -> None:
        self._judge = judge
        self.chances = judge.chances_after(view)
        # Among equals a guess goes first, since it costs nothing.
        self._ranked = sorted(
            self.chances, key=lambda m: (-self.chances[m], not self.is_guess(m), m)
        )
        self.best = self._ranked[0]
        self.chance = self.chances[self.best]
        #: What the worst move would cost.
        self.stake = self.cost(self._ranked[-1])

    def is_guess(self, move: str) -> bool:
        return self._judge.is_guess is not None and self._judge.is_guess(move)

    def cost(self, move: str) -> float:
        return self.chance - self.chances[move]

    def better_than(self, move: str) -> str:
        """The best move, unless that is a guess whose skipping explains little of the cost."""
        plain = next(each for each in self._ranked if not self.is_guess(each))
        guess_gain = self.cost(plain)
        if not self.is_guess(move) and not matters(guess_gain, self.chance):
            return plain
        if self.falls_short(move, plain) and guess_gain < self.cost(move) / 2:
            return plain
        return self.best

    def falls_short(self, move: str, other: str) -> bool:
        """Whether the move is worse than the other by more than the judge may be wrong."""
        own, theirs = self.chances[move], self.chances[other]
        if self.is_guess(other):
            return theirs - own > _ROUNDING
        return _log_odds(theirs) - _log_odds(own) > self._judge.margin


@dataclass(frozen=True, slots=True)
class Verdict:
    seat: int
    #: The chance to win with the best move, and how much of it the played and the worst give up.
    chance: float = 0.0
    cost: float = 0.0
    stake: float = 0.0
    better: str = ""
    #: For a mistake: the code of the habit that it belongs to.
    habit: str | None = None
    #: For a guess: how much more the card that turned up brought than the odds had promised.
    luck: float = 0.0
    #: By seat: what playing this rather than the better move did to its chance.
    effects: tuple[float, ...] = ()

    @property
    def is_mistake(self) -> bool:
        return self.habit is not None


#: By the move's number, counted from 1.
Verdicts = dict[int, Verdict]


def coach_of(record: Record) -> Coach[AnyGame, View]:
    if record.definition.coach is None:
        raise refusal("replay", "no_coach")
    return record.definition.coach


def judged(
    record: Record, numbers: Container[int], seconds: float, known: Verdicts
) -> Iterator[tuple[int, AnyGame, Verdict]]:
    """Each of these moves with the game before it and its verdict, which is added to `known`.

    It gives at least one, and stops after `seconds`. The time never changes a verdict.
    """
    deadline, game = time.process_time() + seconds, record.game_after(0)
    for number, (seat, move) in enumerate(record.moves, 1):
        if number in numbers:
            if number not in known:
                known[number] = verdict_on(record, game, seat, move)
            yield number, game.copy(), known[number]
            if time.process_time() >= deadline:
                return
        game.play(seat, move)


def verdict_on(record: Record, game: AnyGame, seat: int, move: str) -> Verdict:
    view, judge = game.view(seat), coach_of(record).judge
    if len(view["legal_moves"]) < 2:
        return Verdict(seat)
    choice = Choice(judge, view)
    # The rules may take a move in a spelling that they do not list.
    move = listed(game, seat, move)
    cost, better = choice.cost(move), choice.better_than(move)
    habit, luck = None, 0.0
    if matters(cost, choice.chance) and choice.falls_short(move, better):
        habit = judge.missed(view, move, better)["habit"]
    if choice.is_guess(move):
        luck = Choice(judge, after(game, seat, move).view(seat)).chance - choice.chances[move]
    effects = _effects(record, game, seat, move, better, cost) if cost else ()
    return Verdict(seat, choice.chance, cost, choice.stake, better, habit, luck, effects)


def after(game: AnyGame, seat: int, move: str) -> AnyGame:
    trial = game.copy()
    trial.play(seat, move)
    return trial


def listed(game: AnyGame, seat: int, move: str) -> str:
    """This move as the legal moves spell it, or `IllegalMove`."""
    moves = game.legal_moves(seat)
    if move in moves:
        return move
    reached = after(game, seat, move).position()
    return next(each for each in moves if after(game, seat, each).position() == reached)


def _effects(
    record: Record, game: AnyGame, seat: int, move: str, better: str, cost: float
) -> tuple[float, ...]:
    """The mover's side loses the cost. Which rivals gain it is seen on the open table."""
    seats = len(record.names)
    sides = seats // record.definition.team_size(record.house_rules)
    rivals = [side for side in range(sides) if side != seat % sides]
    gains = dict.fromkeys(rivals, cost)
    if len(rivals) > 1:
        played, instead = (coach_of(record).chances(after(game, seat, m)) for m in (move, better))
        shares = {side: uncertain(played[side]) for side in rivals}
        unplaced = cost - sum(played[side] - instead[side] for side in rivals)
        gains = {
            side: played[side] - instead[side] + unplaced * share / sum(shares.values())
            for side, share in shares.items()
        }
    return tuple(gains.get(each % sides, -cost) for each in range(seats))


def _log_odds(chance: float) -> float:
    chance = uncertain(chance)
    return log(chance / (1 - chance))
