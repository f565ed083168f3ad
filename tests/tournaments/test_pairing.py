"""The draw, against a count of every possible one."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from parlour._core.chance import hex_seed
from parlour._core.tournament import Score
from parlour._tournaments.matching import most_pairs
from parlour._tournaments.pairing import draw_round
from parlour._tournaments.standings import Game, standings

SEED = hex_seed(1)


def people(seating):
    return sorted(side for side in seating if side is not None)


def meetings(seatings):
    return Counter(pair for each in seatings for pair in combinations(people(each), 2))


def fewest_repeats(sides, sizes, met, extra=lambda table: 0):
    """By trying every way to split the sides into tables of these sizes."""

    @cache
    def fewest(left, sizes):
        if not left:
            return 0
        return min(
            sum(met[pair] for pair in combinations((left[0], *others), 2))
            + extra((left[0], *others))
            + fewest(tuple(e for e in left[1:] if e not in others), sizes[:i] + sizes[i + 1 :])
            for i in {sizes.index(size) for size in sizes}
            for others in combinations(left[1:], sizes[i] - 1)
        )

    return fewest(tuple(sorted(sides)), tuple(sizes))


def evening(count, size, rounds, seed, *, absences=0.0, plan=True):
    """Yields each round's places, earlier tables and draw. Results are by chance."""
    chance, games = Random(seed), []
    for number in range(1, rounds + 1):
        lines = standings(range(count), games, wins_first=False)
        places = {each.side: each.place for each in lines if chance.random() >= absences}
        earlier = [game.sides for game in games]
        left = rounds - number if plan else 0
        drawn = draw_round(places, earlier, size, hex_seed(seed), number, left)
        yield places, earlier, drawn
        games += [Game(each, [Score(0, chance.randrange(9)) for _ in each]) for each in drawn]


def all_tables(*arguments, **keywords):
    return [table for *_, drawn in evening(*arguments, **keywords) for table in drawn]


@pytest.mark.parametrize("size", [2, 4])
def test_everyone_sits_once_at_as_few_tables_as_can_be_with_the_bots_spread(size):
    for count in range(1, 33):
        for places, _, drawn in evening(count, size, 2, seed=count, absences=0.1):
            assert sorted(side for each in drawn for side in people(each)) == sorted(places)
            assert len(drawn) == -(-len(places) // size)
            assert all(len(each) == size for each in drawn)
            bots = [each.count(None) for each in drawn]
            assert max(bots, default=0) - min(bots, default=0) <= 1


@pytest.mark.parametrize("size", [2, 4])
def test_the_first_round_is_by_lot_and_the_same_for_a_seed(size):
    places = dict.fromkeys(range(8), 1)
    draws = [draw_round(places, [], size, hex_seed(seed), 1) for seed in range(140)]
    assert draws[0] == draw_round(dict(reversed(places.items())), [], size, hex_seed(0), 1)
    met = meetings(table for each in draws for table in each)
    expected = len(draws) * (size - 1) / 7
    assert len(met) == 28
    assert all(expected / 3 < times < expected * 2 for times in met.values())


@pytest.mark.parametrize(("count", "size"), [(32, 2), (9, 2), (32, 4), (10, 4), (13, 4)])
def test_neighbours_meet_if_nothing_is_against_it(count, size):
    places = {side: count - side for side in range(count)}
    drawn = draw_round(places, [], size, SEED, 2)
    seated = [sorted(places[side] for side in people(each)) for each in drawn]
    assert [place for table in seated for place in table] == list(range(1, count + 1))
    assert None not in drawn[0]


def test_the_leader_gives_way_where_the_last_two_would_meet_again():
    places = {side: side for side in range(1, 7)}
    drawn = draw_round(places, [(5, 6)], 2, SEED, 2)
    assert list(map(people, drawn)) == [[1, 2], [3, 5], [4, 6]]


def test_the_matching_is_the_largest_in_any_graph():
    chance = Random(3)
    for _ in range(1500):
        nodes, density = range(chance.choice([6, 8, 10, 12])), chance.uniform(0.1, 0.4)
        edges = {pair for pair in combinations(nodes, 2) if chance.random() < density}
        neighbours = [sum(1 << b for b in nodes if {(a, b), (b, a)} & edges) for a in nodes]
        lacking = Counter(set(combinations(nodes, 2)) - edges)
        half = len(nodes) // 2
        largest = half - fewest_repeats(nodes, [2] * half, lacking)
        assert most_pairs(neighbours, (1 << len(nodes)) - 1) == largest


@pytest.mark.parametrize("count", range(2, 13))
def test_duels_have_no_rematch_that_any_draw_avoids(count):
    for seed in range(8):
        for places, earlier, drawn in evening(
            count, 2, count + 1, seed, absences=seed % 2 * 0.2, plan=seed > 3
        ):
            met = Counter(set(meetings(earlier)))
            fewest = fewest_repeats(places, [len(people(each)) for each in drawn], met)
            assert sum(met[pair] for pair in meetings(drawn)) == fewest


@pytest.mark.parametrize("count", range(3, 11))
def test_a_small_field_looks_ahead_and_so_can_play_all_against_all(count):
    rounds = count - 1 + count % 2
    for seed in range(10):
        tables = all_tables(count, 2, rounds, seed)
        assert meetings(tables) == Counter(combinations(range(count), 2))


def test_a_rematch_that_must_be_is_with_whom_one_has_met_least():
    earlier = [(0, 1), (2, 3), (0, 2), (1, 3), (0, 3), (1, 2), (0, 1), (2, 3)]
    drawn = draw_round({side: side + 1 for side in range(4)}, earlier, 2, SEED, 5)
    assert list(map(people, drawn)) == [[0, 2], [1, 3]]


@pytest.mark.parametrize("count", range(5, 14))
def test_tables_of_four_have_the_fewest_repeated_meetings_of_any_draw(count):
    for seed in range(3):
        for places, earlier, drawn in evening(count, 4, 5, seed, absences=seed % 2 * 0.15):
            met = meetings(earlier)
            fewest = fewest_repeats(places, [len(people(each)) for each in drawn], met)
            assert sum(met[pair] for pair in meetings(drawn)) == fewest


@pytest.mark.parametrize(("count", "size"), [(32, 2), (31, 2), (32, 4), (29, 4), (28, 4)])
def test_a_full_room_plays_five_rounds_without_a_rematch(count, size):
    assert set(meetings(all_tables(count, size, 5, seed=count)).values()) == {1}


@pytest.mark.parametrize(
    ("count", "size", "most_apart"), [(5, 2, 0), (7, 2, 1), (21, 2, 1), (27, 4, 1)]
)
def test_the_bots_go_round(count, size, most_apart):
    for seed in range(4):
        bots = Counter(dict.fromkeys(range(count), 0))
        for table in all_tables(count, size, 5, seed):
            bots.update(dict.fromkeys(people(table), table.count(None)))
        assert max(bots.values()) - min(bots.values()) <= most_apart


@pytest.mark.parametrize(("count", "size"), [(7, 2), (7, 4), (10, 4), (11, 4)])
def test_no_draw_with_as_few_repeats_shares_the_bots_more_fairly(count, size):
    for places, earlier, drawn in evening(count, size, 5, seed=count, plan=False):
        met = Counter({pair: 1000 * times for pair, times in meetings(earlier).items()})

        def unfairness(table, earlier=earlier):
            had = sum(each.count(None) for each in earlier for side in table if side in each)
            return had * (size - len(table))

        tables = list(map(people, drawn))
        cost = sum(met[pair] for pair in meetings(drawn)) + sum(map(unfairness, tables))
        assert cost == fewest_repeats(places, list(map(len, tables)), met, unfairness)


@pytest.mark.parametrize(("count", "size"), [(2, 2), (4, 4), (3, 4), (1, 2)])
def test_at_one_table_everyone_opens_in_turn(count, size):
    opened = Counter(table[0] for table in all_tables(count, size, 2 * size, seed=5))
    assert [opened[side] for side in range(count)] == [2] * count


def test_whoever_has_opened_least_opens():
    for _, earlier, drawn in evening(16, 4, 5, seed=2):
        opened = Counter(each[0] for each in earlier)
        assert all(opened[each[0]] == min(opened[side] for side in each) for each in drawn)
