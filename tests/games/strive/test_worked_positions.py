import json
from pathlib import Path

import pytest

import parlour

LINES = (Path(__file__).parent / "worked_positions.jsonl").read_text().splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES])
def test_worked_position(case):
    game = parlour.from_position(case["position"], seed=1)
    seat = case["position"]["to_move"]
    assert sorted(game.legal_moves(seat)) == sorted(case["moves"])
    for move, expected in case["moves"].items():
        after = game.copy()
        after.play(seat, move)
        position = after.position()
        assert {key: position[key] for key in expected} == expected, move
