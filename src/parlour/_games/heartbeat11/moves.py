"""Lists the legal moves, without trying each one."""

from collections.abc import Iterable, Iterator
from functools import cache

from parlour._games.heartbeat11.board import Board, Layout, Place
from parlour._games.heartbeat11.cards import FORWARD, RANKS
from parlour._games.heartbeat11.rules import blocker_behind, landing, moved, room_ahead

#: The largest share of a split 7.
_SHARE = 6


def moves_for(layout: Layout, board: Board, seat: int, ranks: Iterable[str]) -> list[str]:
    """Every move with one of these ranks. Of two orders of a 7 with one result, it lists one."""
    owner = layout.plays_for(board, seat) if layout.teams else seat
    pawns, places = board[owner], layout.places[owner]
    runners = [(pawn, room_ahead(layout, board, owner, pawn)) for pawn in pawns]
    moves: list[str] = []
    for rank in ranks:
        if steps := FORWARD.get(rank):
            for pawn, room in runners:
                if steps <= room:
                    moves.append(_ONE_PAWN[rank][places[pawn]])
            if steps > 1:
                continue
        if rank == "4":
            for pawn in pawns:
                if pawn < layout.track and blocker_behind(layout, board, owner, pawn) is None:
                    moves.append(_ONE_PAWN[rank][places[pawn]])
        elif rank == "7":
            moves += _sevens(layout, board, seat, owner, runners)
        elif rank == "J":
            moves += _switches(layout, board, owner)
        elif len(pawns) < layout.pawns and 0 not in pawns:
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


def split_text(first: Place, steps: int, second: Place) -> str:
    return f"7:{first}+{steps},{second}+{7 - steps}"


def _sevens(
    layout: Layout, board: Board, seat: int, owner: int, runners: list[tuple[int, int]]
) -> list[str]:
    places, track = layout.places[owner], layout.track
    moves: list[str] = []
    if layout.seven_may_stay_whole:
        moves += [_ONE_PAWN["7"][places[pawn]] for pawn, room in runners if room >= 7]
    if layout.teams and owner == seat and layout.at_home(board[seat]) == layout.pawns - 1:
        # The first part may bring the last pawn in, and leave the rest to the partner's.
        return moves + list(_every_split(layout, board, seat, runners))
    for index, (pawn, room) in enumerate(runners):
        for other, other_room in runners[index + 1 :]:
            if not room and not other_room:
                continue
            if _may_meet(track, pawn, other):
                moves += _close_splits(layout, board, owner, (pawn, room), (other, other_room))
            else:
                for steps in range(max(1, 7 - other_room), min(_SHARE, room) + 1):
                    moves.append(split_text(places[pawn], steps, places[other]))
    return moves


def _may_meet(track: int, pawn: int, other: int) -> bool:
    """Whether one's part of a 7 can take, block or free the other, which is further along."""
    if other < track and not _SHARE < (other - pawn) % track < track - _SHARE:
        return True
    return other >= track - _SHARE and (pawn >= track - _SHARE or -_SHARE <= pawn <= 0)


def _close_splits(
    layout: Layout, board: Board, owner: int, one: tuple[int, int], two: tuple[int, int]
) -> Iterable[str]:
    """Both orders of each split between two pawns, but once for each result."""
    places = layout.places[owner]
    by_result: dict[Board, str] = {}
    for (pawn, room), (other, _) in ((one, two), (two, one)):
        for steps in range(1, min(_SHARE, room) + 1):
            target = landing(layout, board[owner], pawn, steps)
            halfway = moved(layout, board, owner, pawn, target)
            taken = places[target] == places[other]
            if not taken and room_ahead(layout, halfway, owner, other) >= 7 - steps:
                end = landing(layout, halfway[owner], other, 7 - steps)
                result = moved(layout, halfway, owner, other, end)
                by_result[result] = split_text(places[pawn], steps, places[other])
    return by_result.values()


def _every_split(
    layout: Layout, board: Board, seat: int, runners: list[tuple[int, int]]
) -> Iterator[str]:
    for pawn, room in runners:
        for steps in range(1, min(_SHARE, room) + 1):
            _, next_owner, others = second_halves(layout, board, seat, pawn, steps)
            for other in others:
                yield split_text(layout.places[seat][pawn], steps, layout.places[next_owner][other])


def _switches(layout: Layout, board: Board, owner: int) -> list[str]:
    track = layout.track
    loose = [
        ((start + pawn) % track, seat)
        for seat, start in enumerate(layout.starts)
        for pawn in board[seat]
        if pawn and pawn < track
    ]
    loose.sort()
    anyone = not layout.jack_needs_own
    return [
        _switch_texts(field)[other_field]
        for index, (field, seat) in enumerate(loose)
        for other_field, other in loose[index + 1 :]
        if seat != other and (anyone or owner in (seat, other))
    ]


# Looking a move's text up is quicker than writing it.
_FIELDS = range(96)
_PLACES: list[Place] = [*_FIELDS, "h1", "h2", "h3", "h4"]
_ONE_PAWN = {rank: {place: f"{rank}:{place}" for place in _PLACES} for rank in RANKS}


@cache
def _switch_texts(field: int) -> list[str]:
    return [f"J:{field}x{other}" for other in _FIELDS]
