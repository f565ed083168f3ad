"""Strive's puzzles: the most points in one turn."""

from collections.abc import Hashable
from dataclasses import replace
from pathlib import Path

from parlour._core.puzzles import PuzzleRules
from parlour._core.state_game import state_of
from parlour._games.strive import view
from parlour._games.strive.game import Strive


def _outcome(game: Strive) -> Hashable:
    state = state_of(game)
    return state.grid.bounds, state.down, state.flipped, state.scores


RULES: PuzzleRules[Strive] = PuzzleRules(
    file=Path(__file__).with_name("puzzles.json"),
    task="Score the most points in one turn.",
    turn=lambda game: state_of(game).mover,
    outcome=_outcome,
    still_screen=lambda game, seat: view.for_screen(replace(state_of(game), mover=None), seat),
)
