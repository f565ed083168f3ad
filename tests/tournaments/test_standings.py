"""What a game is worth, and the order that it leads to."""

from random import Random

import pytest

from parlour._core.tournament import Score
from parlour._games import BUILT_IN, definition_of
from parlour._tournaments.standings import Game, Line, standings


def scores(game, result, pairs=False, **house_rules):
    definition = definition_of(game)
    return definition.tournament.scores(result, definition.checked_house_rules(house_rules), pairs)


def test_heartbeat11_gives_two_a_pawn_and_ten_for_a_win_in_time():
    result = {"winners": [2], "scores": [3, 0, 4, 1]}
    assert scores("heartbeat11", result) == [(0, 6), (0, 0), (1, 18), (0, 2)]
    late = {"winners": [0], "scores": [3, 0, 2, 1], "timed_out": True}
    assert scores("heartbeat11", late) == [(0, 6), (0, 0), (0, 4), (0, 2)]


def test_a_pair_has_the_pawns_of_both_and_one_win():
    result = {"winners": [1, 3], "scores": [4, 4, 1, 4]}
    assert scores("heartbeat11", result, pairs=True) == [(0, 10), (1, 26)]


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"winners": [1], "scores": [3, 5]}, [(0, 3), (1, 5)]),
        ({"winners": [], "scores": [2, 2]}, [(0.5, 2), (0.5, 2)]),
        ({"winners": [0], "scores": [2, 1], "timed_out": True}, [(1, 2), (0, 1)]),
        ({"winners": [], "scores": [0, 0], "timed_out": True}, [(0.5, 0), (0.5, 0)]),
        ({"winners": [0], "scores": [1, 2], "resigned": 1}, [(1, 5), (0, 2)]),
    ],
)
def test_strive_gives_wins_and_the_points_of_the_game(result, expected):
    assert scores("strive", result, target=5) == expected


def test_strive_has_no_pairs():
    with pytest.raises(ValueError, match="not played in pairs"):
        scores("strive", {"winners": [], "scores": [0, 0]}, pairs=True)


def test_every_lineup_is_a_game_that_starts_with_those_sides():
    held = [each for each in map(definition_of, BUILT_IN) if each.tournament]
    assert {each.name for each in held} == {"heartbeat11", "strive"}
    for definition in held:
        for lineup in filter(None, (definition.tournament.alone, definition.tournament.pairs)):
            rules = definition.checked_house_rules(lineup.house_rules)
            assert definition.new_game(lineup.players, "0" * 64, rules).to_move() == [0]
            assert definition.team_size(rules) == lineup.side_size


GAMES = [
    Game((1, 2), [Score(1, 3), Score(0, 2)]),
    Game((3, 4), [Score(0, 6), Score(1, 7)]),
    Game((5, None), [Score(1, 3), Score(0, 2)]),
]


def test_wins_go_before_points_only_where_the_game_says_so():
    assert [each.side for each in standings(range(1, 6), GAMES, True)] == [4, 1, 5, 3, 2]
    assert [each.side for each in standings(range(1, 6), GAMES, False)] == [4, 3, 1, 5, 2]


def test_a_tie_goes_to_the_stronger_opponents_and_a_bot_is_none():
    lines = standings([5, 1, 2, 3, 4], GAMES, True)
    assert lines[1:3] == [Line(1, 2, 1, 1, 3, 2), Line(5, 3, 1, 1, 3, 0)]


def test_those_who_are_level_on_everything_share_a_place():
    games = [Game((1, 2), [Score(0.5, 2)] * 2), Game((3, 4), [Score(1, 7), Score(0, 0)])]
    lines = standings([2, 1, 3, 4, 6, 5], games, True)
    assert [each[:2] for each in lines] == [(3, 1), (2, 2), (1, 2), (4, 4), (6, 5), (5, 5)]


@pytest.mark.parametrize("wins_first", [False, True])
def test_a_place_is_one_more_than_the_number_of_better_sides(wins_first):
    chance = Random(7)
    for _ in range(200):
        games = [
            Game(
                tuple(chance.sample([*range(8), None, None], 4)),
                [Score(chance.choice([0, 0.5, 1]), chance.randrange(3)) for _ in range(4)],
            )
            for _ in range(chance.randrange(6))
        ]
        wins, points, opponents = [0] * 8, [0] * 8, [0] * 8
        seats = [(g, *seat) for g in games for seat in zip(*g, strict=True) if seat[0] is not None]
        for _, side, score in seats:
            wins[side] += score.wins
            points[side] += score.points
        for game, side, _ in seats:
            opponents[side] += sum(points[each] for each in set(game.sides) - {side, None})
        merit = [(wins[s] * wins_first, points[s], opponents[s]) for s in range(8)]

        lines = standings(range(8), games, wins_first)
        assert [each.place for each in lines] == sorted(each.place for each in lines)
        for line in lines:
            side = line.side
            place = 1 + sum(each > merit[side] for each in merit)
            played = sum(side in game.sides for game in games)
            assert line == (side, place, played, wins[side], points[side], opponents[side])
