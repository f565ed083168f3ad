import pytest

import parlour

pytest.importorskip("pettingzoo", reason="the extra 'pettingzoo' is not installed")
from pettingzoo.test import api_test, render_test, seed_test

from parlour.adapters.pettingzoo import env

SETUPS = [
    ("strive", {}),
    ("strive", {"guess": "rank", "athlete_flips": 2, "target": 3}),
    ("heartbeat11", {"players": 2}),
    ("heartbeat11", {"teams": True, "pawns": 2, "seven": "one_or_two"}),
    ("heartbeat11", {"players": 6, "pawns": 2, "quick_start": True}),
]


# These two warnings are given to every environment with a mask but PettingZoo's own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("name", "options"), SETUPS, ids=str)
def test_pettingzoos_own_checks(name, options):
    api_test(env(name, **options), num_cycles=300)
    seed_test(lambda: env(name, **options), num_cycles=100)
    render_test(lambda render_mode: env(name, render_mode=render_mode, **options))


@pytest.mark.parametrize(("name", "options"), SETUPS, ids=str)
def test_an_episode_is_the_librarys_game(name, options):
    table, game = env(name, **options), parlour.new_game(name, seed=3, **options)
    table.reset(seed=3)
    bot, rewards = parlour.bot("casual", 1), {}
    for agent in table.agent_iter():
        observation, reward, over, _, info = table.last()
        seat = table.possible_agents.index(agent)
        assert table.observation_space(agent).contains(observation)
        assert observation["action_mask"].nonzero()[0].tolist() == sorted(info["moves"])
        assert sorted(info["moves"].values()) == sorted(game.legal_moves(seat))
        if over:
            rewards[seat] = reward
            table.step(None)
        else:
            move = bot.choose(game.view(seat))
            table.step(next(action for action, each in info["moves"].items() if each == move))
            game.play(seat, move)
    assert sorted(seat for seat in rewards if rewards[seat] == 1) == game.result()["winners"]
    assert sum(rewards.values()) == pytest.approx(0)


def test_an_illegal_action_is_refused_and_changes_nothing():
    table = env("strive")
    table.reset(seed=1)
    with pytest.raises(ValueError, match="action_mask"):
        table.step(0)
    assert table.unwrapped.game.position() == parlour.new_game("strive", seed=1).position()


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("heartbeats", {}, "no adapter"),
        ("strive", {"players": 3}, "2 players"),
        ("strive", {"render_mode": "rgb_array"}, "render_mode"),
        ("heartbeat11", {"players": 2, "teams": True}, "4|four"),
    ],
)
def test_a_wrong_setup_names_its_cause(name, options, cause):
    with pytest.raises(ValueError, match=cause):
        env(name, **options)
