"""Heartbeat11's puzzles: with the others folded, the most pawns home with one hand."""

from dataclasses import replace
from pathlib import Path

from parlour._core.puzzles import PuzzleRules
from parlour._core.state_game import state_of
from parlour._core.types import Event
from parlour._games.heartbeat11 import events, rules, view
from parlour._games.heartbeat11.game import Heartbeat11
from parlour._games.heartbeat11.state import State
from parlour._games.heartbeat11.types import ScreenView


def _still_screen(state: State, seat: int) -> ScreenView:
    """Nobody is to move, although nobody has won."""
    return {**view.for_screen(replace(state, mover=None), seat), "result": None}


def _last_move(game: Heartbeat11, seat: int, move: str) -> tuple[ScreenView, list[Event]]:
    """The rules deal again as soon as the hand is gone. This stops just before that."""
    before = state_of(game)
    after = rules.apply(before, seat, move)
    told = [
        each for each in events.of_move(before, seat, move, after).events if each["code"] != "deal"
    ]
    if after.round == before.round:
        return view.for_screen(after, seat), told
    hand, seen = before.hands[seat], before.seen.copy()
    seen[seat] += hand
    stopped = replace(before, board=after.board, hands=[()] * len(seen), seen=seen)
    if move == "fold":
        stopped.folded = {**before.folded, seat: hand}
    else:
        stopped.last_seat = seat
    return _still_screen(stopped, seat), told


RULES: PuzzleRules[Heartbeat11] = PuzzleRules(
    file=Path(__file__).with_name("puzzles.json"),
    task="The others have folded. Bring the most pawns home with this hand.",
    turn=lambda game: (state_of(game).mover, state_of(game).round),
    outcome=lambda game: (state_of(game).board, *state_of(game).hands),
    still_screen=lambda game, seat: _still_screen(state_of(game), seat),
    last_move=_last_move,
)
