"""Reads the catalogues, which are in i18next's JSON v4 format and shared with the client."""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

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
    texts = catalogue(name, language)
    plural = f"{key}_one" if params.get("count") == 1 else f"{key}_other"

    def fill(match: re.Match[str]) -> str:
        if match[2]:
            return str(params[match[2]])
        nested_key = _VALUE.sub(lambda value: str(params[value[1]]), match[1])
        return say(name, nested_key, params, language)

    # One pass, so that a player's name is never read as a placeholder.
    return _NESTED_OR_VALUE.sub(fill, texts.get(plural) or texts[key])
