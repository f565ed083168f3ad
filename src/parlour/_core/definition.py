"""The contract: all that a game tells the rest of Parlour. Nothing else knows a game by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Generic, NamedTuple, Self

from typing_extensions import TypeVar

from parlour._core.awards import GameLog
from parlour._core.chance import HexSeed, checked_hex_seed
from parlour._core.game import AnyGame
from parlour._core.judge import Judge
from parlour._core.ladder import Ladder
from parlour._core.length import GameLength
from parlour._core.music import Music
from parlour._core.puzzles import PuzzleRules
from parlour._core.refusals import brief, refusal
from parlour._core.tournament import TournamentRules
from parlour._core.types import (
    Award,
    Event,
    HouseRules,
    Json,
    MatchResult,
    Reason,
    Result,
    RuleValue,
    SharedScore,
    View,
)

G = TypeVar("G", bound=AnyGame)
V = TypeVar("V", bound=View)
R = TypeVar("R", bound=Result, default=Result)

#: Picks one of the view's legal moves, thinking for at most so many nodes (`None`: its default).
Strategy = Callable[[V, Random, int | None], str]


class UnknownRevision(LookupError):
    """A stored game began under a revision of its rules that is not here."""


class Setup(NamedTuple):
    """What a game starts or resumes with. All but the decks has been checked."""

    players: int
    seed: HexSeed
    #: Complete: the defaults stand in for what was not chosen.
    house_rules: HouseRules
    #: Any of the definition's `deck_names`, with the cards as the caller gave them.
    decks: Mapping[str, object] = {}


class Played(NamedTuple):
    #: What happened, in order.
    events: list[Event]
    #: Whether a secret came out (a deal, a flip, a turned marker), which rules out a take-back.
    revealed: bool


class GuessedChoice(NamedTuple):
    """A secret choice that the others guessed at, which tells how well they know its maker."""

    #: The move that made it, counted from 0.
    move: int
    hearts: int
    most_hearts: int


class ScreenParts(NamedTuple, Generic[G]):
    """`Definition.screen` in two parts that have no field in common."""

    #: What all seats see alike. The server builds it only once for each move.
    shared: Callable[[G], Mapping[str, object]]
    own: Callable[[G, int | None], Mapping[str, object]]


@dataclass(frozen=True)
class Coach(Generic[G, V]):
    #: Why this move suits this view.
    reason: Callable[[V, str], Reason]
    #: Each seat's chance to win, with the hands open. Partners have the same figure.
    chances: Callable[[G], list[float]]
    #: The seat's screen with everything added that a replay shows openly.
    open_screen: Callable[[G, int | None], View]
    judge: Judge[V]


@dataclass(frozen=True, kw_only=True)
class Definition(Generic[G, V, R]):
    #: What programs, routes and logs call it.
    name: str
    #: What people call it.
    title: str
    #: How it is played, for a game that has no rules page of its own.
    description: str = ""
    #: Rises when a rules fix would replay a stored game differently; see `earlier`.
    revision: int
    #: The rules as they were before each fix. A game ends, and is replayed, by those it began with.
    earlier: tuple[Self, ...] = ()

    player_counts: tuple[int, ...]
    default_players: int
    #: The values that each house rule can have, the default first.
    house_rule_values: Mapping[str, tuple[RuleValue, ...]]
    #: Named sets of house rules for the lobby, worded by `preset.<name>`.
    presets: Mapping[str, HouseRules] = field(default_factory=dict)
    #: By preset and house rule: the head counts at which a table has it on. At others it is off.
    preset_switches: Mapping[str, Mapping[str, tuple[int, ...]]] = field(default_factory=dict)
    #: The house rules for an evening with children, if any differ.
    children_rules: HouseRules = field(default_factory=dict)
    #: The house rules that earlier releases lack. A saved game leaves them out at their defaults,
    #: so that those releases can still open it.
    added_rules: tuple[str, ...] = ()
    #: The house rules whose value is a seat. At a table they follow the person who sits there.
    seat_rules: tuple[str, ...] = ()
    #: The keywords of `parlour.new_game` that carry decks rather than house rules.
    deck_names: tuple[str, ...] = ()

    #: Raises `ValueError` where the house rules or the decks do not suit the head count.
    start: Callable[[Setup], G]
    #: The game at a position, or `ValueError`. The seed deals what the position leaves out.
    resume: Callable[[Json, Setup], G]
    #: The head count that a position without `players` shows, if it shows one.
    implied_players: Callable[[Json], int | None] = lambda position: None
    #: `game.play`, which also tells what happened.
    narrate: Callable[[G, int, str], Played]
    #: The seat's view, with what its screen needs to know no rules: each move's path and effect.
    screen: Callable[[G, int | None], View]
    screen_parts: ScreenParts[G] | None = None

    #: Whether anything is hidden from any seat.
    has_secrets: bool = True
    #: The codes of illegal moves that might be legal in another deal. `None` if any might be.
    deal_refusals: tuple[str, ...] | None = None
    #: The cards that everyone has seen. A bot's move that changes this cannot be taken back.
    shown_cards: Callable[[G], object] = lambda game: None
    #: The scores as they stand, for a game that ends early. Without it a resigned game has only
    #: the win, and none can end on time.
    scores: Callable[[G], list[int]] | None = None
    #: How many seats win or lose together. Partners are spread evenly round the table.
    team_size: Callable[[HouseRules], int] = lambda house_rules: 1
    #: About how long a game takes, for a head count and complete house rules.
    length: Callable[[int, HouseRules], GameLength] | None = None
    #: Only for a game that everyone wins together: what a result is worth in the score book.
    shared_score: Callable[[R], SharedScore] | None = None
    #: With `shared_score`: what a finished game's hearts were won on, to credit who chose it.
    guessed_choices: Callable[[G], list[GuessedChoice]] | None = None
    #: For the end screen of a game that is over or has ended early, the best first.
    awards: Callable[[GameLog], list[Award]] | None = None
    #: Only for a game that a tournament can be held in.
    tournament: TournamentRules | None = None
    #: Only for a game that has puzzles. It needs `scores`.
    puzzles: PuzzleRules[G] | None = None
    #: Only for a game that is played with songs.
    music: Music[G] | None = None

    #: By level. A level that is left out plays at random.
    strategies: Mapping[str, Strategy[V]] = field(default_factory=dict)
    #: Only for a game whose levels have been measured against each other.
    ladder: Ladder | None = None
    coach: Coach[G, V] | None = None

    def at_revision(self, revision: int) -> Self:
        for each in (self, *self.earlier):
            if each.revision == revision:
                return each
        raise UnknownRevision(f"It needs revision {revision} of {self.name}'s rules.")

    def is_for_children(self, house_rules: HouseRules) -> bool:
        return bool(self.children_rules) and self.children_rules.items() <= house_rules.items()

    def preset_rules(self, name: str, players: int) -> HouseRules:
        """The house rules that a preset sets at this head count."""
        switches = self.preset_switches.get(name, {})
        return {**self.presets[name], **{rule: players in on for rule, on in switches.items()}}

    def team_rule(self) -> str | None:
        """The switch among the house rules that makes teams, if there is one."""
        defaults = self.checked_house_rules({})
        for option, value in defaults.items():
            if value is False and self.team_size({**defaults, option: True}) > 1:
                return option
        return None

    def can_be_resigned(self, players: int) -> bool:
        """Only a duel can: elsewhere one seat's giving up would not say who wins."""
        return players == 2 and self.shared_score is None

    def result_of_resigning(self, game: G, seat: int) -> Result:
        """For a duel that this seat gives up."""
        scores = self.scores(game) if self.scores else [int(each != seat) for each in (0, 1)]
        return {"winners": [1 - seat], "scores": scores}

    def result_on_time(self, game: G, house_rules: HouseRules) -> MatchResult:
        """For a game that is stopped. The sides that are ahead win, unless all are level."""
        assert self.scores is not None, "Only a game with running scores can have a deadline."
        scores = self.scores(game)
        sides = len(scores) // self.team_size(house_rules)
        totals = [sum(scores[seat % sides :: sides]) for seat in range(len(scores))]
        ahead = [seat for seat, total in enumerate(totals) if total == max(totals) > min(totals)]
        return {"winners": ahead, "scores": scores, "timed_out": True}

    def checked_players(self, players: object) -> int:
        if type(players) is not int or players not in self.player_counts:
            low, high = self.player_counts[0], self.player_counts[-1]
            code = "head_count_exact" if low == high else "head_count"
            names = {"game": self.name, "title": self.title}
            if len(self.player_counts) <= high - low:
                code = "head_count_choice"
                names["lower"] = ", ".join(map(str, self.player_counts[:-1]))
            raise refusal("common", code, **names, low=low, high=high, players=brief(players))
        return players

    def checked_house_rules(self, given: object) -> HouseRules:
        """The given house rules, with the defaults for the rest."""
        if not isinstance(given, Mapping):
            raise refusal("common", "house_rules_shape")
        allowed = self.house_rule_values
        for option, value in given.items():
            if option not in allowed:
                known = ", ".join(allowed) or "–"
                raise refusal("common", "unknown_house_rule", option=brief(option), known=known)
            # By type too, since True == 1.
            if not any(type(value) is type(each) and value == each for each in allowed[option]):
                known = ", ".join(map(repr, allowed[option]))
                raise refusal(
                    "common", "house_rule_value", option=option, value=brief(value), known=known
                )
        return {option: given.get(option, values[0]) for option, values in allowed.items()}

    def new_game(
        self, players: object, seed: HexSeed, house_rules: object, decks: Mapping[str, object] = {}
    ) -> G:
        house_rules = self.checked_house_rules(house_rules)
        return self.start(Setup(self.checked_players(players), seed, house_rules, decks))

    def from_position(self, position: Json, seed: HexSeed) -> G:
        """`seed` is for a position that carries none in its field `key`."""
        implied = self.implied_players(position)
        players = position.get("players", self.default_players if implied is None else implied)
        setup = Setup(
            players=self.checked_players(players),
            house_rules=self.checked_house_rules(position.get("house_rules", {})),
            seed=checked_hex_seed(position.get("key", seed)),
        )
        return self.resume(position, setup)


#: How shared code sees a definition: it can read only what all games have in common.
AnyDefinition = Definition[AnyGame, View]
