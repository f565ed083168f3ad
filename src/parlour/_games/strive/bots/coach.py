"""Puts a move's point into words, and estimates who is winning."""

from parlour._core.judge import SUREST
from parlour._core.types import Reason
from parlour._core.types import reason as because
from parlour._games.strive import rules
from parlour._games.strive.board import completing
from parlour._games.strive.bots.evaluation import Evaluator
from parlour._games.strive.bots.expert import Analysis
from parlour._games.strive.bots.knowledge import guess_counts, mover_in, scoring_cells, state_from
from parlour._games.strive.bots.shapes import forks
from parlour._games.strive.notation import parse
from parlour._games.strive.state import State
from parlour._games.strive.types import SeatView
from parlour._games.strive.view import for_seat


def chances(state: State) -> list[float]:
    """Nobody has seen a face-down card, so the estimate needs no more than a spectator's view."""
    if result := rules.result(state):
        return [float(seat in result["winners"]) if result["winners"] else 0.5 for seat in (0, 1)]
    value = max(-SUREST, min(SUREST, Analysis(for_seat(state, None)).quick_value()))
    mover = (1 + value) / 2
    return [1 - mover, mover] if state.mover else [mover, 1 - mover]


def reason(view: SeatView, move: str) -> Reason:
    """The most important thing that is true of this legal move."""
    parsed, seat = parse(move), mover_in(view)
    if parsed.kind == "pass":
        return because("pass")
    if parsed.kind == "guess":
        return _guess_reason(guess_counts(view, seat), parsed.guess)
    before = state_from(view)
    after = rules.apply(before, seat, move)
    if formation := rules.formation_scored(before, seat, move):
        if after.mover is None:
            code = "wins"
        elif not after.extra:
            code = "cover_scores"
        elif not after.decks[seat]:
            code = "scores_last"
        else:
            code = "scores_twice" if after.scoring else "scores"
        return because(code, formation=formation.kind)
    return because(_quiet_reason(before, after, seat, covers=parsed.cell == view["coverable"]))


def _guess_reason(counts: dict[str, int], kind: str) -> Reason:
    if len(set(counts.values())) == 1:
        return because("guess_even")
    code = "guess_counted" if counts[kind] == max(counts.values()) else "guess_long_shot"
    return because(code, unseen=counts[kind], total=sum(counts.values()))


def _quiet_reason(before: State, after: State, seat: int, covers: bool) -> str:
    threats = scoring_cells(after, seat).bit_count()
    threatens = threats > scoring_cells(before, seat).bit_count()
    if scoring_cells(after, 1 - seat).bit_count() < scoring_cells(before, 1 - seat).bit_count():
        if not covers:
            return "blocks_and_threatens" if threatens else "blocks"
        # A cover may also leave the formation whole, and only put its last cell out of reach.
        whole = completing(after.down[1 - seat], after.down[seat], after.grid.width)
        if scoring_cells(before, 1 - seat) & ~whole:
            return "cover_stops"
    if threatens:
        return "double_threat" if threats > 1 else "threat"
    if covers:
        return "cover"
    built, their_forks, their_built, their_cells = (
        now - then for now, then in zip(_counts(after, seat), _counts(before, seat), strict=True)
    )
    # A half-built formation takes two more cards, and so does a fork.
    my_cards, their_cards = len(after.decks[seat]), len(after.decks[1 - seat])
    if their_forks < 0 and their_cards > 1 and _forks(before, 1 - seat) - _forks(after, 1 - seat):
        return "spoils_fork"
    spoils = their_built < 0 and their_cards > 1
    if built > 0 and my_cards > 1:
        return "builds_and_spoils" if spoils else "builds"
    if spoils:
        return "spoils"
    if their_cells < 0 and their_cards:
        return "hems_in"
    return "waits" if my_cards else "last_card"


def _forks(state: State, seat: int) -> set[str]:
    """The cells that would leave the seat several to score on. The evaluator only estimates it."""
    turn = state.copy()
    turn.mover, turn.coverable = seat, None
    rules.find_playable(turn)
    return set(forks(turn, seat))


def _counts(state: State, seat: int) -> tuple[int, int, int, int]:
    """The seat's half-built formations; its opponent's forks, half-built ones and legal cells."""
    evaluator = Evaluator(state.grid)
    cells = evaluator.cell_sets(seat, state.down[seat], state.down[1 - seat], state.flipped)
    prospects = evaluator.prospects(*cells)
    _, _, _, legal, _ = cells
    halves = prospects.farms, prospects.rows, prospects.columns
    return (
        sum((each & evaluator.low).bit_count() for each in halves),
        (prospects.forks >> evaluator.half).bit_count(),
        sum((each >> evaluator.half).bit_count() for each in halves),
        (legal >> evaluator.half).bit_count(),
    )
