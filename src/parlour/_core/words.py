"""Reads the catalogues, which are in i18next's JSON v4 format and shared with the client."""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from parlour._core.types import Reason

LANGUAGES = ("en", "nl", "de")
FOLDER = Path(__file__).parent.parent / "_words"

_VALUE = re.compile(r"\{\{(\w+)\}\}")
_NESTED_OR_VALUE = re.compile(r"\$t\(([^)]*)\)|\{\{(\w+)\}\}")


@cache
def catalogue(name: str, language: str = "en") -> Mapping[str, str]:
    texts: dict[str, str] = json.loads((FOLDER / language / f"{name}.json").read_bytes())
    return texts


def say(name: str, key: str, params: Mapping[str, object] = {}, language: str = "en") -> str:
    """The text of `key` in catalogue `name`. A `count` among the params picks the plural form."""
    return _text(catalogue(name, language), key, params)


def say_reason(game: str, reason: Reason, language: str = "en") -> str:
    """A coach's reason, which may quote the names of things from the game's rules."""
    texts = {**catalogue(f"{game}-rules", language), **catalogue(f"{game}-coach", language)}
    return _text(texts, f"reason.{reason['code']}", reason["params"])


def _text(texts: Mapping[str, str], key: str, params: Mapping[str, object]) -> str:
    plural = f"{key}_one" if params.get("count") == 1 else f"{key}_other"

    def fill(match: re.Match[str]) -> str:
        if match[2]:
            return str(params[match[2]])
        nested_key = _VALUE.sub(lambda value: str(params[value[1]]), match[1])
        return _text(texts, nested_key, params)

    # One pass, so that a player's name is never read as a placeholder.
    return _NESTED_OR_VALUE.sub(fill, texts.get(plural) or texts[key])
