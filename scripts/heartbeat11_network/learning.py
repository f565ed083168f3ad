"""Self-play and TD(lambda), compiled: the network learns the chance to win after each own move."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from heartbeat11_network.duel import (
    MOST_MOVES,
    WAITING,
    Ints,
    Rules,
    add_moves,
    compiled,
    compiled_with_arrays,
    copy,
    has_won,
    waiting,
)
from parlour._games.heartbeat11.bots import network_inputs
from parlour._games.heartbeat11.bots.network import FIRST, SECOND
from parlour._games.heartbeat11.cards import HAND_SIZES

Floats = NDArray[np.float32]
#: Here they are given arrays for their sequences.
Inputs = Callable[..., Iterator[int]]

#: The lambda of TD(lambda), and the share of moves that are made at random, to explore.
TRACE, EXPLORE = 0.6, 0.01
#: A game that lasts longer is cut off, as those of an untrained network can.
MOST_TURNS = 1000
MOST_INPUTS = 200

of_pawns: Inputs = compiled(network_inputs.of_pawns)
of_hand: Inputs = compiled(network_inputs.of_hand)
of_meetings: Inputs = compiled(network_inputs.of_meetings)
of_round: Inputs = compiled(network_inputs.of_round)
of_unseen: Inputs = compiled(network_inputs.of_unseen)
grade = compiled(network_inputs.grade)


class Weights(NamedTuple):
    """Some inputs are always on, so only the second layer has a bias: its last row."""

    first: Floats
    second: Floats
    last: Floats


class Table(NamedTuple):
    board: Ints
    #: By seat and rank: the cards in its hand, and those that it has not seen.
    hands: Ints
    unseen: Ints
    #: By seat, a bit for each rank that it has played in this round.
    played: Ints


class Work(NamedTuple):
    """Room for figures, made once since making arrays is slow."""

    boards: Ints
    ranks: Ints
    hand: Ints
    grades: Ints
    inputs: Ints
    shared: Floats
    first: Floats
    second: Floats


def untrained(seed: int) -> Weights:
    chance = np.random.default_rng(seed)
    shapes = {(network_inputs.INPUTS, FIRST): 0.03, (FIRST + 1, SECOND): 0.12, (SECOND,): 0.2}
    return Weights(*(chance.normal(0, size, at).astype(np.float32) for at, size in shapes.items()))


@compiled_with_arrays
def new_work() -> Work:
    return Work(
        np.zeros((MOST_MOVES, 2, 4), np.int64),
        np.zeros(MOST_MOVES, np.int64),
        np.zeros(5, np.int64),
        np.zeros(13, np.int64),
        np.zeros(MOST_INPUTS, np.int64),
        np.zeros(FIRST, np.float32),
        np.zeros(FIRST, np.float32),
        np.zeros(SECOND, np.float32),
    )


@compiled
def _add_rows(rows: Floats, inputs: Ints, begin: int, end: int, sums: Floats) -> None:
    for at in range(begin, end):
        row = inputs[at]
        for unit in range(FIRST):
            sums[unit] += rows[row, unit]


@compiled
def _chance(weights: Weights, first: Floats, second: Floats) -> float:
    """From the first layer's sums. Leaves both layers' outputs in their arrays."""
    links, last = weights.second, weights.last
    for unit in range(FIRST):
        first[unit] = max(first[unit], np.float32(0))
    for other in range(SECOND):
        second[other] = links[FIRST, other]
    for unit in range(0, FIRST, 4):
        a, b, c, d = first[unit], first[unit + 1], first[unit + 2], first[unit + 3]
        for other in range(SECOND):
            second[other] += (
                a * links[unit, other]
                + b * links[unit + 1, other]
                + c * links[unit + 2, other]
                + d * links[unit + 3, other]
            )
    total = np.float32(0)
    for other in range(SECOND):
        second[other] = max(second[other], np.float32(0))
        total += second[other] * last[other]
    return float(1 / (1 + np.exp(-total)))


@compiled
def _learn(weights: Weights, work: Work, inputs: Ints, target: float, rate: float) -> None:
    """One step of gradient descent on the cross-entropy."""
    first, second, links, last = work.first, work.second, weights.second, weights.last
    first[:] = 0
    _add_rows(weights.first, inputs, 0, len(inputs), first)
    step = np.float32(rate * (target - _chance(weights, first, second)))
    for other in range(SECOND):
        output = second[other]
        second[other] = step * last[other] if output > 0 else 0
        last[other] += step * output
        links[FIRST, other] += second[other]
    for unit in range(FIRST):
        output = first[unit]
        if output > 0:
            back = np.float32(0)
            for other in range(SECOND):
                back += second[other] * links[unit, other]
                links[unit, other] += second[other] * output
            first[unit] = back
    rows = weights.first
    for row in inputs:
        for unit in range(FIRST):
            rows[row, unit] += first[unit]


@compiled
def _shared_inputs(
    rules: Rules, table: Table, seat: int, number: int, left: int, work: Work
) -> int:
    """Writes the inputs that all the seat's moves have in common, and gives their count."""
    unseen, inputs, grades, count = table.unseen[seat], work.inputs, work.grades, 0
    theirs, pool = table.hands[1 - seat].sum(), unseen.sum()
    for rank in range(13):
        grades[rank] = grade(unseen[rank], pool, theirs)
    opens_next = int((number + 1) % 2 == seat)
    for each in of_round(number % 3, opens_next, left, theirs, table.played[1 - seat], rules.bits):
        inputs[count], count = each, count + 1
    for each in of_unseen(unseen, grades):
        inputs[count], count = each, count + 1
    return count


@compiled
def _own_inputs(rules: Rules, board: Ints, seat: int, hand: Ints, work: Work, count: int) -> int:
    """Adds the inputs of one board, with the cards that are left counted in `hand`."""
    mine, theirs = board[seat, waiting(board, seat) :], board[1 - seat, waiting(board, 1 - seat) :]
    inputs = work.inputs
    cards, size, ranks = work.hand, 0, 0
    for rank in range(13):
        for _ in range(hand[rank]):
            cards[size], size, ranks = rank, size + 1, ranks | 1 << rank
    for each in of_pawns(mine, rules.pawns, 0):
        inputs[count], count = each, count + 1
    for each in of_pawns(theirs, rules.pawns, 1):
        inputs[count], count = each, count + 1
    for each in of_hand(mine, cards[:size]):
        inputs[count], count = each, count + 1
    for each in of_meetings(mine, theirs, np.int64(ranks), work.grades):
        inputs[count], count = each, count + 1
    return count


@compiled
def _judged(weights: Weights, work: Work, shared: int, count: int) -> float:
    first, common = work.first, work.shared
    for unit in range(FIRST):
        first[unit] = common[unit]
    _add_rows(weights.first, work.inputs, shared, count, first)
    return _chance(weights, first, work.second)


@compiled
def _discard(table: Table, seat: int, rank: int) -> None:
    table.hands[seat, rank] -= 1
    table.unseen[1 - seat, rank] -= 1
    table.played[seat] |= 1 << rank


@compiled
def take_turn(
    weights: Weights, rules: Rules, table: Table, seat: int, number: int, work: Work, explore: bool
) -> tuple[float, int]:
    """Moves or folds. Gives the best move's chance, and the count of the played one's inputs."""
    hand, boards = table.hands[seat], work.boards
    ranks, moves = work.ranks, 0
    for rank in range(13):
        if hand[rank]:
            before, moves = moves, add_moves(rules, table.board, seat, rank, boards, moves)
            ranks[before:moves] = rank
    for rank in range(0 if moves else 13):
        while hand[rank]:
            _discard(table, seat, rank)
    shared = _shared_inputs(rules, table, seat, number, max(0, hand.sum() - 1), work)
    work.shared[:] = 0
    _add_rows(weights.first, work.inputs, 0, shared, work.shared)
    best, chosen = -1.0, 0
    for move in range(moves):
        if has_won(rules, boards[move], seat):
            copy(boards[move], table.board)
            return 1.0, 0
        hand[ranks[move]] -= 1
        count = _own_inputs(rules, boards[move], seat, hand, work, shared)
        hand[ranks[move]] += 1
        chance = _judged(weights, work, shared, count)
        if chance > best:
            best, chosen = chance, move
    if moves:
        chosen = np.random.randint(moves) if explore else chosen
        copy(boards[chosen], table.board)
        _discard(table, seat, ranks[chosen])
    count = _own_inputs(rules, table.board, seat, hand, work, shared)
    return best if moves else _judged(weights, work, shared, count), count


@compiled
def deal(table: Table, deck: Ints, number: int) -> None:
    """Draws the hands from the deck's places for this round, which shuffles no more than needed."""
    if number % 3 == 0:
        table.unseen[:] = len(deck) // 13
    table.played[:] = 0
    first = (0, 10, 18)[number % 3]
    for at in range(first, first + 2 * HAND_SIZES[number % 3]):
        other = np.random.randint(at, len(deck))
        deck[at], deck[other] = deck[other], deck[at]
        table.hands[at % 2, deck[at]] += 1
        table.unseen[at % 2, deck[at]] -= 1


@compiled_with_arrays
def new_table() -> Table:
    board = np.full((2, 4), WAITING, np.int64)
    hands, unseen = np.zeros((2, 13), np.int64), np.zeros((2, 13), np.int64)
    return Table(board, hands, unseen, np.zeros(2, np.int64))


@compiled_with_arrays
def train(weights: Weights, rules: Rules, games: int, rate: float, seed: int) -> int:
    """Plays so many games, learns from each when it ends, and gives the number of turns."""
    np.random.seed(seed)
    work, deck, total = new_work(), np.arange(26 if rules.suit_each else 52) % 13, 0
    inputs, chances = np.zeros((MOST_TURNS, MOST_INPUTS), np.int64), np.zeros(MOST_TURNS)
    counts, seats = np.zeros(MOST_TURNS, np.int64), np.zeros(MOST_TURNS, np.int64)
    explored = np.zeros(MOST_TURNS, np.bool_)
    for _ in range(games):
        table, number, seat, turns = new_table(), -1, 0, 0
        targets = np.full(2, 0.5)
        while turns < MOST_TURNS:
            if not table.hands[seat].any():
                seat = 1 - seat
            if not table.hands[seat].any():
                number += 1
                seat = number % 2
                deal(table, deck, number)
            explored[turns] = np.random.random() < EXPLORE
            chance, count = take_turn(weights, rules, table, seat, number, work, explored[turns])
            if has_won(rules, table.board, seat):
                targets[seat], targets[1 - seat] = 1, 0
                break
            for at in range(count):
                inputs[turns, at] = work.inputs[at]
            chances[turns], counts[turns], seats[turns] = chance, count, seat
            seat, turns = 1 - seat, turns + 1
        for turn in range(turns - 1, -1, -1):
            seat = seats[turn]
            _learn(weights, work, inputs[turn, : counts[turn]], targets[seat], rate)
            # What followed a random move says nothing about the position before it.
            trace = 0.0 if explored[turn] else TRACE
            targets[seat] = trace * targets[seat] + (1 - trace) * chances[turn]
        total += turns
    return total
