"""The games, a folder each. A folder's `definition.py` holds its `DEFINITION`."""

from functools import cache
from importlib import import_module
from typing import Any

from parlour._core.definition import Definition
from parlour._core.errors import brief, refusal

NAMES = ("heartbeat11", "strive", "heartbeats")


def definition(name: object) -> Definition[Any]:
    if not isinstance(name, str) or name not in NAMES:
        raise refusal("common", "unknown_game", name=brief(name), known=", ".join(NAMES))
    return _load(name)


@cache
def _load(name: str) -> Definition[Any]:
    found: Definition[Any] = import_module(f"{__name__}.{name}.definition").DEFINITION
    return found
