"""Makes a `Definition` of the class of an own game."""

import inspect
from copy import deepcopy
from functools import partial
from random import Random
from typing import cast

from parlour._core.chance import hex_seed
from parlour._core.definition import AnyDefinition, Definition, Setup, Strategy
from parlour._core.ladder import LADDER_LEVELS
from parlour._core.refusals import brief
from parlour._core.tracebacks import described
from parlour._core.types import Json
from parlour._kit import search
from parlour._kit.attributes import check_class
from parlour._kit.chance import Chance
from parlour._kit.faults import GameError, GameFault, Mistake, reporting_faults
from parlour._kit.game import OwnGame, replayed
from parlour._kit.rules import Rules
from parlour._kit.view import OwnView

#: The moves that a bot tries before it chooses.
CASUAL_NODES = 500
EXPERT_NODES = 15_000
_LADDER_NODES = (10, 40, 150, CASUAL_NODES, 1_200, 3_000, 7_000, EXPERT_NODES)
_TRIAL_MOVES = 20


def definition_for(rules_class: type[Rules]) -> AnyDefinition:
    """Raises `GameError` for whatever is wrong with the class or with the start of a game."""
    try:
        check_class(rules_class)
        definition = _definition(rules_class)
        _try_out(definition)
    except (Mistake, GameFault) as error:
        cause = error.params["cause"] if isinstance(error, GameFault) else error
        raise GameError(f"{rules_class.__name__}: {cause}.") from error
    return cast(AnyDefinition, definition)


def _definition(rules_class: type[Rules]) -> Definition[OwnGame, OwnView]:
    counts = tuple(sorted(set(rules_class.player_counts)))
    options = rules_class.house_rule_values
    return Definition(
        name=rules_class.name,
        title=rules_class.title or rules_class.name.replace("_", " ").capitalize(),
        description=inspect.cleandoc(rules_class.__doc__ or ""),
        revision=rules_class.revision,
        player_counts=counts,
        default_players=counts[0],
        house_rule_values={option: tuple(values) for option, values in options.items()},
        start=partial(replayed, rules_class),
        resume=partial(_resume, rules_class),
        narrate=OwnGame.narrate,
        screen=OwnGame.screen,
        has_secrets=rules_class.has_secrets,
        strategies=_strategies(rules_class),
    )


def _try_out(definition: Definition[OwnGame, OwnView]) -> None:
    """Plays the first moves of one game twice, as a restart would."""
    if _first_moves(definition) != _first_moves(definition):
        raise Mistake("one seed gave two different games: take all that is random from `chance`")


def _first_moves(definition: Definition[OwnGame, OwnView]) -> list[OwnView]:
    """What each seat sees after each. Only a fault in the very first move stops the loading."""
    try:
        game = definition.new_game(definition.default_players, hex_seed(0), {})
    except GameFault:
        raise
    except ValueError as error:
        raise Mistake(f"it does not start with its defaults: {described(error)}") from error
    views: list[OwnView] = []
    for number in range(_TRIAL_MOVES):
        try:
            seat = game.to_move()[0]
            moves = game.legal_moves(seat)
            game.narrate(seat, moves[number % len(moves)])
            views += map(game.view, range(definition.default_players))
        except GameFault:
            if not number:
                raise
            break
        if game.is_over():
            break
    return views


def _resume(rules_class: type[Rules], position: Json, setup: Setup) -> OwnGame:
    revision = position.get("revision", rules_class.revision)
    if type(revision) is not int or revision != rules_class.revision:
        raise ValueError(
            f"The position follows revision {brief(revision)} of {rules_class.name}, "
            f"and the rules here are revision {rules_class.revision}."
        )
    if unknown := position.keys() - {"game", "revision", "players", "house_rules", "key", "moves"}:
        raise ValueError(
            f"A position of {rules_class.name} is its set-up and its 'moves'. "
            f"It has no field {min(map(brief, unknown))}."
        )
    moves = position.get("moves", [])
    if not isinstance(moves, list | tuple):
        raise ValueError(f"The position's 'moves' must be a list, not {brief(moves)}.")
    return replayed(rules_class, setup, moves)


def _strategies(rules_class: type[Rules]) -> dict[str, Strategy[OwnView]]:
    def authors_choice(view: OwnView, random: Random, nodes: int | None) -> str:
        with reporting_faults(rules_class):
            chance = Chance(hex_seed(random.getrandbits(128)))
            move = rules_class.choose(deepcopy(dict(view)), chance)
            if move not in view["legal_moves"]:
                raise Mistake(f"choose() must return a legal move, not {brief(move)}")
        return move

    def trying(budget: int) -> Strategy[OwnView]:
        return lambda view, random, nodes: expert(view, random, budget)

    def expert(view: OwnView, random: Random, nodes: int | None) -> str:
        with reporting_faults(rules_class):
            return search.best_move(rules_class, view, random, nodes or EXPERT_NODES)

    if rules_class.choose is not Rules.choose:
        return dict.fromkeys(("casual", "expert", *LADDER_LEVELS), authors_choice)
    if rules_class.has_secrets:
        return {}
    ladder = dict(zip(LADDER_LEVELS, map(trying, _LADDER_NODES), strict=True))
    return {"casual": trying(CASUAL_NODES), "expert": expert, **ladder}
