"""Refusals that a player reads, each a code with params so that any screen can translate it."""

import reprlib
from typing import Any, Self

from parlour._core.words import catalogue, say


class Refusal(ValueError):
    """`str()` gives the English sentence; `code` and `params` give the same as data."""

    def __init__(self, sentence: str, code: str = "", params: dict[str, Any] | None = None) -> None:
        super().__init__(sentence)
        self.code = code
        self.params = params or {}

    @classmethod
    def _from(cls, catalogue_name: str, code: str, /, **params: Any) -> Self:
        """Word it from `refusal.<code>` in that catalogue, or else in the common one."""
        key = f"refusal.{code}"
        texts = catalogue(catalogue_name)
        name = catalogue_name if key in texts or f"{key}_other" in texts else "common"
        return cls(say(name, key, params), code, params)


class IllegalMove(Refusal):
    """A move that the rules refuse, with the rule in a player's words."""


def brief(value: object) -> str:
    """Any value as a few characters for a message, however long or deeply nested it is."""
    try:
        return reprlib.repr(value)[:60]
    except ValueError:
        return "a number that large"


def illegal(game: str, code: str, /, **params: Any) -> IllegalMove:
    return IllegalMove._from(game, code, **params)


def refusal(catalogue_name: str, code: str, /, **params: Any) -> Refusal:
    return Refusal._from(catalogue_name, code, **params)
