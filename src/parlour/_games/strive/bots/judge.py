"""The mover's chance to win after each of its moves, for judging a finished game."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

import orjson

from parlour._core.judge import Judge, uncertain
from parlour._games.strive import rules
from parlour._games.strive.bots.expert import Analysis
from parlour._games.strive.bots.knowledge import guess_counts, mover_in
from parlour._games.strive.bots.missed import missed
from parlour._games.strive.bots.search import UNBEATABLE, OutOfNodes
from parlour._games.strive.notation import is_guess, parse
from parlour._games.strive.types import SeatView

#: No deeper look is begun after so many nodes, and one that passes the second figure is unused.
ENOUGH_NODES, MOST_NODES = 3_000, 25_000
_DEEPEST = 12
# On a table far wider than any real game's, each node costs more, so fewer are searched.
_USUAL_CELLS = 2_000


def chances_after(view: SeatView) -> dict[str, float]:
    """A guess is worth what its odds promise, whichever card turns up."""
    # Without the guess, the table is the same before and after it, and is searched only once.
    no_guess = {"guessable": None, "coverable": None, "legal_moves": ()}
    bare = orjson.dumps({**view, **no_guess, "seen": [[], []], "faces": {}})
    plain, depth = _without_cover(bare)
    if not (cell := view["guessable"] or view["coverable"]):
        return dict(plain)
    covering = Analysis({**orjson.loads(bare), "coverable": cell})  # type: ignore[typeddict-item]
    moves = rules.legal_moves(covering.state, covering.seat)
    covers, _ = _deepen(covering, [move for move in moves if move not in plain], depth)
    if_right = {move: covers.get(move) or plain[move] for move in moves}
    if view["coverable"]:
        return if_right
    counts, if_wrong = guess_counts(view, mover_in(view)), max(plain.values())
    gain, total = max(if_right.values()) - if_wrong, max(1, sum(counts.values()))
    return {**plain, **{f"guess {kind}": if_wrong + gain * counts[kind] / total for kind in counts}}


@lru_cache(maxsize=16)
def _without_cover(view: bytes) -> tuple[Mapping[str, float], int]:
    analysis = Analysis(orjson.loads(view))
    return _deepen(analysis, rules.legal_moves(analysis.state, analysis.seat))


def _deepen(
    analysis: Analysis, moves: Sequence[str], depth: int | None = None
) -> tuple[dict[str, float], int]:
    """Each move's chance, and how deep it looked: to `depth`, or else as far as the nodes allow."""
    search = analysis.search
    cost = 1 + search.evaluator.half // _USUAL_CELLS
    search.nodes_left = budget = MOST_NODES // cost
    # Only a seat with more ways to score than can be counted is left with this first look.
    scoring = analysis.state.scoring
    looks = [
        {move: float(bool(analysis.state.grid.bit(parse(move).cell) & scoring)) for move in moves}
    ]
    with suppress(OutOfNodes):
        for ahead in range(1, (_DEEPEST if depth is None else depth) + 1):
            looks.append({move: analysis.value_after(move, ahead, -UNBEATABLE) for move in moves})
            if depth is None and budget - search.nodes_left > ENOUGH_NODES // cost:
                break
    last, before = looks[-1], looks[-2 if len(looks) > 2 else -1]
    # A look flatters whoever lays its last card, so two are averaged, unless the end is in sight.
    values = {m: last[m] if abs(last[m]) >= 1 else (last[m] + before[m]) / 2 for m in moves}
    return {move: uncertain((1 + value) / 2) for move, value in values.items()}, len(looks) - 1


JUDGE = Judge(chances_after=chances_after, missed=missed, margin=0.15, is_guess=is_guess)
