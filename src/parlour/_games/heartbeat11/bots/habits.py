"""Plays one card at a time by rules of thumb, with the blind spots that learners have."""

from dataclasses import dataclass
from random import Random

from parlour._core.seats import seat_of
from parlour._games.heartbeat11.board import Board, Layout, board_in
from parlour._games.heartbeat11.bots.casual import progress
from parlour._games.heartbeat11.movement import board_after
from parlour._games.heartbeat11.notation import Move, parse
from parlour._games.heartbeat11.types import SeatView

#: What `progress` gives a pawn for being on the track.
PAWN_OUT = 15


@dataclass(frozen=True)
class Habits:
    """What a player cares about, in fields run. Only ties are left to chance."""

    #: What bringing out a second pawn, or a later one, is worth to it.
    another_pawn: float = PAWN_OUT
    #: What a field counts for when any pawn but its foremost runs it.
    other_pawns: float = 1.0
    #: What a field that a rival loses counts for.
    spite: float = 1.0
    #: What any take is worth on top of that.
    greed: float = 0.0
    #: Whether it sees that a 4 from the start ends at the door of its home.
    sees_shortcut: bool = True
    #: Whether it sees that too high a card sends a pawn past its home.
    sees_overshoot: bool = True
    #: Whether it works out where a Jack would put its pawn.
    sees_switches: bool = True
    #: Whether it tries the ways to share out a 7.
    sees_splits: bool = True
    #: Whether it moves pawns up inside its home, to make room.
    tidies_home: bool = True

    def choose(self, view: SeatView, chance: Random, nodes: int | None) -> str:
        layout, board = board_in(view)
        seat = seat_of(view)
        appeal = {
            text: self._appeal(layout, board, seat, parse(text)) for text in view["legal_moves"]
        }
        best = max(appeal.values())
        return chance.choice([text for text, each in appeal.items() if each == best])

    def _appeal(self, layout: Layout, board: Board, seat: int, move: Move) -> float:
        after = board_after(layout, board, seat, move)
        if layout.has_won(after, seat):
            return 1e9
        track, owner, side = layout.track, layout.plays_for(board, seat), layout.side(seat)
        rivals = [each for each in range(layout.players) if each not in side]
        gains = [
            progress(track, new) - progress(track, old)
            for old, new in zip(board, after, strict=True)
        ]
        mine = board[owner]
        runners = [pawn for pawn in mine if pawn < track]
        gone = [pawn for pawn in mine if pawn not in after[owner]]
        own: float = gains[owner]
        if len(after[owner]) < len(mine):
            pass
        elif move.kind == "start":
            own = self.another_pawn if runners else own
        elif move.kind == "switch" and not self.sees_switches:
            return -2 if own >= 0 else -2 + own / 100
        elif move.kind == "split" and not self.sees_splits:
            return -1 + min(own, 7) / 100
        elif move.kind == "back" and not self.sees_shortcut:
            own = -4
        elif move.kind in ("forward", "split") and own < 0 and not self.sees_overshoot:
            own += track
        elif gone and gone[0] >= track and not self.tidies_home:
            own = 0
        elif runners and runners[-1] not in gone and own > 0:
            own *= self.other_pawns
        takes = sum(len(board[each]) - len(after[each]) for each in rivals)
        lost = -sum(gains[each] for each in rivals) * len(side) / len(rivals)
        partner = sum(gains[each] for each in side if each != owner)
        return own + partner + self.spite * lost + self.greed * takes
