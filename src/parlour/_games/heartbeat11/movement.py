"""What a move does to the board, or why it may not be played."""

from parlour._core.refusals import IllegalMove
from parlour._games.heartbeat11.board import HOME, ON_START, Board, Layout, Pawns
from parlour._games.heartbeat11.notation import Move
from parlour._games.heartbeat11.refusals import illegal_move
from parlour._games.heartbeat11.types import Place

#: The room ahead of a pawn that nothing blocks: more than any card counts.
UNBLOCKED = 13


def board_after(layout: Layout, board: Board, seat: int, move: Move) -> Board:
    """The board after any move but a fold. Raises `IllegalMove`."""
    kind = move.kind
    owner = layout.plays_for(board, seat) if layout.teams else seat
    if kind == "forward":
        if move.steps == 7 and not layout.seven_may_stay_whole:
            raise illegal_move("seven_needs_two")
        return forward(layout, board, owner, own_pawn(layout, board, owner, move.place), move.steps)
    if kind == "start":
        return start(layout, board, owner)
    if kind == "back":
        return back(layout, board, owner, own_pawn(layout, board, owner, move.place))
    if kind == "split":
        return split(layout, board, seat, move.place, move.steps, move.other)
    return switch(layout, board, owner, int(move.place), int(move.other))


def start(layout: Layout, board: Board, owner: int) -> Board:
    if len(board[owner]) == layout.pawns:
        raise illegal_move("none_waiting")
    if ON_START in board[owner]:
        raise illegal_move("start_taken")
    return moved(layout, board, owner, None, ON_START)


def forward(layout: Layout, board: Board, owner: int, pawn: int, steps: int) -> Board:
    if steps > room_ahead(layout, board, owner, pawn):
        raise _why_not_forward(layout, board, owner, pawn, steps)
    target = pawn + steps
    if target >= layout.track:
        target = landing(layout, board[owner], pawn, steps)
    return moved(layout, board, owner, pawn, target)


def back(layout: Layout, board: Board, owner: int, pawn: int) -> Board:
    if pawn >= layout.track:
        raise illegal_move("home_forward_only")
    if (blocker := blocker_behind(layout, board, owner, pawn)) is not None:
        raise illegal_move("blocked", seat=blocker, field=layout.starts[blocker])
    return moved(layout, board, owner, pawn, landing_behind(layout, pawn))


def split(
    layout: Layout, board: Board, seat: int, first: Place, steps: int, second: Place
) -> Board:
    """The two parts of a 7 run in the order written, and each must be legal when it runs."""
    owner = layout.plays_for(board, seat)
    pawn = own_pawn(layout, board, owner, first)
    halfway = forward(layout, board, owner, pawn, steps)
    next_owner = layout.plays_for(halfway, seat)
    if next_owner == owner:
        if second == first:
            raise illegal_move("seven_needs_two")
        if second == layout.places[owner][landing(layout, board[owner], pawn, steps)]:
            took_own = len(halfway[owner]) < len(board[owner])
            raise illegal_move("seven_takes_second" if took_own else "seven_needs_two")
    other = own_pawn(layout, halfway, next_owner, second)
    return forward(layout, halfway, next_owner, other, 7 - steps)


def switch(layout: Layout, board: Board, owner: int, one: int, other: int) -> Board:
    seat_a, pawn_a = _switchable(layout, board, owner, one)
    seat_b, pawn_b = _switchable(layout, board, owner, other)
    if seat_a == seat_b:
        raise illegal_move("jack_same_colour")
    if layout.jack_needs_own and owner not in (seat_a, seat_b):
        raise illegal_move("jack_needs_own")
    after = list(board)
    # Progress is counted afresh from the new field, which ends any debt.
    after[seat_a] = replaced(board[seat_a], pawn_a, layout.progress_at[seat_a][other])
    after[seat_b] = replaced(board[seat_b], pawn_b, layout.progress_at[seat_b][one])
    return tuple(after)


def rooms_ahead(layout: Layout, board: Board, owner: int) -> list[tuple[int, int]]:
    """Each pawn, the foremost first, with the most steps that it can run. Fewer are legal too.

    Pawns that are shut in at home are left out.
    """
    track, next_start = layout.track, layout.next_start[owner]
    home_barrier = layout.past_home
    rooms = []
    for pawn in board[owner][::-1]:
        if pawn >= track:
            if home_barrier > pawn + 1:
                rooms.append((pawn, home_barrier - pawn - 1))
            home_barrier = pawn
            continue
        # No card reaches two start fields, so only the next one can bar the way.
        seat, barrier = next_start[pawn]
        if ON_START not in board[seat] and (barrier != track or layout.may_lap):
            rooms.append((pawn, UNBLOCKED))
        else:
            # Home branches off before the pawn's own start, so it may still run into home.
            rooms.append((pawn, (home_barrier if barrier == track else barrier) - pawn - 1))
    return rooms


def room_ahead(layout: Layout, board: Board, owner: int, pawn: int) -> int:
    """As `rooms_ahead`, for one pawn."""
    track = layout.track
    if pawn < track:
        seat, barrier = layout.next_start[owner][pawn]
        if ON_START not in board[seat] and (barrier != track or layout.may_lap):
            return UNBLOCKED
        if barrier != track:
            return barrier - pawn - 1
    for other in board[owner]:
        if other > pawn and other >= track:
            return other - pawn - 1
    return layout.past_home - pawn - 1


def landing(layout: Layout, pawns: Pawns, pawn: int, steps: int) -> int:
    """Its new progress: at home if the count fits and it jumps nobody there, else on a new lap."""
    target, track = pawn + steps, layout.track
    if pawn < track <= target and target >= _home_barrier(track, pawns):
        return target - track
    return target


def blocker_behind(layout: Layout, board: Board, owner: int, pawn: int) -> int | None:
    """The seat whose protected pawn keeps this one from going 4 back."""
    starts_on, beyond = divmod(pawn - 1, layout.spacing)
    seat = (owner + starts_on) % layout.players
    return seat if beyond < 4 and ON_START in board[seat] else None


def landing_behind(layout: Layout, pawn: int) -> int:
    """Its progress after a 4. Passing its start owes one lap at most, unless it is a shortcut."""
    takes_shortcut = pawn == ON_START or (not layout.owes_laps and ON_START < pawn < 4)
    if takes_shortcut or pawn - 4 <= -layout.track:
        return pawn - 4 + layout.track
    return pawn - 4


def moved(layout: Layout, board: Board, owner: int, pawn: int | None, target: int) -> Board:
    """Put the pawn (`None`: a waiting one) there. Whoever stood there goes back to wait."""
    after = [*board]
    if target < layout.track:
        for seat, standing in layout.ways_to_stand_on[layout.places[owner][target]]:
            if standing in board[seat]:
                after[seat] = without(board[seat], standing)
                break
    # As `replaced`, written out because it runs for nearly every move, and in the expert's search.
    pawns = [*after[owner], target]
    if pawn is not None:
        pawns.remove(pawn)
    pawns.sort()
    after[owner] = tuple(pawns)
    return tuple(after)


def replaced(pawns: Pawns, pawn: int | None, target: int) -> Pawns:
    changed = [*pawns, target]
    if pawn is not None:
        changed.remove(pawn)
    changed.sort()
    return tuple(changed)


def without(pawns: Pawns, pawn: int) -> Pawns:
    at = pawns.index(pawn)
    return pawns[:at] + pawns[at + 1 :]


def own_pawn(layout: Layout, board: Board, owner: int, place: Place) -> int:
    """The progress of the owner's pawn on that place."""
    pawn = layout.progress_at[owner].get(place)
    if pawn is not None:
        if pawn in board[owner]:
            return pawn
        if pawn < layout.track and pawn - layout.track in board[owner]:
            return pawn - layout.track
    if isinstance(place, str):
        raise illegal_move("empty_slot", seat=owner, slot=HOME.index(place) + 1)
    seat, _ = any_pawn(layout, board, place)
    partner_is_home = layout.teams and layout.plays_for(board, layout.partner(owner)) == owner
    if not partner_is_home and seat in layout.side(owner):
        raise illegal_move("partner_not_yet")
    raise illegal_move("not_your_pawn", seat=seat, field=place)


def any_pawn(layout: Layout, board: Board, field: int) -> tuple[int, int]:
    if field >= layout.track:
        raise illegal_move("no_such_field", field=field, last=layout.track - 1)
    if found := layout.pawn_on(board, field):
        return found
    raise illegal_move("empty_field", field=field)


def _switchable(layout: Layout, board: Board, owner: int, field: int) -> tuple[int, int]:
    seat, pawn = any_pawn(layout, board, field)
    if not layout.may_switch(owner, seat, pawn):
        raise illegal_move("jack_protected", seat=seat, field=field)
    return seat, pawn


def _home_barrier(track: int, pawns: Pawns) -> int:
    """The progress of the first pawn at home, or else the one just past h4."""
    for pawn in pawns:
        if pawn >= track:
            return pawn
    return track + len(HOME)


def _why_not_forward(
    layout: Layout, board: Board, owner: int, pawn: int, steps: int
) -> IllegalMove:
    if pawn < layout.track:
        blocker, barrier = layout.next_start[owner][pawn]
        if barrier == layout.track and not layout.may_lap:
            return illegal_move("home_no_passing")
        return illegal_move("blocked", seat=blocker, field=layout.starts[blocker])
    if pawn + steps >= layout.past_home:
        return illegal_move("home_too_far")
    return illegal_move("home_no_jumping")
