import pytest

import parlour
from parlour._games.heartbeat11.cards import ROUND_CYCLE


@pytest.mark.parametrize("players", range(2, 9))
def test_the_highest_round_is_followed_by_one_that_a_position_can_hold(players):
    hands = [["2S"], *[[]] * (players - 1)]
    position = {"game": "heartbeat11", "players": players, "round": ROUND_CYCLE - 1}
    game = parlour.from_position(position | {"to_move": 0, "hands": hands}, seed=1)
    dealer = game.view(0)["dealer"]
    game.play(0, "fold")
    assert game.view(0)["dealer"] == (dealer + 1) % players
    assert game.view(0)["hand_sizes"] == [5] * players
    assert parlour.from_position(game.position()).position() == game.position()
