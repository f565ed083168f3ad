"""Pairs sides off for tables of two, with exactly as few rematches as there can be.

A side is its rank here, from 0 for the leader. Sets of sides are the bits of an integer.
"""

from collections.abc import Iterator, Sequence

from parlour._tournaments.matching import most_pairs

Duel = tuple[int, int]

#: Up to so many sides, a draw can force a rematch on a later round of an evening's length.
_MOST_TO_LOOK_AHEAD = 10
#: How many draws of later rounds are tried before the look ahead gives up.
_MOST_TRIES = 1000


def duels(
    met: Sequence[Sequence[int]], bots_met: Sequence[int], rounds_left: int
) -> list[tuple[int, ...]]:
    """`met` tells how often two sides have. One that is left over is alone, and gets a bot."""
    count = len(met)
    bot = count if count % 2 else None
    everyone = range(count + count % 2)
    #: For each side, those against whom it would be no rematch.
    fresh = [
        sum(1 << b for b in everyone if a != b and (bot in (a, b) or not met[a][b]))
        for a in everyone
    ]
    wishes = {a: sorted(range(a + 1, count), key=met[a].__getitem__) for a in range(count)}
    if bot is not None:
        wishes = {bot: sorted(range(count), key=lambda a: (bots_met[a], -a)), **wishes}

    draws = _draws(wishes, fresh, (1 << len(everyone)) - 1)
    best = next(draws)
    if rounds_left and len(everyone) <= _MOST_TO_LOOK_AHEAD:
        # In the plan a second bot is a rematch too, or the same side would get it every round.
        if bot is not None:
            fewest = min(bots_met)
            fresh = _without(fresh, [(bot, a) for a in range(count) if bots_met[a] > fewest])
        best = _with_a_future(wishes, fresh, rounds_left) or best
    return [tuple(side for side in duel if side != bot) for duel in best]


def _draws(wishes: dict[int, list[int]], fresh: list[int], free: int) -> Iterator[list[Duel]]:
    """Each draw of the free sides that has the fewest rematches, the most wished for first.

    The sides choose in the order of `wishes`, and no choice may cost the rest a rematch.
    """
    if not free:
        yield []
        return
    side = next(each for each in wishes if free >> each & 1)
    possible = most_pairs(fresh, free)
    for other in wishes[side]:
        rest = free & ~(1 << side | 1 << other)
        if free >> other & 1 and (fresh[side] >> other & 1) + most_pairs(fresh, rest) == possible:
            yield from ([(side, other), *draw] for draw in _draws(wishes, fresh, rest))


def _with_a_future(
    wishes: dict[int, list[int]], fresh: list[int], rounds_left: int
) -> list[Duel] | None:
    """The best draw without a rematch after which the later rounds need none either.

    Six sides that have played three rounds may be two threes that have met only each other.
    """
    everyone = (1 << len(fresh)) - 1
    tries = iter(range(_MOST_TRIES))

    def search(fresh: list[int], rounds: int) -> list[Duel] | None:
        if 2 * most_pairs(fresh, everyone) < len(fresh):
            return None
        for draw, _ in zip(_draws(wishes, fresh, everyone), tries, strict=False):
            if not rounds or search(_without(fresh, draw), rounds - 1):
                return draw
        return None

    # No plan reaches further than the side with the fewest new opponents left.
    reach = min(each.bit_count() for each in fresh) - 1
    return search(fresh, min(rounds_left, reach)) if reach > 0 else None


def _without(fresh: list[int], played: Sequence[Duel]) -> list[int]:
    left = list(fresh)
    for a, b in played:
        left[a] &= ~(1 << b)
        left[b] &= ~(1 << a)
    return left
