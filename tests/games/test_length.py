from statistics import fmean

import pytest

import parlour
from parlour._core.length import GameLength
from parlour._games import definition_of


def length(name, players, preset="printed", **more):
    definition = definition_of(name)
    rules = definition.checked_house_rules({**definition.preset_rules(preset, players), **more})
    return definition.length(players, rules), rules


def turns(name, players, rules, seed):
    game, bot = (
        parlour.new_game(name, players=players, seed=seed, **rules),
        parlour.bot("casual", 1),
    )
    count = 0
    while seats := game.to_move():
        game.play(seats[0], bot.choose(game.view(seats[0])))
        count += 1
    return count


@pytest.mark.parametrize(
    ("name", "players", "preset"),
    [
        ("strive", 2, "printed"),
        ("strive", 2, "quick"),
        ("heartbeat11", 2, "printed"),
        ("heartbeat11", 7, "quick"),
        ("heartbeat11", 4, "keezen"),
        ("heartbeat11", 8, "keezen"),
    ],
)
def test_games_take_about_the_turns_said(name, players, preset):
    said, rules = length(name, players, preset)
    played = fmean(turns(name, players, rules, 10**7 + seed) for seed in range(20))
    assert played == pytest.approx(said.turns, rel=0.25)


@pytest.mark.parametrize("preset", ["printed", "keezen"])
def test_more_pawns_and_more_players_take_longer(preset):
    def seconds(players, pawns):
        return length("heartbeat11", players, preset, pawns=pawns, teams=False)[0].seconds()

    by_players = [seconds(players, 4) for players in range(2, 9)]
    assert by_players == sorted(set(by_players))
    for players in range(2, 9):
        assert seconds(players, 2) < seconds(players, 3) < seconds(players, 4)


@pytest.mark.parametrize(("rounds", "minutes"), [(1, 10), (2, 32.5), (3, 42.5)])
def test_heartbeats_has_a_turn_for_each_pick_and_each_chart(rounds, minutes):
    said, _ = length("heartbeats", 5, rounds=rounds)
    assert said.turns == 5 * (rounds + (rounds > 1))
    assert said.seconds() == pytest.approx(minutes * 60)


def test_bots_take_their_own_time():
    assert GameLength(100, 8).seconds(bot_share=0.75, bot_pause=1) == 25 * 8 + 75
