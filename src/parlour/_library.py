"""The two ways to get a game."""

from collections.abc import Mapping
from typing import Any

from parlour._core.chance import checked_seed, key_of
from parlour._core.game import Game
from parlour._games import definition


def new_game(
    name: str, players: int | None = None, seed: int | None = None, **house_rules: Any
) -> Game:
    """A game at its start: "heartbeat11", "strive" or "heartbeats".

    The same seed, decks and moves always give the same game; by default the seed is random.
    """
    rules = definition(name)
    materials = {each: house_rules.pop(each) for each in rules.materials if each in house_rules}
    players = rules.default_players if players is None else players
    game: Game = rules.new_game(players, key_of(checked_seed(seed)), house_rules, **materials)
    return game


def from_position(position: Mapping[str, Any], seed: int | None = None) -> Game:
    """A game at that position. Keys left out, such as the decks, are filled in from the seed."""
    if not isinstance(position, Mapping) or "game" not in position:
        raise ValueError("A position is a mapping whose 'game' names the game.")
    game: Game = definition(position["game"]).resume(dict(position), key_of(checked_seed(seed)))
    return game
