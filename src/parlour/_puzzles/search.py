"""Tries every line of a puzzle."""

from collections.abc import Hashable
from typing import NamedTuple

from parlour._core.definition import AnyDefinition
from parlour._core.game import AnyGame
from parlour._puzzles.sets import rules_of

#: No puzzle takes more moves than this to search, which bounds what a request can cost.
MOST_MOVES = 2000


class TooBig(Exception):
    """The search would take more than `MOST_MOVES`."""


class Step(NamedTuple):
    move: str
    after: AnyGame
    #: What the move itself adds to the score.
    gain: int
    #: The most that a line which begins with it adds.
    best: int
    #: The fewest moves in which such a line has gained all of that.
    length: int


class Search:
    """For the seat to move in `start`, and any game that follows from it."""

    def __init__(self, definition: AnyDefinition, start: AnyGame) -> None:
        assert definition.scores is not None, "A puzzle's gain is counted in running scores."
        self._rules, self._scores = rules_of(definition), definition.scores
        self._turn = self._rules.turn(start)
        self._known: dict[Hashable, list[Step]] = {}
        self.seat = start.to_move()[0]
        self.moves_tried = 0

    def score(self, game: AnyGame) -> int:
        return self._scores(game)[self.seat]

    def is_over(self, game: AnyGame) -> bool:
        return self._rules.turn(game) != self._turn

    def steps(self, game: AnyGame) -> list[Step]:
        """Every legal move, the best and quickest first. Empty once the puzzle is over."""
        if self.is_over(game):
            return []
        outcome = self._rules.outcome(game)
        if outcome not in self._known:
            score = self.score(game)
            steps = [self._step(game, score, move) for move in game.legal_moves(self.seat)]
            steps.sort(key=lambda step: (-step.best, step.length, step.move))
            self._known[outcome] = steps
        return self._known[outcome]

    def solution(self, game: AnyGame) -> list[Step]:
        line = []
        while steps := self.steps(game):
            line.append(steps[0])
            game = steps[0].after
        return line

    def _step(self, game: AnyGame, score: int, move: str) -> Step:
        self.moves_tried += 1
        if self.moves_tried > MOST_MOVES:
            raise TooBig
        after = game.copy()
        after.play(self.seat, move)
        gain, later = self.score(after) - score, self.steps(after)
        if later and later[0].best:
            return Step(move, after, gain, gain + later[0].best, 1 + later[0].length)
        return Step(move, after, gain, gain, 1)
