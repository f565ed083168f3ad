"""The lower levels: they weigh one card at a time, and only by what they notice.

A novice always plays the card that looks best to it. It goes wrong by what it fails to see.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from parlour._games.strive import rules
from parlour._games.strive.board import shapes_completed, touching
from parlour._games.strive.bots.evaluation import Evaluator
from parlour._games.strive.bots.expert import best_guess
from parlour._games.strive.bots.knowledge import mover_in, scoring_cells, state_from
from parlour._games.strive.cards import GUESSES
from parlour._games.strive.grid import indexes, snug_grid
from parlour._games.strive.notation import parse
from parlour._games.strive.state import State
from parlour._games.strive.types import FormationKind, SeatView

#: How often it looks out for each formation, from 0 (never) to 1 (at every card).
Attention = Mapping[FormationKind, float]

# A point outweighs all else, so a novice grabs it whatever follows.
_POINT = 1000
_THEIR_THREAT = 30
_OWN_THREAT = 10
_THEIR_FORK = 6
_HALF_A_FARM = 6


@dataclass(frozen=True)
class Novice:
    #: The formations that it plays for, and those of the opponent's that it guards against.
    chances: Attention
    threats: Attention
    #: Whether it thinks of half-built farms and of two threats at once, its own and the other's.
    plans: bool = False
    counts_cards: bool = False

    def choose(self, view: SeatView, chance: Random, nodes: int | None) -> str:
        if view["guessable"]:
            if self.counts_cards:
                return best_guess(view, chance)
            return "guess " + chance.choice(GUESSES[str(view["house_rules"]["guess"])])
        state = state_from(view, snug_grid(view["board"], room=2))
        look = _Look(self, state, mover_in(view), chance)
        values = {move: look.value(move) for move in sorted(view["legal_moves"])}
        best = max(values.values())
        return chance.choice([move for move in values if values[move] == best])


class _Look:
    """One look at the table, with what the novice has in mind this time."""

    def __init__(self, novice: Novice, state: State, seat: int, chance: Random) -> None:
        self.state, self.seat = state, seat
        self.evaluator = Evaluator(state.grid)
        self.chances = _noticed(novice.chances, chance)
        self.threats = _noticed(novice.threats, chance)
        self.plans = novice.plans

    def value(self, move: str) -> int:
        before, seat = self.state, self.seat
        after = rules.apply(before, seat, move)
        formation = rules.formation_scored(before, seat, move)
        value = _POINT if formation and formation.kind in self.chances else 0
        own = _scoring(after, seat, self.chances)
        value += _OWN_THREAT * min(own, 2 if self.plans else 1)
        if after.mover != seat:
            value -= _THEIR_THREAT * _scoring(after, 1 - seat, self.threats)
            if self.plans:
                value += self._outlook(after)
        # Otherwise it builds: a card belongs beside its own.
        beside = touching(before.grid.bit(parse(move).cell), before.grid.width) & before.down[seat]
        return value + bool(beside)

    def _outlook(self, after: State) -> int:
        evaluator, seat = self.evaluator, self.seat
        cells = evaluator.cell_sets(seat, after.down[seat], after.down[1 - seat], after.flipped)
        prospects, half = evaluator.prospects(*cells), evaluator.half
        farms = (prospects.farms & evaluator.low).bit_count() - (
            prospects.farms >> half
        ).bit_count()
        return _HALF_A_FARM * farms - _THEIR_FORK * bool(prospects.forks >> half)


def _noticed(attention: Attention, chance: Random) -> set[FormationKind]:
    return {kind for kind, often in attention.items() if chance.random() < often}


def _scoring(state: State, seat: int, kinds: set[FormationKind]) -> int:
    """On how many cells the seat could score one of these formations."""
    mine, theirs, width = state.down[seat], state.down[1 - seat], state.grid.width
    return sum(
        any(shape.kind in kinds for shape in shapes_completed(index, mine, theirs, width))
        for index in indexes(scoring_cells(state, seat))
    )
