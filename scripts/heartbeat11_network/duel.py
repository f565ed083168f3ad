"""The moves of a Heartbeat11 duel once more, compiled, since training plays 400,000 games.

A board is two rows of four pawns, each its progress or `WAITING`, sorted. `check` holds these
rules against the real ones.
"""

from random import Random
from typing import NamedTuple, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from parlour._core.cards import RANKS
from parlour._core.chance import hex_seed
from parlour._core.state_game import state_of
from parlour._core.types import HouseRules
from parlour._games.heartbeat11.board import Board, layout_for
from parlour._games.heartbeat11.bots.network import rule_bits
from parlour._games.heartbeat11.bots.network_inputs import HALF, JACK, STEPS, TRACK
from parlour._games.heartbeat11.definition import DEFINITION
from parlour._games.heartbeat11.movement import board_after
from parlour._games.heartbeat11.moves import moves_for
from parlour._games.heartbeat11.notation import parse

Ints = NDArray[np.int64]
Function = TypeVar("Function")

WAITING = -99
#: More than any hand has.
MOST_MOVES = 160
ACE, SEVEN, KING = (RANKS.index(rank) for rank in ("A", "7", "K"))


def compiled(function: Function) -> Function:
    """For one that makes no arrays, so that numba need not count references, which is slow."""
    return cast(Function, njit(function, fastmath=True, error_model="numpy", _nrt=False))


def compiled_with_arrays(function: Function) -> Function:
    return cast(Function, njit(function))


class Rules(NamedTuple):
    pawns: int
    may_lap: bool
    owes_laps: bool
    seven_may_stay_whole: bool
    start_trade: bool
    suit_each: bool
    bits: int


def rules_of(house_rules: HouseRules) -> Rules:
    layout = layout_for(2, house_rules)
    return Rules._make([*(getattr(layout, name) for name in Rules._fields[:-1]), rule_bits(layout)])


@compiled
def waiting(board: Ints, seat: int) -> int:
    first = 0
    while first < 4 and board[seat, first] == WAITING:
        first += 1
    return first


@compiled
def has_won(rules: Rules, board: Ints, seat: int) -> bool:
    return bool(board[seat, 4 - rules.pawns] >= TRACK)


@compiled
def copy(board: Ints, into: Ints) -> None:
    for seat in range(2):
        for at in range(4):
            into[seat, at] = board[seat, at]


@compiled
def _is_on_start(board: Ints, seat: int) -> bool:
    return bool(board[seat, 0] * board[seat, 1] * board[seat, 2] * board[seat, 3] == 0)


@compiled
def _put(board: Ints, seat: int, at: int, target: int) -> None:
    for owner in range(2 if target < TRACK else 0):
        for other in range(4):
            pawn = board[owner, other]
            if WAITING < pawn < TRACK and (pawn - target + HALF * (owner - seat)) % TRACK == 0:
                board[owner, other] = WAITING
    board[seat, at] = target


@compiled
def _run(rules: Rules, board: Ints, seat: int, at: int, steps: int) -> bool:
    """Moves the pawn, if that is legal. Only a 4 has steps below 0."""
    pawn = board[seat, at]
    target = pawn + steps
    if pawn == WAITING:
        return False
    if steps < 0:
        starts_on, beyond = divmod(pawn - 1, HALF)
        if pawn >= TRACK or (beyond < 4 and _is_on_start(board, (seat + starts_on) % 2)):
            return False
        if pawn == 0 or (0 < pawn < 4 and not rules.owes_laps) or target <= -TRACK:
            target += TRACK
    elif target >= TRACK:
        fits = target < TRACK + 4
        for other in range(4):
            if max(pawn, TRACK - 1) < board[seat, other] <= target:
                fits = False
        if not fits:
            if pawn >= TRACK or not rules.may_lap or _is_on_start(board, seat):
                return False
            target -= TRACK
    elif target // HALF != pawn // HALF and _is_on_start(board, (seat + target // HALF) % 2):
        return False
    _put(board, seat, at, target)
    return True


@compiled
def _keep(boards: Ints, first: int, count: int) -> int:
    """Sorts the board after the last one, and counts it unless this card has led to it before."""
    for seat in range(2):
        for at in range(1, 4):
            while at and boards[count, seat, at - 1] > boards[count, seat, at]:
                pawn = boards[count, seat, at]
                boards[count, seat, at] = boards[count, seat, at - 1]
                boards[count, seat, at - 1] = pawn
                at -= 1
    for earlier in range(first, count):
        same = 0
        while (
            same < 8 and boards[earlier, same // 4, same % 4] == boards[count, same // 4, same % 4]
        ):
            same += 1
        if same == 8:
            return count
    return count + 1


@compiled
def _add_splits(rules: Rules, board: Ints, seat: int, boards: Ints, first: int, count: int) -> int:
    for one in range(4):
        for other in range(4):
            if one == other or WAITING in (board[seat, one], board[seat, other]):
                continue
            for steps in range(1, 7):
                after = boards[count]
                copy(board, after)
                if not _run(rules, after, seat, one, steps):
                    break
                if _run(rules, after, seat, other, 7 - steps):
                    count = _keep(boards, first, count)
    return count


@compiled
def _add_switches(rules: Rules, board: Ints, seat: int, boards: Ints, count: int) -> int:
    first = count
    for one in range(4):
        for other in range(4):
            own, theirs = board[seat, one], board[1 - seat, other]
            on_track = WAITING < own < TRACK and WAITING < theirs < TRACK
            if on_track and theirs and (own or rules.start_trade):
                copy(board, boards[count])
                boards[count, seat, one] = (theirs + HALF) % TRACK
                boards[count, 1 - seat, other] = (own + HALF) % TRACK
                count = _keep(boards, first, count)
    return count


@compiled
def add_moves(rules: Rules, board: Ints, seat: int, rank: int, boards: Ints, count: int) -> int:
    """Writes the boards that this rank can lead to from `count` on, and gives the next count."""
    first = count
    if rank == JACK:
        return _add_switches(rules, board, seat, boards, count)
    if rank == SEVEN:
        count = _add_splits(rules, board, seat, boards, first, count)
    if rank != KING and (rank != SEVEN or rules.seven_may_stay_whole):
        for at in range(4):
            after = boards[count]
            copy(board, after)
            if _run(rules, after, seat, at, STEPS[rank]):
                count = _keep(boards, first, count)
    waits = board[seat, 4 - rules.pawns] == WAITING
    if rank in (ACE, KING) and waits and not _is_on_start(board, seat):
        copy(board, boards[count])
        _put(boards[count], seat, 0, 0)
        count = _keep(boards, first, count)
    return count


def check(house_rules: HouseRules, seed: int) -> None:
    """Through one random game, every rank must lead to the same boards as in the real rules."""

    def rows(board: Board) -> tuple[int, ...]:
        return tuple(pawn for pawns in board for pawn in (WAITING,) * (4 - len(pawns)) + pawns)

    game, chance = DEFINITION.new_game(2, hex_seed(seed), house_rules), Random(seed)
    rules, boards = rules_of(house_rules), np.zeros((MOST_MOVES, 2, 4), np.int64)
    for _ in range(300):
        if game.is_over():
            break
        [seat], layout, board = game.to_move(), state_of(game).layout, state_of(game).board
        for index, rank in enumerate(RANKS):
            moves = moves_for(layout, board, seat, [rank])
            real = {rows(board_after(layout, board, seat, parse(move))) for move in moves}
            count = add_moves(rules, np.reshape(rows(board), (2, 4)), seat, index, boards, 0)
            if real != {tuple(each.flat) for each in boards[:count]}:
                raise AssertionError(f"Seat {seat}'s {rank} differs on {board}, {house_rules}")
        game.play(seat, chance.choice(game.legal_moves(seat)))
