"""A turn: guess, then lay or cover, score and lay again, or pass."""

from parlour._games.strive.board import (
    Formation,
    completing,
    formations,
    move_for,
    open_cells,
    shapes_completed,
)
from parlour._games.strive.cards import GUESSES, answer
from parlour._games.strive.grid import grid_around, indexes
from parlour._games.strive.refusals import why_not
from parlour._games.strive.state import State, by_seat

GUESS_MOVES = {rule: [f"guess {kind}" for kind in kinds] for rule, kinds in GUESSES.items()}


def legal_moves(state: State, seat: int) -> list[str]:
    """The moves of the seat to move."""
    grid = state.grid
    moves = grid.names(state.playable ^ state.scoring)
    if state.scoring:
        mine, theirs = state.down[seat], state.down[1 - seat]
        for index in indexes(state.scoring):
            if len(shapes_completed(index, mine, theirs, grid.width)) == 1:
                moves.append(grid.name(index))
            else:
                moves += scoring_moves(state, seat, index)
    elif not moves:
        moves.append("pass")
    if state.guessable:
        moves += GUESS_MOVES[state.rules.guess]
    return moves


def scoring_moves(state: State, seat: int, index: int) -> dict[str, Formation]:
    """The ways to score on a cell. A move names its formation only where there are several."""
    grid = state.grid
    found = formations(index, state.down[seat], state.down[1 - seat], grid.width)
    if len(found) == 1:
        return {grid.name(index): found[0]}
    return {move_for(grid, index, formation): formation for formation in found}


def play(state: State, seat: int, move: str) -> Formation | None:
    """Play for the seat to move, and give the formation that scored, on the grid as it was."""
    cell = move.partition(" ")[0]
    if cell == "guess":
        if state.guessable and move in GUESS_MOVES[state.rules.guess]:
            _guess(state, seat, state.guessable, move.removeprefix("guess "))
            return None
    elif (index := state.grid.index(cell)) is not None:
        bit = 1 << index
        if bit & state.scoring:
            if formation := scoring_moves(state, seat, index).get(move):
                _lay(state, seat, cell, bit, formation)
                return formation
        elif bit & state.playable and move == cell:
            _lay(state, seat, cell, bit, None)
            return None
    elif move == "pass" and not state.playable:
        state.passes += 1
        _hand_to(state, 1 - seat if state.passes < 2 else None)
        return None
    raise why_not(state, seat, move)


def _guess(state: State, seat: int, cell: str, guess: str) -> None:
    """Both see the card. After a right guess it may be covered, wherever it lies."""
    card, bit = state.cards[cell], state.grid.bit(cell)
    state.seen = by_seat(seat, state.seen[seat], (*state.seen[1 - seat], card))
    state.shown |= bit
    state.guessable = None
    if answer(card, state.rules.guess) == guess:
        state.coverable = cell
        survey(state)


def _lay(state: State, seat: int, cell: str, bit: int, formation: Formation | None) -> None:
    """The deck's top card goes face down on the cell, over any card that is there."""
    covers = cell == state.coverable
    deck, theirs = state.decks[seat], state.down[1 - seat]
    if covers:
        theirs ^= bit
        state.shown &= ~bit
    state.down = by_seat(seat, state.down[seat] | bit, theirs)
    state.decks = by_seat(seat, deck[1:], state.decks[1 - seat])
    state.cards = state.cards | {cell: deck[0]}
    state.passes = 0
    if formation:
        _score(state, seat, formation)
    if bit & state.grid.rim:
        _widen(state)

    if not formation:
        may_guess = state.rules.guess != "off" and state.decks[1 - seat]
        _hand_to(state, 1 - seat, guessable=cell if may_guess else None)
    elif state.scores[seat] >= state.rules.target:
        _hand_to(state, None)
    elif covers:
        _hand_to(state, 1 - seat)
    else:
        _hand_to(state, seat, extra=True)


def _score(state: State, seat: int, formation: Formation) -> None:
    """One point, and the formation's cards are flipped for all to see."""
    own = formation.own
    between = formation.between if state.rules.athlete_flips == 3 else 0

    def seen_with(owner: int, cells: int) -> tuple[str, ...]:
        fresh = state.grid.names(cells & ~state.shown)
        return (*state.seen[owner], *[state.cards[cell] for cell in fresh if cell in state.cards])

    state.seen = by_seat(seat, seen_with(seat, own), seen_with(1 - seat, between))
    state.down = by_seat(seat, state.down[seat] ^ own, state.down[1 - seat] ^ between)
    state.flipped |= own | between
    state.shown &= ~state.flipped
    state.scores = by_seat(seat, state.scores[seat] + 1, state.scores[1 - seat])


def _hand_to(
    state: State, seat: int | None, guessable: str | None = None, extra: bool = False
) -> None:
    state.seat = seat
    state.guessable = guessable
    state.coverable = None
    state.extra = extra
    survey(state)


def survey(state: State) -> None:
    """Work out where the seat to move may lay its card, and where that scores."""
    seat, grid = state.seat, state.grid
    if seat is None or not state.decks[seat]:
        state.playable = state.scoring = 0
        return
    mine, theirs = state.down[seat], state.down[1 - seat]
    playable = open_cells(grid, seat, mine, theirs, state.flipped)
    if state.coverable:
        playable |= grid.bit(state.coverable)
    state.playable = playable
    state.scoring = playable & completing(mine, theirs, grid.width)


def _widen(state: State) -> None:
    old = state.grid
    state.grid = new = grid_around(old.names(state.down[0] | state.down[1] | state.flipped))
    state.down = (new.bits(old.names(state.down[0])), new.bits(old.names(state.down[1])))
    state.flipped = new.bits(old.names(state.flipped))
    state.shown = new.bits(old.names(state.shown))


def winners(state: State) -> list[int]:
    """The higher score wins a finished game, and equal scores draw."""
    first, second = state.scores
    return [] if first == second else [int(second > first)]
