"""What the duel's network is told about a position, by the seat that has just moved.

Each function gives the numbers of the inputs that are on. The training script compiles these same
functions with numba, so they use nothing but whole numbers, sequences of them, and loops.
A rank is its index in `RANKS`, and a pawn is its progress.
"""

from collections.abc import Iterator, Sequence

from parlour._core.cards import RANKS
from parlour._games.heartbeat11.cards import FORWARD

TRACK, HALF = 64, 32
JACK, FOUR = RANKS.index("J"), RANKS.index("4")
#: By rank: how far it takes one pawn.
STEPS = tuple((FORWARD | {"4": -4, "7": 7}).get(rank, 0) for rank in RANKS)
#: By distance, from 12 back to 12 ahead: the rank that covers it, or -1.
_RANK_FOR = tuple(STEPS.index(gap) if gap and gap in STEPS else -1 for gap in range(-12, 13))

#: Pawns that are further than this behind their start are all alike.
_DEBT = 8
_PLACES = _DEBT + TRACK + 4
#: Between these two, it matters little to a pawn which cards its owner holds.
_OUT, _NEAR = 5, 40
_TELLING_PLACES = _PLACES - (_NEAR - _OUT)
#: The grades of the chance that the rival holds a rank: none, four in between, and for sure.
_GRADES = 6

# Where each group of inputs begins: at the start of the one before, plus that one's size.
#: A pawn, by seat and place.
_PAWN = 0
#: By seat: the filled slots of its home, and the number of pawns that wait.
_HOME = _PAWN + 2 * _PLACES
#: A rank in its hand, and a further card of that rank.
_CARD = _HOME + 2 * 16 * 5
#: A rank in its hand, with the place of an own pawn.
_CARD_AND_PAWN = _CARD + 13 * 2
#: The slot that two of its cards bring a pawn to.
_TWO_CARDS_IN = _CARD_AND_PAWN + 13 * _TELLING_PLACES
#: With a Jack in its hand: a pawn, by seat and stretch of four fields.
_JACK_AND_PAWN = _TWO_CARDS_IN + 4
#: The distance between two rival pawns, with each one's quarter of the track.
_GAP = _JACK_AND_PAWN + 2 * 17
#: An own pawn within reach, by the grade of the rank that takes it and by its quarter.
_THREAT = _GAP + 2 * 25 * 4
#: A rival's pawn within reach, by whether it holds the rank and by the pawn's quarter.
_TARGET = _THREAT + _GRADES * 4
#: The grade of the rival's Jack, with a pawn's seat and stretch of eight fields.
_JACK_THREAT = _TARGET + 2 * 4
#: The dealer's round, who opens the next, and the sizes of both hands.
_TURN = _JACK_THREAT + _GRADES * 2 * 8
#: By rank: its unseen copies, its grade, and whether the rival has played it in this round.
_UNSEEN = _TURN + 3 * 2 * 5 * 6
_HELD = _UNSEEN + 13 * 5
_PLAYED = _HELD + 13 * _GRADES
#: The house rules of `network.rule_bits`.
_RULE = _PLAYED + 13
INPUTS = _RULE + 4


def of_pawns(pawns: Sequence[int], in_all: int, rival: int) -> Iterator[int]:
    """One seat's pawns: the rival's if `rival` is 1."""
    filled = 0
    for pawn in pawns:
        yield _PAWN + rival * _PLACES + max(0, pawn + _DEBT)
        if pawn >= TRACK:
            filled += 1 << (pawn - TRACK)
    yield _HOME + (rival * 16 + filled) * 5 + in_all - len(pawns)


def of_hand(pawns: Sequence[int], hand: Sequence[int]) -> Iterator[int]:
    """Its own cards, sorted, and what they can do for its pawns."""
    for at in range(len(hand)):
        rank = hand[at]
        if at and rank == hand[at - 1]:
            yield _CARD + 13 + rank
            continue
        yield _CARD + rank
        for pawn in pawns:
            if _OUT <= pawn < _NEAR:
                continue
            place = max(0, pawn + _DEBT) - (_NEAR - _OUT) * (pawn >= _NEAR)
            yield _CARD_AND_PAWN + rank * _TELLING_PLACES + place
            for later in range(at + 1, len(hand)):
                other = hand[later]
                shortcut = pawn == 0 and (rank == FOUR or other == FOUR)
                slot = pawn + STEPS[rank] + STEPS[other] - TRACK * (not shortcut)
                if 0 <= slot < 4 and pawn < TRACK and STEPS[rank] and STEPS[other]:
                    yield _TWO_CARDS_IN + slot


def of_meetings(
    mine: Sequence[int], theirs: Sequence[int], ranks: int, grades: Sequence[int]
) -> Iterator[int]:
    """Who can take or switch whom. `ranks` has a bit for each rank in its own hand."""
    for rival in range(2):
        for pawn in theirs if rival else mine:
            if 0 <= pawn < TRACK:
                if ranks >> JACK & 1:
                    yield _JACK_AND_PAWN + rival * 17 + (pawn + 3) // 4
                if pawn:
                    yield _JACK_THREAT + (grades[JACK] * 2 + rival) * 8 + pawn // 8
    for own in mine:
        for other in theirs:
            # How far the own pawn stands ahead of the other on the track.
            gap = (own - other) % TRACK - HALF
            if own >= TRACK or other >= TRACK or abs(gap) > 12:
                continue
            own_quarter, other_quarter = max(0, own) // 16, max(0, other) // 16
            yield _GAP + (gap + 12) * 4 + own_quarter
            yield _GAP + (25 + gap + 12) * 4 + other_quarter
            against, towards = _RANK_FOR[12 + gap], _RANK_FOR[12 - gap]
            if own and against >= 0:
                yield _THREAT + grades[against] * 4 + own_quarter
            if other and towards >= 0:
                yield _TARGET + (ranks >> towards & 1) * 4 + other_quarter


def of_round(
    phase: int, opens_next: int, own_cards: int, their_cards: int, played: int, rules: int
) -> Iterator[int]:
    """`phase` counts a dealer's rounds. `played` has a bit for each rank of the rival's in it.

    From what the rival chose to play, the network learns what it probably does not hold.
    """
    yield _TURN + ((phase * 2 + opens_next) * 5 + min(own_cards, 4)) * 6 + min(their_cards, 5)
    for rank in range(13):
        if their_cards and played >> rank & 1:
            yield _PLAYED + rank
    for rule in range(4):
        if rules >> rule & 1:
            yield _RULE + rule


def of_unseen(unseen: Sequence[int], grades: Sequence[int]) -> Iterator[int]:
    for rank in range(13):
        yield _UNSEEN + rank * 5 + unseen[rank]
        yield _HELD + rank * _GRADES + grades[rank]


def grade(copies: int, unseen: int, cards: int) -> int:
    """How likely a hand of so many of the unseen cards is to hold one of these copies."""
    if not copies or not cards:
        return 0
    if cards > unseen - copies:
        return _GRADES - 1
    return min(_GRADES - 2, 1 + 7 * copies * cards // unseen)
