"""The network that gives level8 a second opinion in duels."""

import zlib

import numpy as np
import pytest

from parlour._games.heartbeat11.board import board_in
from parlour._games.heartbeat11.bots.duellist import Forecast
from parlour._games.heartbeat11.bots.evaluation import Evaluator
from parlour._games.heartbeat11.bots.network import FIRST, SCALE, SECOND, network_for, weights_file
from parlour._games.heartbeat11.bots.network_inputs import INPUTS
from parlour._games.heartbeat11.bots.values import values_for
from tests.games.heartbeat11.kit import at

each_network = pytest.mark.parametrize("home", ["lap", "wait"])


def chance(pawns, ranks, home):
    """Seat 0's, as if it had just moved and held these ranks."""
    view = at(pawns, ranks, home=home).view(0)
    layout, board = board_in(view)
    forecast = Forecast(view, Evaluator(view, values_for(layout), 0))
    return forecast.chance(board, tuple(ranks.split()), 0)


@each_network
def test_long_integers_give_what_matrices_give(home):
    weights = np.frombuffer(zlib.decompress(weights_file(home).read_bytes()), "<i2") / SCALE
    first = weights[: INPUTS * FIRST].reshape(INPUTS, FIRST)
    second = weights[INPUTS * FIRST :].reshape(FIRST + 2, SECOND)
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
