"""The 52 cards of a deck, written as rank and suit: "AS", "10H"."""

from collections import Counter
from collections.abc import Iterable

SUITS = ("S", "H", "D", "C")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

#: What can be guessed, by the house rule `guess`.
GUESSES: dict[str, tuple[str, ...]] = {"suit": SUITS, "rank": RANKS, "off": ()}


def answer(card: str, guess: str) -> str:
    """The right guess for this card: its "suit" or its "rank"."""
    return card[-1] if guess == "suit" else card[:-1]


def unseen_counts(seen: Iterable[str], guess: str) -> dict[str, int]:
    """For each possible guess, how many of a deck's cards of that kind have not been shown."""
    shown = Counter(answer(card, guess) for card in seen)
    kinds = GUESSES[guess]
    return {kind: len(DECK) // len(kinds) - shown[kind] for kind in kinds}
