import json
from pathlib import Path

import pytest

import parlour

LINES = [
    line
    for name in ("worked_positions.jsonl", "keezen_positions.jsonl")
    for line in Path(__file__).with_name(name).read_text().splitlines()
]


@pytest.mark.parametrize("line", range(len(LINES)))
def test_worked_position(line):
    case = json.loads(LINES[line])
    game = parlour.from_position(case["position"], seed=1)
    [seat] = game.to_move()
    outcomes = {}
    for move, expected in case["moves"].items():
        after = game.copy()
        after.play(seat, move)
        assert {key: after.position()[key] for key in expected} == expected
        outcomes[move] = json.dumps(after.position())
    listed = game.legal_moves(seat)
    assert len(set(listed)) == len(listed)
    assert {outcomes[move] for move in listed} == set(outcomes.values())
