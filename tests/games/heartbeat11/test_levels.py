"""The ladder's eight levels: what each overlooks, and what none does."""

from itertools import pairwise
from random import Random

import pytest

import parlour
from parlour._core.ladder import LADDER_LEVELS
from tests.games.heartbeat11.kit import RULE_SETS, at, crowded_position

LAST = [63, "h2", "h3", "h4"]


def choices(level, game):
    return {parlour.bot(f"level{level}", seed).choose(game.view(0)) for seed in range(6)}


@pytest.mark.parametrize(
    ("level", "pawns", "ranks", "its_move", "the_next_levels"),
    [
        pytest.param(2, [[20], []], "K 9", "9:20", "K:start", id="keeps to one pawn"),
        pytest.param(2, [[5, 20], []], "9", "9:20", "9:5", id="forgets the pawn behind"),
        pytest.param(1, [[20], [29]], "3 9", "3:20", "9:20", id="spares a pawn"),
        pytest.param(1, [[60], []], "Q 5", "Q:60", "5:60", id="is greedy for a Queen's twelve"),
        pytest.param(2, [[20], [23]], "3 9", "9:20", "3:20", id="overlooks a take"),
        pytest.param(3, [[5], [8, 55]], "J", "J:5x8", "J:5x55", id="wastes a Jack"),
        pytest.param(3, [[5], [55]], "J 2", "2:5", "J:5x55", id="lets a switch go by"),
        pytest.param(4, [[0], []], "4 9", "9:0", "4:0", id="misses the shortcut"),
        pytest.param(4, [[60], []], "Q 4", "Q:60", "4:60", id="runs past its home"),
        pytest.param(5, [[31, 62], [34]], "3", "3:31", "3:62", id="cannot resist a take"),
        pytest.param(5, [[20, "h1"], []], "3", "3:20", "3:h1", id="leaves its home blocked"),
    ],
)
def test_a_weak_level_errs_by_habit_and_the_next_knows_better(
    level, pawns, ranks, its_move, the_next_levels
):
    game = at(pawns, ranks)
    assert choices(level, game) == {its_move}
    assert choices(level + 1, game) == {the_next_levels}


def test_from_level7_a_pawn_is_kept_out_of_reach():
    game = at([[40], [37]], "8 9")  # No card counts 11, and a Queen counts 12.
    assert choices(6, game) == {"9:40"}
    for level in (7, 8):
        assert choices(level, game) == {"8:40"}


def test_level8_plans_its_whole_hand():
    game = at([[46, "h2", "h3", "h4"], [40]], "Q 10 6")  # Only the Queen and the 6 add up to h1.
    assert choices(7, game) == {"10:46"}
    assert choices(8, game) <= {"Q:46", "6:46"}


@pytest.mark.parametrize("level", range(1, 9))
def test_no_level_makes_a_wild_move(level):
    assert choices(level, at([LAST, [5]], "Q 4 A")) == {"A:63"}
    assert choices(level, at([[20, 25], []], "5")) == {"5:25"}
    assert choices(level, at([[62], []], "5 9")) == {"5:62"}
    assert choices(level, at([[20], [], [26], []], "5 6", teams=True)) == {"5:20"}


@pytest.mark.parametrize("players", range(2, 9))
def test_every_level_moves_legally_under_any_house_rules(players):
    chance = Random(players)
    fitting = [rules for rules in RULE_SETS if players in (4, 6, 8) or not rules["teams"]]
    for house_rules in chance.sample(fitting, 40 if players == 2 else 8):
        position = crowded_position(chance, players, house_rules)
        view = parlour.from_position(position, seed=0).view(position["to_move"])
        moves = {name: parlour.bot(name, 1, nodes=2000).choose(view) for name in LADDER_LEVELS}
        assert set(moves.values()) <= set(view["legal_moves"])
        if players > 2:
            assert moves["level8"] == parlour.bot("expert", 1, nodes=2000).choose(view)


@pytest.mark.parametrize(("lower", "upper"), [*pairwise(("level1", "level3", "level5", "level8"))])
def test_a_few_levels_up_wins_most_duels(lower, upper):
    wins = 0
    for seed in range(30):
        game = parlour.new_game("heartbeat11", players=2, seed=seed)
        bots = [parlour.bot(upper, seed, nodes=30), parlour.bot(lower, seed)]
        while seats := game.to_move():
            game.play(seats[0], bots[(seats[0] + seed) % 2].choose(game.view(seats[0])))
        wins += game.result()["winners"] == [seed % 2]
    assert wins >= 18
