"""Why a card has no move, and why a pawn cannot be chosen: what a screen answers to a vain tap."""

from collections.abc import Callable, Collection

from parlour._core.refusals import IllegalMove
from parlour._games.heartbeat11 import movement
from parlour._games.heartbeat11.board import Board, Layout, Pawns
from parlour._games.heartbeat11.cards import FORWARD, STARTERS
from parlour._games.heartbeat11.types import Obstacles, Place, Unplayable


def of_card(layout: Layout, board: Board, owner: int, rank: str) -> Unplayable:
    """Why this rank has no move at all."""
    if code := _general_cause(layout, board[owner], rank):
        return _cause(code)
    # Every pawn is blocked, so give the reason for the last one, which is on the track if any is.
    return _of_pawn(layout, board, owner, board[owner][0], rank)


def of_other_colours(layout: Layout, seat: int, owner: int) -> Obstacles:
    """For every card but a Jack."""
    causes = {
        str(other): _cause("not_your_pawn", seat=other)
        for other in range(layout.players)
        if other not in layout.side(seat)
    }
    if owner != seat:
        causes[str(seat)] = _cause("all_home", seat=owner)
    elif layout.teams:
        causes |= {
            str(mate): _cause("partner_not_yet") for mate in layout.side(seat) if mate != seat
        }
    return causes


def of_own_pawns(
    layout: Layout, board: Board, owner: int, rank: str, movable: Collection[Place | None]
) -> Obstacles:
    """For any card but a Jack. `movable` holds the places from which it has a move."""
    places = layout.places[owner]
    causes = {
        f"{owner}-{places[pawn]}": _of_pawn(layout, board, owner, pawn, rank)
        for pawn in board[owner]
        if places[pawn] not in movable
    }
    if None not in movable:
        causes[f"{owner}-raft"] = (
            _refusal(lambda: movement.start(layout, board, owner))
            if rank in STARTERS
            else _cause("cannot_start")
        )
    return causes


def of_second_half(
    layout: Layout, halfway: Board, owner: int, steps: int, stuck: Collection[int]
) -> Obstacles:
    """Why these pawns cannot take the steps that are left of a 7."""
    return {
        f"{owner}-{layout.places[owner][pawn]}": _of_steps(layout, halfway, owner, pawn, steps)
        for pawn in stuck
    }


def of_handover(seat: int, partner: int) -> Obstacles:
    """What changes when the first part of a 7 brings the seat's last pawn home."""
    return {str(seat): _cause("all_home", seat=partner), f"{partner}-raft": _cause("cannot_start")}


def of_jack(layout: Layout, board: Board, owner: int) -> dict[str, Obstacles]:
    """Under "J", the pawns that stay put; under "J SEAT", those that do not pair with its own."""
    fixed: Obstacles = {}
    for seat, places in enumerate(layout.places):
        fixed[f"{seat}-raft"] = _cause("jack_waiting")
        for pawn in board[seat]:
            if pawn >= layout.track:
                fixed[f"{seat}-{places[pawn]}"] = _cause("jack_home")
            elif not layout.may_switch(owner, seat, pawn):
                fixed[f"{seat}-{places[pawn]}"] = _cause("jack_protected", seat=seat)
    found = {"J": fixed}
    for seat in range(layout.players):
        needs_own = layout.jack_needs_own and seat != owner
        others = [other for other in range(layout.players) if needs_own and other != owner]
        found[f"J {seat}"] = {str(other): _cause("jack_needs_own") for other in others}
        found[f"J {seat}"][str(seat)] = _cause("jack_same_colour")
    return found


def _general_cause(layout: Layout, pawns: Pawns, rank: str) -> str | None:
    """Why a rank has no move, where that is not about one pawn."""
    if rank == "J":
        return "jack_no_own_pair" if layout.jack_needs_own else "jack_no_pair"
    if rank == "K":
        return "none_waiting" if len(pawns) == layout.pawns else "start_taken"
    if not pawns:
        return "no_pawn_in_play"
    if rank == "7" and not layout.seven_may_stay_whole:
        return "seven_one_pawn" if len(pawns) == 1 else "seven_no_split"
    if pawns[0] >= layout.track and len(pawns) < layout.pawns and rank != "4":
        return "no_pawn_on_track"
    return None


def _of_pawn(layout: Layout, board: Board, owner: int, pawn: int, rank: str) -> Unplayable:
    if rank == "K":
        return _cause("king_only_starts")
    if rank == "4":
        return _refusal(lambda: movement.back(layout, board, owner, pawn))
    if rank != "7":
        return _of_steps(layout, board, owner, pawn, FORWARD[rank])
    if not movement.room_ahead(layout, board, owner, pawn):
        return _of_steps(layout, board, owner, pawn, 1)
    if layout.seven_may_stay_whole:
        return _of_steps(layout, board, owner, pawn, 7)
    return _cause("seven_one_pawn" if len(board[owner]) == 1 else "seven_no_rest")


def _of_steps(layout: Layout, board: Board, owner: int, pawn: int, steps: int) -> Unplayable:
    return _refusal(lambda: movement.forward(layout, board, owner, pawn, steps))


def _refusal(attempt: Callable[[], Board]) -> Unplayable:
    try:
        attempt()
    except IllegalMove as cause:
        return _cause(cause.code, **cause.params)
    raise AssertionError("A legal move was not listed.")


def _cause(code: str, **params: object) -> Unplayable:
    return {"code": code, "params": params}
