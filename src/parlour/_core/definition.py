"""What a game tells the rest of Parlour about itself. Nothing else knows a game by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from parlour._core.errors import brief, refusal
from parlour._core.game import Game, Json

G = TypeVar("G", bound=Game)
RuleValue = str | int | bool

#: Picks one of the view's legal moves, thinking for at most so many nodes (`None`: its default).
Strategy = Callable[[Json, Random, int | None], str]


class NewerRules(LookupError):
    """A stored game began under rules that only a later release has."""


class Played(NamedTuple):
    #: What happened, in order, each `{"code": …, "params": {…}}`. Everyone sees these.
    events: list[Json]
    #: Whether a secret came out (a deal, a flip, a turned marker), which rules out a take-back.
    revealed: bool


@dataclass(frozen=True)
class Coach(Generic[G]):
    #: Why this move suits this view, as `{"code": …, "params": {…}}`, worded by `reason.<code>`.
    reason: Callable[[Json, str], Json]
    #: Each seat's chance to win, with the hands open. Partners have the same figure.
    chances: Callable[[G], list[float]]
    #: The seat's view with everything added that a replay shows openly.
    open_screen: Callable[[G, int | None], Json]


@dataclass(frozen=True)
class Definition(Generic[G]):
    name: str
    #: Rises when a rules fix would replay a stored game differently; see `earlier`.
    revision: int
    player_counts: tuple[int, ...]
    default_players: int
    #: Each option's values, the default first.
    house_rules: Mapping[str, tuple[RuleValue, ...]]
    #: `(players, key, house_rules, **materials)`: the key is from `chance.key_of`, and the
    #: house rules are complete. Raises `ValueError` where they do not suit the head count.
    start: Callable[..., G]
    #: `(position, key)`: the key fills in what the position leaves out.
    resume: Callable[[Json, str], G]
    #: The seat's view, with what its screen needs to know no rules: each move's path and effect.
    screen: Callable[[G, int | None], Json]
    #: `game.play`, which also tells what happened.
    narrate: Callable[[G, int, str], Played]
    #: By level. A level that is left out plays at random.
    strategies: Mapping[str, Strategy] = field(default_factory=dict)
    #: Named sets of house rules for the lobby, worded by `preset.<name>`.
    presets: Mapping[str, Mapping[str, RuleValue]] = field(default_factory=dict)
    #: Keywords of `start` that carry decks rather than rules.
    materials: tuple[str, ...] = ()
    coach: Coach[G] | None = None
    #: `screen` as two parts with no key in common: what all seats share, and the rest. The server
    #: then builds the first only once for each move.
    screen_parts: tuple[Callable[[G], Json], Callable[[G, int | None], Json]] | None = None
    #: The rules as they were before each fix. A game ends, and is replayed, by those it began with.
    earlier: tuple["Definition[Any]", ...] = ()

    def at_revision(self, revision: int) -> "Definition[Any]":
        if revision == self.revision:
            return self
        for each in self.earlier:
            if each.revision == revision:
                return each
        if revision > self.revision:
            raise NewerRules(f"Revision {revision} of {self.name}'s rules needs a newer Parlour.")
        raise LookupError(f"{self.name} has no revision {revision}.")

    def checked_players(self, players: object) -> int:
        if type(players) is not int or players not in self.player_counts:
            low, high = self.player_counts[0], self.player_counts[-1]
            code = "head_count_exact" if low == high else "head_count"
            raise refusal(
                "common", code, game=self.name, low=low, high=high, players=brief(players)
            )
        return players

    def checked_rules(self, given: object) -> dict[str, RuleValue]:
        """The given house rules, with the defaults for the rest."""
        if not isinstance(given, Mapping):
            raise refusal("common", "house_rules_shape")
        for option, value in given.items():
            if option not in self.house_rules:
                known = ", ".join(self.house_rules)
                raise refusal("common", "unknown_house_rule", option=brief(option), known=known)
            values = self.house_rules[option]
            # By type too, since True == 1.
            if not any(type(value) is type(each) and value == each for each in values):
                known = ", ".join(map(repr, values))
                raise refusal(
                    "common", "house_rule_value", option=option, value=brief(value), known=known
                )
        return {option: given.get(option, values[0]) for option, values in self.house_rules.items()}

    def new_game(self, players: object, key: str, house_rules: object, **materials: Any) -> G:
        rules = self.checked_rules(house_rules)
        return self.start(self.checked_players(players), key, rules, **materials)


def event(code: str, /, **params: Any) -> Json:
    return {"code": code, "params": params}
