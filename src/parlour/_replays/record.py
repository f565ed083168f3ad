"""A finished game, and the text file that it is saved as."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

import orjson

from parlour._core.chance import HexSeed
from parlour._core.definition import AnyDefinition
from parlour._core.game import AnyGame
from parlour._core.spelling import spelled
from parlour._core.types import HouseRules, MatchResult, Result
from parlour._games import BUILT_IN, definition_of
from parlour._tables.state.credit import credits
from parlour._tables.state.match import Match

#: Format 2 adds the line `resigned`, 3 `ended` and 4 `practice`.
#: A file is written in the oldest that will do.
NEWEST_FORMAT = 4
ON_TIME = "on time"


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    revision: int
    #: For people to read; it plays no part in the game.
    date: str
    names: list[str]
    house_rules: HouseRules
    seed: HexSeed
    #: The decks that the game was given, each a list of cards.
    decks: Mapping[str, Sequence[object]]
    #: Each as the seat and its move.
    moves: list[tuple[int, str]]
    scores: list[int]
    #: The seat that gave up after the last move, if one did.
    resigned: int | None = None
    #: The time was up after the last move.
    timed_out: bool = False
    #: In a practice game: how many moves came from a replay, before these players took over.
    given: int = 0

    @classmethod
    def of(cls, match: Match) -> Self:
        if match.result is None:
            raise ValueError("A running game is never saved: its seed would give the cards away.")
        seed, decks = match.seed, match.decks
        # An own game has no decks, and can be saved though this server no longer has it.
        if decks and (music := match.definition.music):
            # Anyone with the table's code may fetch the file, and guests' cards are their secret.
            seed, decks = music.revealed_deal(match.final_game())
        return cls(
            game=match.game,
            revision=match.revision,
            date=datetime.fromtimestamp(match.started_at, UTC).astimezone().date().isoformat(),
            names=[each.player.name for each in credits(match)],
            house_rules=match.house_rules,
            seed=seed,
            decks={name: deck for name, deck in decks.items() if isinstance(deck, list)},
            moves=match.moves(),
            scores=match.result["scores"],
            resigned=match.result.get("resigned"),
            timed_out="timed_out" in match.result,
            given=match.given or 0,
        )

    @property
    def definition(self) -> AnyDefinition:
        return definition_of(self.game).at_revision(self.revision)

    def game_after(self, moves: int) -> AnyGame:
        game = self.definition.new_game(len(self.names), self.seed, self.house_rules, self.decks)
        for seat, move in self.moves[:moves]:
            game.play(seat, move)
        return game

    def result_of(self, game: AnyGame) -> Result | None:
        """`game` is the one after the last move."""
        if self.timed_out:
            return self.definition.result_on_time(game, self.house_rules)
        if self.resigned is None:
            return game.result()
        result = self.definition.result_of_resigning(game, self.resigned)
        return MatchResult(
            winners=result["winners"], scores=result["scores"], resigned=self.resigned
        )

    def result(self) -> Result:
        result = self.result_of(self.game_after(len(self.moves)))
        assert result is not None, "Only a finished game is recorded."
        return result

    def text(self) -> str:
        return "".join(f"{line}\n" for line in self._lines())

    def _stated_rules(self) -> HouseRules:
        # An own game can be saved though this server no longer has its definition.
        if self.game not in BUILT_IN:
            return self.house_rules
        defaults, added = self.definition.checked_house_rules({}), self.definition.added_rules
        return {
            option: value
            for option, value in self.house_rules.items()
            if option not in added or value != defaults[option]
        }

    def _format(self) -> int:
        if self.given:
            return 4
        return 3 if self.timed_out else 1 if self.resigned is None else 2

    def _lines(self) -> Iterator[str]:
        yield f"Parlour game, format {self._format()}"
        yield f"game: {self.game}"
        yield f"revision: {self.revision}"
        if self.date:
            yield f"date: {self.date}"
        for seat, name in enumerate(self.names):
            yield f"seat {seat}: {name}"
        for option, value in self._stated_rules().items():
            yield f"rule {option}: {spelled(value)}"
        yield f"key: {self.seed}"
        if self.given:
            yield f"practice: after move {self.given}"
        for deck, cards in self.decks.items():
            for card in cards:
                yield f"deck {deck}: {orjson.dumps(card).decode()}"
        yield ""
        for number, (seat, move) in enumerate(self.moves, 1):
            yield f"{number}. seat {seat}: {move}"
        yield ""
        if self.resigned is not None:
            yield f"resigned: seat {self.resigned}"
        if self.timed_out:
            yield f"ended: {ON_TIME}"
        yield f"scores: {' '.join(map(str, self.scores))}"
