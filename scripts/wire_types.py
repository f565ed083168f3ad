"""Writes the client's `wire.d.ts` from the Python types of what a screen is sent."""

from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import orjson

from parlour._tables import wire

TARGET = Path(__file__).parent.parent / "src/parlour/_web/lib/wire.d.ts"

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
}


def _typescript(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        return str(kind.__name__)
    if origin is Literal:
        return " | ".join(orjson.dumps(part).decode() for part in parts)
    if origin in (Union, UnionType):
        return " | ".join(map(_typescript, parts))
    if origin is list:
        item = _typescript(parts[0])
        return f"({item})[]" if "|" in item else f"{item}[]"
    if origin is dict:
        return f"Record<string, {_typescript(parts[1])}>"
    return _PLAIN[kind]


def declarations() -> str:
    blocks = [
        "// Written by scripts/wire_types.py from _tables/wire.py, which explains each field."
    ]
    for name, kind in vars(wire).items():
        if is_typeddict(kind):
            fields = [
                f"  {field}{'?' if field in kind.__optional_keys__ else ''}: {_typescript(hint)};"
                for field, hint in get_type_hints(kind).items()
            ]
            blocks.append("\n".join([f"export interface {name} {{", *fields, "}"]))
        elif isinstance(kind, UnionType):
            blocks.append(f"export type {name} = {_typescript(kind)};")
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
