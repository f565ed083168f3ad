from random import Random

import pytest

import parlour
from tests.games.heartbeat11.kit import DEFINITION, board_of, crowded_positions
from tests.games.heartbeat11.reference import Reference


def check(position):
    game, seat = parlour.from_position(position, seed=0), position["to_move"]
    reference = Reference(position)
    listed = game.legal_moves(seat)
    assert len(set(listed)) == len(listed)
    legal = {}
    for card in position["hands"][seat]:
        for move, expected in reference.outcomes(card[:-1]).items():
            after = game.copy()
            try:
                after.play(seat, move)
                legal[move] = board_of(after)
            except parlour.IllegalMove:
                pass
            assert legal.get(move) == expected, (position, move)

    def results(moves):
        return {(move.partition(":")[0], repr(legal[move])) for move in moves}

    if legal:
        assert results(listed) == results(legal), position
    else:
        assert listed == ["fold"]

    screen = DEFINITION.screen(game, seat)
    offered = [each["move"] for each in screen["moves"]]
    offered += [second["move"] for seven in screen["sevens"] for second in seven["seconds"]]
    assert sorted(offered) == sorted(legal or ["fold"]), position
    playable = {move.partition(":")[0] for move in legal}
    assert set(screen["unplayable"]) == {card[:-1] for card in screen["hand"]} - playable


@pytest.mark.parametrize("players", range(2, 9))
def test_engine_and_screen_agree_with_the_literal_rules(players):
    for position in crowded_positions(Random(players), players, each=6):
        check(position)
