"""The yardstick: one move deep, it maximises its side's progress less the others' mean."""

from random import Random

from parlour._core.seats import seat_of
from parlour._games.heartbeat11.board import Pawns, board_in
from parlour._games.heartbeat11.movement import board_after
from parlour._games.heartbeat11.notation import parse
from parlour._games.heartbeat11.types import SeatView


def choose(view: SeatView, chance: Random, nodes: int | None) -> str:
    if view["legal_moves"] == ["fold"]:
        return "fold"
    layout, board = board_in(view)
    seat = seat_of(view)
    side = layout.side(seat)
    sides = layout.players // len(side)

    def lead(move: str) -> int:
        after = board_after(layout, board, seat, parse(move))
        worth = [progress(layout.track, pawns) for pawns in after]
        # Its side less the other sides' mean, multiplied by their number to stay in whole numbers.
        return sum([worth[each] for each in side]) * sides - sum(worth)

    leads = {move: lead(move) for move in view["legal_moves"]}
    best = max(leads.values())
    return chance.choice([move for move, each in leads.items() if each == best])


def progress(track: int, pawns: Pawns) -> int:
    """On the track 15 plus the distance run, less a lap owed; at home 100 plus 5 a slot."""
    # On a track of more than 64 a home is worth as much more, or no pawn would want to go in.
    home = 100 + max(0, track - 64)
    return sum(15 + pawn if pawn < track else home + 5 * (pawn - track + 1) for pawn in pawns)
