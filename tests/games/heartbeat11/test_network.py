"""The network that gives level8 a second opinion in duels."""

import importlib
import sys
import zlib
from pathlib import Path
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

import parlour
from parlour._core.cards import RANKS
from parlour._games.heartbeat11.board import board_in
from parlour._games.heartbeat11.bots.duellist import Forecast
from parlour._games.heartbeat11.bots.evaluation import Evaluator
from parlour._games.heartbeat11.bots.network import FIRST, SCALE, SECOND, network_for, weights_file
from parlour._games.heartbeat11.bots.network_inputs import INPUTS
from parlour._games.heartbeat11.bots.values import values_for
from parlour._games.heartbeat11.cards import RANK_OF
from tests.games.heartbeat11.kit import at

each_network = pytest.mark.parametrize("home", ["lap", "wait"])


def chance(pawns, ranks, home):
    """Seat 0's, as if it had just moved and held these ranks."""
    view = at(pawns, ranks, home=home).view(0)
    layout, board = board_in(view)
    forecast = Forecast(view, Evaluator(view, values_for(layout), 0))
    return forecast.chance(board, tuple(ranks.split()), 0)


def layers(home):
    """The second one ends with its bias and the last layer."""
    weights = np.frombuffer(zlib.decompress(weights_file(home).read_bytes()), "<i2") / SCALE
    first, second = np.split(weights, [INPUTS * FIRST])
    return first.reshape(INPUTS, FIRST), second.reshape(FIRST + 2, SECOND)


@pytest.fixture
def training(monkeypatch):
    """The training script's modules, as plain Python."""
    monkeypatch.setitem(sys.modules, "numba", SimpleNamespace(njit=lambda function, **_: function))
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "scripts")
    return importlib.import_module("train_heartbeat11")


@each_network
def test_long_integers_give_what_matrices_give(home):
    first, second = layers(home)
    network, draw = network_for(home), np.random.default_rng(0)
    for _ in range(50):
        on = draw.choice(INPUTS, 60)
        hidden = np.maximum(0, np.maximum(0, first[on].sum(0)) @ second[:-2] + second[-2])
        expected = 1 / (1 + np.exp(-hidden @ second[-1]))
        assert network.chance(network.signal(on.tolist())) == pytest.approx(expected)


@each_network
def test_it_knows_who_is_ahead_and_what_a_hand_is_worth(home):
    assert chance([[40, "h2", "h3", "h4"], [50]], "9", home) > 0.75
    assert chance([[18], [8, "h2", "h3", "h4"]], "9", home) < 0.25
    close = [[61, "h2", "h3", "h4"], [20, "h2", "h3", "h4"]]
    assert chance(close, "3", home) > 0.75
    assert chance(close, "9", home) < 0.5


@each_network
def test_the_heaviest_inputs_together_overflow_no_lane(home, training):
    first, second = layers(home)
    heaviest = np.sort(abs(first), axis=0)[-training.learning.MOST_INPUTS :].sum(0)
    assert heaviest.max() * SCALE < 2**15
    assert (heaviest @ abs(second[:-2]) + abs(second[-2])).max() * SCALE**2 < 2**31


@each_network
def test_training_plays_by_the_real_rules(home, training):
    for seed in range(3):
        training.duel.check(training.any_rules(home, Random(seed)), seed)


@each_network
def test_training_and_play_give_the_network_the_same_inputs(home, training):
    learning, network, draw = training.learning, network_for(home), Random(1)
    house_rules = training.any_rules(home, draw)
    game = parlour.new_game("heartbeat11", players=2, seed=1, **house_rules)
    rules, table = training.duel.rules_of(house_rules), learning.new_table()
    work, number = learning.new_work(), None
    for _ in range(60):
        [seat], hands = game.to_move(), game.position()["hands"]
        view = game.view(seat)
        if view["round"] != number:
            number = view["round"]
            table.played[:] = 0
        layout, board = board_in(view)
        table.board[:] = [(learning.WAITING,) * (4 - len(pawns)) + pawns for pawns in board]
        table.hands[:] = [*map(by_rank, hands)]
        known = by_rank([*view["hand"], *view["seen"][0], *view["seen"][1]])
        table.unseen[seat] = by_rank(layout.deck) - known
        count = learning._shared_inputs(rules, table, seat, number, len(view["hand"]), work)
        count = learning._own_inputs(rules, table.board, seat, table.hands[seat], work, count)

        forecast = Forecast(view, Evaluator(view, values_for(layout), 0))
        hand = tuple(sorted(RANK_OF[card] for card in view["hand"]))
        assert forecast.chance(board, hand, 0) == network.chance(
            network.signal(work.inputs[:count])
        )

        move = draw.choice(view["legal_moves"])
        game.play(seat, move)
        if move != "fold":
            table.played[seat] |= 1 << RANKS.index(move.partition(":")[0])


def by_rank(cards):
    return np.array([sum(RANK_OF[card] == rank for card in cards) for rank in RANKS])


def test_training_makes_the_folder_for_its_weights(training, monkeypatch, tmp_path):
    monkeypatch.setattr(training, "train", lambda *_: None)
    monkeypatch.setattr(sys, "argv", ["train", "--into", str(tmp_path / "new")])
    training.main()
    for home in training.COURSES:
        written = zlib.decompress((tmp_path / "new" / weights_file(home).name).read_bytes())
        assert len(written) == len(zlib.decompress(weights_file(home).read_bytes()))
