"""A turn: play a card or fold, and then the next seat with cards moves, or a round is dealt."""

from parlour._core.chance import shuffled
from parlour._core.seats import checked_mover, seat_number
from parlour._core.types import Result
from parlour._games.heartbeat11 import cards
from parlour._games.heartbeat11.board import Board
from parlour._games.heartbeat11.cards import RANK_OF, Cards
from parlour._games.heartbeat11.movement import board_after
from parlour._games.heartbeat11.moves import moves_for
from parlour._games.heartbeat11.notation import parse
from parlour._games.heartbeat11.refusals import illegal_move, not_a_move
from parlour._games.heartbeat11.state import State


def to_move(state: State) -> list[int]:
    return [] if state.mover is None else [state.mover]


def legal_moves(state: State, seat: int | None) -> list[str]:
    mover = state.mover
    # The seat is nearly always the very same int as the mover, which needs no further check.
    if mover is None or (seat is not mover and seat_number(seat) != mover):
        return []
    ranks = []
    for card in state.hands[mover]:
        if (rank := RANK_OF[card]) not in ranks:
            ranks.append(rank)
    return moves_for(state.layout, state.board, mover, ranks) or ["fold"]


def apply(state: State, seat: int, move: str) -> State:
    """The state that follows the move, or `IllegalMove`."""
    # As in `legal_moves`, only a seat that is not the very same int needs the full check.
    if seat is not state.mover or seat is None:
        seat = checked_mover(seat, to_move(state))
    if not isinstance(move, str):
        raise not_a_move(move)
    layout, board, hand = state.layout, state.board, state.hands[seat]
    hands, seen, folded = state.hands.copy(), state.seen.copy(), state.folded
    if move == "fold":
        if (example := legal_moves(state, seat)[0]) != "fold":
            raise illegal_move("must_move", rank=parse(example).rank)
        hands[seat] = ()
        seen[seat] += hand
        folded = {**folded, seat: hand}
    else:
        parsed = parse(move)
        rank, at = parsed.rank, 0
        for card in hand:
            if RANK_OF[card] == rank:
                break
            at += 1
        else:
            raise illegal_move("card_not_held", rank=rank)
        board = board_after(layout, board, seat, parsed)
        hands[seat] = hand[:at] + hand[at + 1 :]
        seen[seat] += (card,)
    # Nobody has won whose last pawn is on the track, and that is quicker to see.
    pawns, mover = board[seat], None
    if not pawns or pawns[0] < layout.track or not layout.has_won(board, seat):
        for mover in layout.clockwise_from[seat]:
            if hands[mover]:
                break
        else:
            return _next_round(state, board, seen, seat)
    return State(
        layout, state.seed, board, state.round, mover, hands, state.deck, seen, seat, folded
    )


def _next_round(state: State, board: Board, seen: list[Cards], last_seat: int | None) -> State:
    players, deck = state.layout.players, state.deck
    number = (state.round + 1) % cards.ROUND_CYCLE
    if cards.begins_with_shuffle(number):
        deck = tuple(shuffled(state.layout.deck, state.seed, cards.shuffle_name(number)))
        seen, last_seat = [()] * players, None
    hands, deck = cards.dealt(deck, number, players)
    opener = cards.opener(number, players)
    return State(state.layout, state.seed, board, number, opener, hands, deck, seen, last_seat)


def result(state: State) -> Result | None:
    if state.mover is not None:
        return None
    layout, board = state.layout, state.board
    return {
        "winners": [seat for seat in range(layout.players) if layout.has_won(board, seat)],
        "scores": scores(state),
    }


def scores(state: State) -> list[int]:
    """Each seat's pawns at home."""
    return [state.layout.at_home(pawns) for pawns in state.board]
