"""What the replay page asks for. Each job is short, runs in a worker, and starts from the file.

So any of several servers can answer the next one. What one keeps between requests only saves time.
"""

from collections.abc import Callable, Sequence

import orjson
from typing_extensions import TypedDict

from parlour._core.types import Event, HouseRules, Result, SharedScore, View
from parlour._replays import review
from parlour._replays.reading import read
from parlour._replays.retry import retried
from parlour._replays.summary import summary_of
from parlour._replays.verdicts import Verdicts

FRAMES_A_PAGE = 100
#: Other replays wait for the same worker, so a review hands it back this often.
REVIEW_SECONDS = 1.0


class Outline(TypedDict):
    """All that the replay page needs before its first frame."""

    #: The saved game, written afresh.
    text: str
    game: str
    title: str
    date: str
    names: list[str]
    house_rules: HouseRules
    #: Partners are spread evenly round the table.
    team_size: int
    #: Each as the seat and its move.
    moves: list[tuple[int, str]]
    #: With `resigned`, if a seat gave up, or `timed_out`.
    result: Result
    #: Only for a game that everyone wins together.
    shared_score: SharedScore | None
    #: Each seat's chance to win, at the start and after every move. Empty without a coach.
    chances: list[list[float]]
    #: The same for each side, as it is shown: in whole percents that add up to 100.
    percents: list[list[int]]
    #: Move numbers, counted from 1.
    turning_points: list[int]
    #: How many frames come at a time.
    page: int


class Frame(TypedDict):
    """The table after one move."""

    view: View
    events: list[Event]
    to_move: list[int]


class Review(TypedDict):
    better: list[review.BetterMove]
    #: The number of the last move judged, which is the `start` of the next request.
    judged: int


def outline(data: bytes, _start: int) -> bytes:
    record = read(data)
    chances, result = review.chances(record), record.result()
    shared_score = record.definition.shared_score
    team_size = record.definition.team_size(record.house_rules)
    return orjson.dumps(
        Outline(
            text=record.text(),
            game=record.game,
            title=record.definition.title,
            date=record.date,
            names=record.names,
            house_rules=dict(record.house_rules),
            team_size=team_size,
            moves=record.moves,
            result=result,
            shared_score=shared_score(result) if shared_score else None,
            chances=chances,
            percents=[review.percents(step, team_size) for step in chances],
            turning_points=review.turning_points(chances),
            page=FRAMES_A_PAGE,
        )
    )


def frames(data: bytes, start: int) -> bytes:
    """A page of frames: the one after `start` moves, and those that follow it."""
    record = read(data)
    definition = record.definition
    screen = definition.coach.open_screen if definition.coach else definition.screen
    game = record.game_after(max(start - 1, 0))
    page = []
    for number in range(start, min(start + FRAMES_A_PAGE, len(record.moves) + 1)):
        events = definition.narrate(game, *record.moves[number - 1]).events if number else []
        # After the last move of a game that ended early, the rules would play on.
        to_move = game.to_move() if number < len(record.moves) else []
        frame = Frame(view=screen(game, None), events=events, to_move=to_move)
        # Serialised now, since a screen may share its lists with the game, which plays on.
        page.append(orjson.dumps(frame))
    return b"[" + b",".join(page) + b"]"


def better(data: bytes, start: int, known: Verdicts | None = None) -> bytes:
    found, judged = review.better_moves(read(data), start, REVIEW_SECONDS, known)
    return orjson.dumps(Review(better=found, judged=judged))


def summary(data: bytes, seat: int, known: Verdicts | None = None) -> bytes:
    known = {} if known is None else known
    return orjson.dumps(summary_of(read(data), seat, REVIEW_SECONDS, known))


def retry(data: bytes, tried: tuple[int, Sequence[str]]) -> bytes:
    """`tried` is the number of a move, and what is played in its place."""
    return orjson.dumps(retried(read(data), *tried))


def with_verdicts(
    job: Callable[[bytes, int, Verdicts], bytes], data: bytes, asked: int, known: Verdicts
) -> tuple[bytes, Verdicts]:
    """A worker adds to its own copy of the verdicts, so they come back with the answer."""
    return job(data, asked, known), known
