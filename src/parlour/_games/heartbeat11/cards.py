"""The deck, and who deals and opens each round."""

from collections.abc import Sequence

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
# Seeds shuffle this very order, so it must never change.
DECK = tuple(rank + suit for suit in "SHDC" for rank in RANKS)
RANK_OF = {card: card[:-1] for card in DECK}

#: The ranks that simply take one pawn forward, and how far.
FORWARD = {"A": 1, "2": 2, "3": 3, "5": 5, "6": 6, "8": 8, "9": 9, "10": 10, "Q": 12}
STARTERS = ("A", "K")
#: The cards that each seat gets in a dealer's three rounds.
HAND_SIZES = (5, 4, 4)
#: Rounds are counted in a circle, so that no game leaves what a position can say. At any table
#: size, the dealer and the opener come round with it.
ROUND_CYCLE = 900_000_000

Cards = tuple[str, ...]


def full_deck(players: int) -> Cards:
    return DECK * 2 if players > 4 else DECK


def hand_size(round_number: int) -> int:
    return HAND_SIZES[round_number % 3]


def opener(round_number: int, players: int) -> int:
    return round_number % players


def dealer(round_number: int, players: int) -> int:
    """The last seat deals first, so that the seat after it opens the game."""
    return (round_number // 3 - 1) % players


def shuffle_name(round_number: int) -> str:
    return f"deal {round_number // 3}"


def dealt(deck: Cards, round_number: int, players: int) -> tuple[list[Cards], Cards]:
    """The hands of this round, and what is left of the deck."""
    count = hand_size(round_number) * players
    return [deck[seat:count:players] for seat in range(players)], deck[count:]


def ranks_in(hand: Sequence[str]) -> list[str]:
    """Each rank once, in the order of the hand."""
    return list(dict.fromkeys([RANK_OF[card] for card in hand]))
