"""The deck, and who deals and opens each round."""

from parlour._core.cards import DECK, RANKS

RANK_OF = {card: card[:-1] for card in DECK}

#: The ranks that simply take one pawn forward, and how far.
FORWARD = {"A": 1, "2": 2, "3": 3, "5": 5, "6": 6, "8": 8, "9": 9, "10": 10, "Q": 12}
STARTERS = ("A", "K")
#: The cards that each seat gets in a dealer's three rounds.
HAND_SIZES = (5, 4, 4)
#: The round number starts again from 0 here, so that a position can always hold it. It is a
#: multiple of three rounds for each seat at any head count, so the dealer and the opener carry on.
ROUND_CYCLE = 945_000_000

Cards = tuple[str, ...]


def full_deck(players: int, suit_each: bool) -> Cards:
    """One deck, or two for five or more; or else one suit for each player."""
    if suit_each:
        return (DECK * 2)[: len(RANKS) * players]
    return DECK * 2 if players > 4 else DECK


def hand_size(round_number: int) -> int:
    return HAND_SIZES[round_number % 3]


def begins_with_shuffle(round_number: int) -> bool:
    return round_number % 3 == 0


def opener(round_number: int, players: int) -> int:
    return round_number % players


def dealer(round_number: int, players: int) -> int:
    """The last seat deals first, so that the seat after it opens the game."""
    return (round_number // 3 - 1) % players


def shuffle_name(round_number: int) -> str:
    """The purpose that, with the seed, decides the shuffle which this round is dealt from."""
    return f"deal {round_number // 3}"


def dealt(deck: Cards, round_number: int, players: int) -> tuple[list[Cards], Cards]:
    """The hands of this round, and what is left of the deck."""
    count = hand_size(round_number) * players
    return [deck[seat:count:players] for seat in range(players)], deck[count:]
