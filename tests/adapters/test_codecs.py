import subprocess
import sys
from hashlib import sha256
from itertools import product

import pytest

import parlour
from parlour._games import definition_of
from parlour.adapters._codecs import codec_for
from tests.games.strive.boards import game, random_turns

KEEZEN = definition_of("heartbeat11").presets["keezen"]


@pytest.mark.parametrize(
    ("name", "players", "house_rules"),
    [
        ("strive", 2, {"guess": "rank"}),
        *(("heartbeat11", players, {"seven": "one_or_two"}) for players in (2, 3, 5, 6)),
        ("heartbeat11", 4, {"teams": True}),
        ("heartbeat11", 7, {"pawns": 2}),
        *(("heartbeat11", players, {**KEEZEN, "teams": True, "pawns": 2}) for players in (6, 8)),
    ],
)
def test_every_legal_move_has_its_own_action(name, players, house_rules):
    codec = codec_for(name, players, house_rules)
    playing = codec.new_game(1)
    for seat, _ in random_turns(playing, 1):
        actions, entries = codec.actions(playing, seat), codec.observation(playing.view(seat))
        assert sorted(actions.values()) == sorted(playing.legal_moves(seat))
        assert 0 <= min(actions) <= max(actions) < codec.action_count
        assert 0 <= min(entries) <= max(entries) < codec.observation_size
        assert 0 <= min(entries.values()) <= max(entries.values()) <= 1


def test_cells_that_wrap_onto_each_other_keep_their_own_actions():
    playing = game("A B" + " ." * 30 + " 0 1")
    actions = codec_for("strive", 2, {}).actions(playing, 0)
    assert {"0,1", "32,1"} <= set(actions.values())


def test_the_numbers_stay_the_same_for_ever():
    strive = codec_for("strive", 2, {})
    assert (strive.action_count, strive.observation_size) == (17938, 7209)
    actions = strive.actions(game("A B . .\n0 0 0 .\n. 1 0 0", guessable="1,2"), 0)
    assert actions[15 * 32 + 16] == "0,-1"
    assert actions[2 * 1024 + 17 * 32 + 19] == "3,1 farm 2,1..3,2"
    assert actions[17 * 1024] == "guess S"

    heartbeat11 = codec_for("heartbeat11", 2, {})
    assert (heartbeat11.action_count, heartbeat11.observation_size) == (1167, 576)
    position = {"pawns": [[5], [2, 40]], "hands": [["2S"], ["KS", "3S", "JS"]], "to_move": 1}
    playing = parlour.from_position({"game": "heartbeat11", **position})
    expected = {2: "K:start", 27: "3:40", 28: "3:2", 163: "J:5x40", 175: "J:2x5"}
    assert heartbeat11.actions(playing, 1) == expected


@pytest.mark.parametrize(("extra", "package"), [("pettingzoo", "numpy"), ("openspiel", "numpy")])
def test_a_missing_extra_says_what_to_install(extra, package):
    code = f"import sys; sys.modules['{package}'] = None; import parlour.adapters.{extra}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f'pip install ".[{extra}]"' in done.stderr.splitlines()[-1]


def test_the_legal_actions_of_a_game_stay_the_same_for_ever():
    """A recorded history is a list of actions, so not even one order of a 7 may go."""
    record = sha256()
    for (players, teams), seed in product([(2, False), (4, False), (4, True)], range(3)):
        codec = codec_for("heartbeat11", players, {"teams": teams})
        playing = codec.new_game(seed)
        while seats := playing.to_move():
            actions = sorted(codec.actions(playing, seats[0]).items())
            record.update(repr(actions).encode())
            playing.play(seats[0], actions[record.digest()[0] % len(actions)][1])
    assert record.hexdigest()[:16] == "179fa48be4bc276b"
