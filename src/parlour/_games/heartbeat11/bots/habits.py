"""Plays one card at a time by rules of thumb, with the blind spots that learners have."""

from dataclasses import dataclass
from math import inf
from random import Random

from parlour._core.seats import seat_of
from parlour._games.heartbeat11.board import ON_START, Board, Layout, Pawns, board_in
from parlour._games.heartbeat11.bots.casual import progress
from parlour._games.heartbeat11.movement import board_after
from parlour._games.heartbeat11.notation import Move, parse
from parlour._games.heartbeat11.types import SeatView

#: The appeal of a move that it makes only for want of a better: below any step forward.
RELUCTANT = -2


@dataclass(frozen=True)
class Habits:
    """What a player cares about, in fields run. Only ties are left to chance."""

    #: What bringing out a pawn is worth to it while another is on the track.
    another_pawn: float = 15
    #: What a field counts for when any pawn but its foremost runs it.
    other_pawns: float = 1.0
    #: What a field that a rival loses counts for.
    spite: float = 1.0
    #: What any take is worth on top of that. Below 0, it would rather spare a pawn.
    greed: float = 0.0
    #: Whether it sees what a 4 can do from its start, or a Jack under `start_trade`.
    sees_shortcut: bool = True
    #: The most that running past its home seems worth, or `None` if it sees the lap ahead.
    overshoot: float | None = None
    #: The most that a run seems worth, even one that ends at home.
    best_run: float = inf
    #: Whether it looks for the best switch with a Jack.
    sees_switches: bool = True
    #: What a step inside its home counts for, which makes room for the next pawn.
    tidiness: float = 1.0
    #: When it shares out a 7, it thinks of the pawns in so many slots, from the door of its home.
    slots_in_mind: int = 4

    def choose(self, view: SeatView, chance: Random, nodes: int | None) -> str:
        if view["legal_moves"] == ["fold"]:
            return "fold"
        (layout, board), seat = board_in(view), seat_of(view)
        appeal = {
            text: self._appeal(layout, board, seat, parse(text)) for text in view["legal_moves"]
        }
        best = max(appeal.values())
        return chance.choice([text for text, each in appeal.items() if each == best])

    def _appeal(self, layout: Layout, board: Board, seat: int, move: Move) -> float:
        after = board_after(layout, board, seat, move)
        if layout.has_won(after, seat):
            return inf
        track, owner, side = layout.track, layout.plays_for(board, seat), layout.side(seat)
        rivals = [each for each in range(layout.players) if each not in side]
        gains = [
            progress(track, new) - progress(track, old)
            for old, new in zip(board, after, strict=True)
        ]
        if move.kind == "switch" and not self.sees_switches:
            # It leaves a Jack until last, and then hops to the nearest pawn ahead.
            hop = sum(gains[each] for each in side)
            return RELUCTANT - (hop if hop > 0 else track - hop) / (3 * track)
        own = self._own_gain(track, board[owner], after[owner], move)
        partner = sum(gains[each] for each in side if each != owner)
        takes = sum(len(board[each]) - len(after[each]) for each in rivals)
        lost = -sum(gains[each] for each in rivals) * len(side) / len(rivals)
        return own + partner + self.spite * lost + self.greed * takes

    def _own_gain(self, track: int, before: Pawns, after: Pawns, move: Move) -> float:
        """What it believes that the move does for its own pawns."""
        gain: float = progress(track, after) - progress(track, before)
        runners = [pawn for pawn in before if pawn < track]
        moved = [pawn for pawn in before if pawn not in after]
        if len(after) < len(before):
            return gain  # Nobody overlooks that a move takes their own pawn.
        if move.kind == "start":
            return self.another_pawn if runners else gain
        if not moved:
            return gain  # Such as a Jack that switches two others' pawns.
        if move.kind == "back" and not self.sees_shortcut:
            return -4
        if move.kind == "switch" and ON_START in moved and not self.sees_shortcut:
            return min(gain, RELUCTANT)
        if move.kind == "forward" and gain < 0 and self.overshoot is not None:
            return min(move.steps, self.overshoot)
        if moved[0] >= track:
            return gain * self.tidiness
        stays_out = len(runners) == sum(pawn < track for pawn in after)
        if stays_out and moved[-1] >= track + self.slots_in_mind:
            return min(gain, 0)
        if runners[-1] not in moved and gain > 0:
            gain *= self.other_pawns
        return min(gain, self.best_run) if move.kind == "forward" else gain
