"""One game at a table."""

from dataclasses import dataclass, field
from time import time
from typing import NamedTuple, Self

from parlour._core.awards import GameLog
from parlour._core.chance import HexSeed
from parlour._core.definition import AnyDefinition
from parlour._core.game import AnyGame
from parlour._core.music import Decks, legible_decks
from parlour._core.types import Award, HouseRules, MatchResult
from parlour._games import definition_of
from parlour._tables.state.entries import StartEntry
from parlour._tables.state.looks import Colour, Face


class Player(NamedTuple):
    """A person or a bot that held a seat, as they were last known during the match."""

    name: str
    face: Face
    colour: Colour
    #: None for a human, also for one who has left and whose seat a bot has now.
    bot: str | None


@dataclass(slots=True)
class Match:
    """Its seed, decks and moves are secret until it has a result."""

    #: Counts the table's games from 1.
    number: int
    game: str
    revision: int
    seed: HexSeed
    house_rules: HouseRules
    decks: Decks
    #: By seat, at the start: each name, and each bot or None.
    names: list[str]
    bots: list[str | None]
    #: Seconds since 1970.
    started_at: int
    #: When it ends with the scores as they stand, if it has a time limit.
    deadline: int | None = None
    #: For a game that is played on from a replay: how many of its moves came from there.
    given: int | None = None
    ended_at: int | None = None
    result: MatchResult | None = None
    #: The moves that stand, each as "SEAT MOVE".
    played: list[str] = field(default_factory=list)
    #: For each of those moves, the id of who chose it; None for a bot in a person's place.
    movers: list[int | None] = field(default_factory=list)
    #: By id, everyone who has held a seat; and by seat, who holds it now or did at the end.
    players: dict[int, Player] = field(default_factory=dict)
    holders: list[int] = field(default_factory=list)
    #: Whether a solo player has had a hint, and whether any move was taken back.
    hinted: bool = False
    taken_back: bool = False
    #: Whether a bot has moved at random, since its worker failed.
    bot_failed: bool = False
    _awards: list[Award] | None = field(default=None, init=False, compare=False, repr=False)

    @classmethod
    def from_entry(cls, start: StartEntry, number: int) -> Self:
        given = start.get("given", [])
        return cls(
            number=number,
            game=start["game"],
            revision=start["revision"],
            seed=start["key"],
            house_rules=start["house_rules"],
            decks=legible_decks(start["materials"]),
            names=start["names"],
            bots=start["bots"],
            started_at=start["at"],
            deadline=start.get("deadline"),
            given=len(given) if "given" in start else None,
            played=list(given),
            movers=[None] * len(given),
        )

    @property
    def definition(self) -> AnyDefinition:
        return definition_of(self.game).at_revision(self.revision)

    @property
    def is_practice(self) -> bool:
        """Its player has seen the deal, so it is neither rated nor kept in a score book."""
        return self.given is not None

    @property
    def solo_seat(self) -> int | None:
        """The seat of the one person who began it, if all the others were bots."""
        people = [seat for seat, bot in enumerate(self.bots) if bot is None]
        return people[0] if len(people) == 1 < len(self.bots) else None

    @property
    def can_be_resigned(self) -> bool:
        return self.definition.can_be_resigned(len(self.names)) and self.result is None

    @property
    def is_out_of_time(self) -> bool:
        """Also in the moment between the deadline and the entry that ends the game."""
        return "timed_out" in self.result if self.result else self.seconds_left() == 0

    def seconds_left(self) -> float | None:
        """Until the deadline of a running game, and 0 from then on."""
        return None if self.deadline is None or self.result else max(0, self.deadline - time())

    def moves(self) -> list[tuple[int, str]]:
        parts = (each.partition(" ") for each in self.played)
        return [(int(seat), move) for seat, _, move in parts]

    def opening(self) -> AnyGame:
        """The game before its first move."""
        return self.definition.new_game(len(self.names), self.seed, self.house_rules, self.decks)

    def final_game(self) -> AnyGame:
        """The game after its last move, played afresh."""
        game = self.opening()
        for seat, move in self.moves():
            game.play(seat, move)
        return game

    def awards(self) -> list[Award]:
        """Empty until the end. They take a replay, so they are kept; the log never has them."""
        if self._awards is None and self.result and (read := self.definition.awards):
            game, narrate = self.opening(), self.definition.narrate
            moves = [narrate(game, seat, move).events for seat, move in self.moves()]
            self._awards = read(GameLog(len(self.names), self.house_rules, moves))
        return self._awards or []
