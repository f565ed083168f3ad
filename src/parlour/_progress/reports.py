"""What a progress says about its owner. `_web/progress/types.d.ts` has the same shapes."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from parlour._bots import ladder
from parlour._core.definition import AnyDefinition
from parlour._core.ladder import LADDER_LEVELS
from parlour._games import definition_of, game_names
from parlour._progress import rating
from parlour._progress.entries import KeptGame, KeptSeat
from parlour._progress.rating import NEWCOMER, Outcome, Rating
from parlour._progress.storage import MOST_GAMES, Progress

GAMES_A_PAGE = 10
MOST_CHARTED = 500


class Standing(TypedDict):
    """In one game."""

    played: int
    rated: int
    #: Both None until a game has been rated.
    rating: int | None
    uncertainty: int | None
    #: Too few games have been rated to trust it.
    provisional: bool
    #: The ladder's level to try next.
    next: str
    #: The levels that have been beaten in a rated game.
    beaten: list[str]


class Overview(TypedDict):
    #: Whether the store has anything under this secret.
    known: bool
    #: It takes no more games.
    full: bool
    #: By game, for all that have a ladder.
    standings: dict[str, Standing]


class ListedGame(KeptGame):
    outcome: Outcome
    #: The seat of the strongest opponent.
    opponent: int
    #: The rating after it, if it is rated; and the change, unless it is the first such game.
    rating: int | None
    change: int | None


class History(TypedDict):
    #: The latest rated games, the oldest first: when, and the rating and its uncertainty after it.
    chart: list[tuple[int, int, int]]
    #: By the strongest opponent's level, how often the rated games had each outcome.
    levels: dict[str, Counter[Outcome]]
    #: One page of them, the latest first.
    games: list[ListedGame]
    has_older: bool


class Step(NamedTuple):
    """A rated game, and the rating after it."""

    game: KeptGame
    rating: Rating


class Career:
    """One progress's games of one game."""

    def __init__(self, progress: Progress, name: str) -> None:
        self._definition = definition_of(name)
        self._games = [each for each in progress.games() if each["game"] == name]
        self._steps: list[Step] = []
        now = NEWCOMER
        for game in self._games:
            if not game["marks"]:
                now = rating.after(game, now)
                self._steps.append(Step(game, now))
        self._step_numbers = {step.game["id"]: index for index, step in enumerate(self._steps)}

    def standing(self) -> Standing:
        now = self._steps[-1].rating if self._steps else None
        wins = [game for game, _ in self._steps if rating.outcome_of(game) == "won"]
        return {
            "played": len(self._games),
            "rated": len(self._steps),
            "rating": round(now.value) if now else None,
            "uncertainty": round(now.uncertainty) if now else None,
            "provisional": now is None or now.uncertainty >= rating.SETTLED_BELOW,
            "next": next_level(self._definition, self._steps),
            "beaten": sorted({_strongest(game)["bot"] or "" for game in wins}),
        }

    def history(self, skip: int) -> History:
        levels: dict[str, Counter[Outcome]] = {}
        for game, _ in self._steps:
            outcomes = levels.setdefault(_strongest(game)["bot"] or "", Counter())
            outcomes[rating.outcome_of(game)] += 1
        return {
            "chart": [
                (game["at"], round(after.value), round(after.uncertainty))
                for game, after in self._steps[-MOST_CHARTED:]
            ],
            "levels": levels,
            "games": list(map(self._listed, self._games[::-1][skip : skip + GAMES_A_PAGE])),
            "has_older": len(self._games) > skip + GAMES_A_PAGE,
        }

    def find(self, game_id: str) -> ListedGame | None:
        return next((self._listed(each) for each in self._games if each["id"] == game_id), None)

    def _listed(self, game: KeptGame) -> ListedGame:
        after = change = None
        if (index := self._step_numbers.get(game["id"])) is not None:
            after = round(self._steps[index].rating.value)
            change = after - round(self._steps[index - 1].rating.value) if index else None
        return {
            **game,
            "outcome": rating.outcome_of(game),
            "opponent": _strongest_seat(game),
            "rating": after,
            "change": change,
        }


def rated_games() -> list[str]:
    return [name for name in game_names() if definition_of(name).ladder]


def overview(progress: Progress) -> Overview:
    return {
        "known": progress.exists,
        "full": is_full(progress),
        "standings": {name: Career(progress, name).standing() for name in rated_games()},
    }


def is_full(progress: Progress) -> bool:
    return len(progress.games()) >= MOST_GAMES


def next_level(definition: AnyDefinition, steps: Sequence[Step]) -> str:
    """The level nearest to the rating, within bounds that keep the advice plausible.

    It is at most one step above the strongest bot beaten, so a newcomer starts at the bottom.
    After a loss it is no stronger than that opponent.
    """
    strength = {level: ladder.rating(definition, level) or 0 for level in LADDER_LEVELS}

    def strength_in(game: KeptGame) -> int:
        """By today's figures, since those are what the levels are compared with."""
        return ladder.rating(definition, _strongest(game)["bot"] or "") or 0

    beaten = [strength_in(game) for game, _ in steps if rating.outcome_of(game) == "won"]
    if not beaten:
        return LADDER_LEVELS[0]
    best = max(beaten)
    mastered = sum(each <= best for each in strength.values())
    within_reach, (last, now) = LADDER_LEVELS[: mastered + 1], steps[-1]
    if rating.outcome_of(last) == "lost":
        within_reach = tuple(each for each in within_reach if strength[each] <= strength_in(last))
    return min(within_reach or LADDER_LEVELS[:1], key=lambda each: abs(strength[each] - now.value))


def _strongest(game: KeptGame) -> KeptSeat:
    return game["seats"][_strongest_seat(game)]


def _strongest_seat(game: KeptGame) -> int:
    opponents = [seat for team in rating.teams_of(game)[1:] for seat in team]
    return max(opponents, key=lambda seat: game["seats"][seat]["rating"] or 0)
