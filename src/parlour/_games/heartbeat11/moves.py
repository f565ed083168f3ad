"""Lists the legal moves, without trying each one."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations, permutations

from parlour._core.cards import RANKS
from parlour._games.heartbeat11.board import FIELDS_A_SEAT, HOME, ON_START, Board, Layout, Pawns
from parlour._games.heartbeat11.cards import FORWARD
from parlour._games.heartbeat11.house_rules import PLAYER_COUNTS
from parlour._games.heartbeat11.movement import (
    blocker_behind,
    landing,
    moved,
    room_ahead,
    rooms_ahead,
)
from parlour._games.heartbeat11.notation import split_text
from parlour._games.heartbeat11.types import Place

#: The most steps that one pawn can take of a split 7.
LARGEST_SHARE = 6


def moves_for(layout: Layout, board: Board, seat: int, ranks: Iterable[str]) -> list[str]:
    """Every move with one of these ranks. A 7 whose two orders end alike may be listed once."""
    owner = layout.plays_for(board, seat) if layout.teams else seat
    pawns, places = board[owner], layout.places[owner]
    runners = rooms_ahead(layout, board, owner)
    moves: list[str] = []
    for rank in ranks:
        if steps := FORWARD.get(rank):
            for pawn, room in runners:
                if steps <= room:
                    moves.append(_ONE_PAWN[rank][places[pawn]])
            if rank != "A":
                continue
        if rank == "4":
            for pawn in pawns:
                if pawn < layout.track and blocker_behind(layout, board, owner, pawn) is None:
                    moves.append(_ONE_PAWN[rank][places[pawn]])
        elif rank == "7":
            moves += _sevens(layout, board, seat, owner, runners)
        elif rank == "J":
            moves += _switches(layout, board, owner)
        elif len(pawns) < layout.pawns and ON_START not in pawns:
            moves.append(rank + ":start")
    return moves


def second_halves(
    layout: Layout, board: Board, seat: int, pawn: int, steps: int
) -> tuple[Board, int, list[int]]:
    """After this first part of a 7: the board, whose pawns go on, and those that can."""
    owner = layout.plays_for(board, seat)
    target = landing(layout, board[owner], pawn, steps)
    halfway = moved(layout, board, owner, pawn, target)
    next_owner = layout.plays_for(halfway, seat)
    others = [
        other
        for other in halfway[next_owner]
        if (other != target or next_owner != owner)
        and room_ahead(layout, halfway, next_owner, other) >= 7 - steps
    ]
    return halfway, next_owner, others


def _sevens(
    layout: Layout, board: Board, seat: int, owner: int, runners: list[tuple[int, int]]
) -> list[str]:
    places, track = layout.places[owner], layout.track
    moves: list[str] = []
    if layout.seven_may_stay_whole:
        for pawn, room in runners:
            if room >= 7:
                moves.append(_ONE_PAWN["7"][places[pawn]])
    if layout.teams and owner == seat and _has_one_pawn_to_go(layout, board[seat]):
        return moves + _splits_of_last_pawn(layout, board, seat, runners)
    # Only around their own start and home can two pawns block or free each other.
    near_start: Pawns = ()
    for pawn in board[owner]:
        if pawn >= track - LARGEST_SHARE or -LARGEST_SHARE <= pawn <= ON_START:
            near_start += (pawn,)
    if len(near_start) > 1:
        moves += _splits_near_start(layout, owner, near_start)
    for (front, front_room), (rear, rear_room) in combinations(runners, 2):
        if front in near_start and rear in near_start:
            continue
        gap = (front - rear) % track
        if rear < 0 and front < track and min(gap, track - gap) <= LARGEST_SHARE:
            # If both end on one field, the order decides whether a debt survives.
            moves += _splits_tried(layout, board, owner, [(front, rear), (rear, front)])
        elif gap < track - LARGEST_SHARE:
            # The one that is ahead on the track goes first, so that it is not taken.
            moves += _split_texts(places[front], places[rear], front_room, rear_room)
        else:
            moves += _split_texts(places[rear], places[front], rear_room, front_room)
    return moves


def _has_one_pawn_to_go(layout: Layout, pawns: Pawns) -> bool:
    """Whether one pawn is on the track, and all the others are at home."""
    return len(pawns) == layout.pawns and pawns[0] < layout.track <= pawns[1]


@lru_cache(maxsize=1 << 15)
def _split_texts(first: Place, second: Place, room: int, second_room: int) -> tuple[str, ...]:
    shares = range(max(1, 7 - second_room), min(LARGEST_SHARE, room) + 1)
    return tuple([split_text(first, steps, second) for steps in shares])


@lru_cache(maxsize=1 << 13)
def _splits_near_start(layout: Layout, owner: int, pawns: Pawns) -> tuple[str, ...]:
    """No other colour can block these, so they are tried on an empty board."""
    board = tuple(pawns if seat == owner else () for seat in range(layout.players))
    return _splits_tried(layout, board, owner, permutations(pawns, 2))


def _splits_tried(
    layout: Layout, board: Board, owner: int, orders: Iterable[tuple[int, ...]]
) -> tuple[str, ...]:
    """Plays out each split between each pair of pawns, and keeps one for each resulting board."""
    places = layout.places[owner]
    by_result: dict[Board, str] = {}
    for pawn, other in orders:
        for steps in range(1, min(LARGEST_SHARE, room_ahead(layout, board, owner, pawn)) + 1):
            target = landing(layout, board[owner], pawn, steps)
            halfway = moved(layout, board, owner, pawn, target)
            taken = places[target] == places[other]
            if not taken and room_ahead(layout, halfway, owner, other) >= 7 - steps:
                end = landing(layout, halfway[owner], other, 7 - steps)
                result = moved(layout, halfway, owner, other, end)
                by_result[result] = split_text(places[pawn], steps, places[other])
    return tuple(by_result.values())


def _splits_of_last_pawn(
    layout: Layout, board: Board, seat: int, runners: list[tuple[int, int]]
) -> list[str]:
    """In teams, the first part may bring the last pawn in, and leave the rest to the partner's.

    Both orders are listed, since the adapters' recorded games may hold either.
    """
    places, moves = layout.places[seat], list[str]()
    if board[seat][0] < layout.track - LARGEST_SHARE:
        # It is too far from home for that, or to block a pawn there.
        for (first, room), (second, second_room) in permutations(runners, 2):
            moves += _split_texts(places[first], places[second], room, second_room)
        return moves
    for pawn, room in runners:
        for steps in range(1, min(LARGEST_SHARE, room) + 1):
            _, next_owner, others = second_halves(layout, board, seat, pawn, steps)
            then = layout.places[next_owner]
            moves += [split_text(places[pawn], steps, then[other]) for other in others]
    return moves


def _switches(layout: Layout, board: Board, owner: int) -> list[str]:
    track = layout.track
    moves: list[str] = []
    earlier: list[int] = []
    # Each pawn is paired with those of the seats before it, and the owner comes first. So where a
    # Jack needs an own pawn, it is enough to keep only the owner's in `earlier`.
    for seat in reversed(layout.clockwise_from[owner]):
        start, fields = layout.starts[seat], []
        # As `layout.may_switch`, without the cost of a call for each pawn.
        protected = None if seat == owner and layout.start_trade else ON_START
        for pawn in board[seat]:
            if pawn != protected and pawn < track:
                field = (start + pawn) % track
                fields.append(field)
                texts = _switch_texts(field)
                for other in earlier:
                    moves.append(texts[other])
        if seat == owner or not layout.jack_needs_own:
            earlier += fields
    return moves


# Looking a move's text up is quicker than writing it.
_FIELDS = range(FIELDS_A_SEAT * max(PLAYER_COUNTS))
_PLACES: list[Place] = [*_FIELDS, *HOME]
_ONE_PAWN = {rank: {place: f"{rank}:{place}" for place in _PLACES} for rank in RANKS}


@cache
def _switch_texts(field: int) -> list[str]:
    return [f"J:{min(field, other)}x{max(field, other)}" for other in _FIELDS]
