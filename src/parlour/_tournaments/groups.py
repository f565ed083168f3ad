"""Seats sides at tables of more than two, with the fewest repeated meetings that a search finds.

No quick way to the very fewest is known. It first tries, table by table, to do without any. A tabu
search goes on from there: it keeps making the best swap of two sides, also when that is for the
worse, and for a while moves neither of them back.
A side is its rank here, from 0 for the leader.
"""

from collections.abc import Iterator, Sequence
from random import Random

#: One repeated meeting outweighs all unfairness with bots, and that outweighs all distances.
_REPEAT, _BOT = 10**9, 10**5
#: The swaps that are weighed in one draw, which bounds its time.
_MOST_WEIGHED = 100_000
_MOST_STEPS = 600
#: The tables that are tried in the search for a seating without any repeat.
_MOST_TRIES = 3000
#: For how many steps a side may not go back to a table.
_TABU_STEPS = (2, 7)


def groups(met: Sequence[Sequence[int]], bots_met: Sequence[int], size: int) -> list[list[int]]:
    """`met` tells how often two sides have. No table is two sides smaller than another."""
    count = len(met)
    sides, tables = range(count), range(-(-count // size))
    sizes = [(count + len(tables) - 1 - table) // len(tables) for table in tables]
    # Failing that, it starts from the order of the standings, with the bots at the last tables.
    in_order = [table for table in tables for _ in range(sizes[table])]
    table_of = _without_repeats(met, sizes) or in_order

    together = [[met[a][b] * _REPEAT + (a - b) ** 2 for b in sides] for a in sides]
    #: What each side would cost at each table, with those who are there now.
    costs = [[bots_met[a] * (size - sizes[table]) * _BOT for table in tables] for a in sides]
    for a in sides:
        for b in sides:
            costs[a][table_of[b]] += together[a][b]

    steps = min(_MOST_STEPS, 2 * _MOST_WEIGHED // count**2) if len(tables) > 1 else 0
    best = _search(table_of, together, costs, steps)
    return [[side for side in sides if best[side] == table] for table in tables]


def _without_repeats(met: Sequence[Sequence[int]], sizes: list[int]) -> list[int] | None:
    """Each side's table in a seating where all are new to each other, if one is found in time."""
    table_of, tries = [0] * len(met), iter(range(_MOST_TRIES))

    def strangers(first: int, others: list[int], size: int) -> Iterator[list[int]]:
        if size == 1:
            yield [first]
            return
        new = [each for each in others if not met[first][each]]
        for index, second in enumerate(new):
            yield from ([first, *rest] for rest in strangers(second, new[index + 1 :], size - 1))

    def fill(free: list[int], empty: list[int]) -> bool:
        # Empty tables of one size are all alike, so one of each is tried.
        for size in sorted({sizes[table] for table in empty}, reverse=True):
            table = next(each for each in empty if sizes[each] == size)
            for group, _ in zip(strangers(free[0], free[1:], size), tries, strict=False):
                for side in group:
                    table_of[side] = table
                rest = [side for side in free if side not in group]
                if fill(rest, [each for each in empty if each != table]):
                    return True
        return not free

    return table_of if fill(list(range(len(met))), list(range(len(sizes)))) else None


def _search(
    table_of: list[int], together: list[list[int]], costs: list[list[int]], steps: int
) -> list[int]:
    """The cheapest seating that it passes, as each side's table."""
    count, chance = len(table_of), Random(0)
    barred_until = [[0] * len(costs[0]) for _ in table_of]
    best, above_best = list(table_of), 0
    for step in range(steps):
        swap, least = None, float("inf")
        staying = [cost[table] for cost, table in zip(costs, table_of, strict=True)]
        for a in range(count):
            here, cost, with_a, stay = table_of[a], costs[a], together[a], staying[a]
            for b in range(a + 1, count):
                if (there := table_of[b]) == here:
                    continue
                change = cost[there] + costs[b][here] - stay - staying[b] - 2 * with_a[b]
                if change < least and (
                    above_best + change < 0
                    or step >= max(barred_until[a][there], barred_until[b][here])
                ):
                    swap, least = (a, b), change
        if swap is None:
            continue
        a, b = swap
        here, there = table_of[a], table_of[b]
        table_of[a], table_of[b] = there, here
        barred_until[a][here] = step + chance.randint(*_TABU_STEPS)
        barred_until[b][there] = step + chance.randint(*_TABU_STEPS)
        for cost, to_a, to_b in zip(costs, together[a], together[b], strict=True):
            cost[here] += to_b - to_a
            cost[there] += to_a - to_b
        above_best += int(least)
        if above_best < 0:
            best, above_best = list(table_of), 0
    return best
