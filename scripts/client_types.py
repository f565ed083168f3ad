"""Writes the client's type declarations from the Python types of what a device is sent."""

import json
from collections.abc import Container, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, NotRequired, Required, Union, get_args, get_origin

from typing_extensions import get_type_hints, is_typeddict

from parlour._core.types import HouseRules
from parlour._games import BUILT_IN, definition_of
from parlour._kit import view as own_view
from parlour._tables.devices import wire
from parlour._tournaments import wire as tournament_wire

SOURCE = Path(__file__).parent.parent / "src/parlour"

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    # Not `unknown`: the client picks such a value's shape by a code or a name beside it.
    object: "any",
    Any: "any",
}
_LONGEST_LINE = 120
_UNIONS = (Union, UnionType)


class Declarations:
    """TypeScript for the types that are asked for, and for all that those refer to."""

    def __init__(self, module: ModuleType, given: Mapping[object, str] = {}) -> None:
        """Unions keep the names that the module gives them. `given` types are written as given."""
        self._aliases = {kind: name for name, kind in vars(module).items() if _is_union(kind)}
        self._given = given
        self._declared: dict[str, object] = {}
        self.blocks: list[str] = []

    def reference(self, kind: Any) -> str:
        """What to write for this type. One that has a name is declared on the way."""
        if kind in self._given:
            return self._given[kind]
        if is_typeddict(kind):
            name: str = kind.__name__
            if self._is_new(name, kind):
                self.blocks.append(f"export interface {name} {{\n{self.fields(kind)}}}")
            return name
        if kind in self._aliases:
            name = self._aliases[kind]
            if self._is_new(name, kind):
                self.blocks.append(_alias(name, self._spelled_out(kind)))
            return name
        return self._spelled_out(kind)

    def _is_new(self, name: str, kind: object) -> bool:
        is_new = name not in self._declared
        if self._declared.setdefault(name, kind) != kind:
            raise TypeError(f"Two types are called {name}: {kind} and {self._declared[name]}.")
        return is_new

    def fields(self, kind: Any, without: Container[str] = ()) -> str:
        """Inherited fields are written out too."""
        return "".join(
            f"  {field}{'?' if field in kind.__optional_keys__ else ''}: {self.reference(hint)};\n"
            for field, hint in get_type_hints(kind).items()
            if field not in without
        )

    def _spelled_out(self, kind: object) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if origin in (Required, NotRequired):
            return self.reference(parts[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in _UNIONS:
            return " | ".join(dict.fromkeys(map(self.reference, parts)))
        if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
            item = self.reference(parts[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.reference, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<string, {self.reference(parts[1])}>"
        if kind not in _PLAIN:
            raise TypeError(f"There is no TypeScript for {kind}.")
        return _PLAIN[kind]


def _is_union(kind: object) -> bool:
    return get_origin(kind) in (*_UNIONS, Literal)


def all_of(module: ModuleType) -> list[str]:
    """The declarations of a module's TypedDicts and unions, also those that it imports."""
    declarations = Declarations(module)
    for name, kind in vars(module).items():
        if not name.startswith("_") and (is_typeddict(kind) or _is_union(kind)):
            declarations.reference(kind)
    return declarations.blocks


def beside_wire(module: ModuleType) -> list[str]:
    """The same, for a folder beside `lib/`. What `lib/wire.d.ts` declares is taken from there."""
    blocks, common = all_of(module), set(all_of(wire))
    names = ", ".join(block.split()[2] for block in blocks if block in common)
    borrowed = f'import type {{ {names} }} from "../lib/wire.js";\nexport type {{ {names} }};'
    return [borrowed, *(block for block in blocks if block not in common)]


def screen_of(game: str) -> list[str]:
    """The declarations of what a game's screen draws, which the client calls its `View`."""
    types = import_module(f"parlour._games.{game}.types")
    declarations = Declarations(types, {HouseRules: "HouseRules"})
    view = declarations.reference(types.ScreenView)
    if replay := getattr(types, "ReplayView", None):
        added = declarations.fields(replay, without=types.ScreenView.__annotations__)
        declarations.blocks.append(f"export interface OnlyInReplay {{\n{added}}}")
        view += " & Partial<OnlyInReplay>"
    return [_house_rules(game), *declarations.blocks, f"export type View = {view};"]


def generic_screen() -> list[str]:
    """The declarations of what the screen of an own game draws."""
    declarations = Declarations(own_view)
    view = declarations.reference(own_view.OwnScreen)
    return [*declarations.blocks, f"export type View = {view};"]


def _house_rules(game: str) -> str:
    """Python has them as any mapping, but the definition knows their names and values."""
    fields = ""
    for option, values in definition_of(game).house_rule_values.items():
        kinds = (json.dumps(each) if type(each) is str else _PLAIN[type(each)] for each in values)
        fields += f"  {option}: {' | '.join(dict.fromkeys(kinds))};\n"
    return f"export interface HouseRules {{\n{fields}}}"


def _alias(name: str, choices: str) -> str:
    line = f"export type {name} = {choices};"
    if len(line) <= _LONGEST_LINE:
        return line
    return f"export type {name} =" + f" | {choices};".replace(" | ", "\n  | ")


def _file(sources: str, blocks: list[str]) -> str:
    heading = f"// Written by scripts/client_types.py. Each field is explained in {sources}."
    return "\n\n".join([heading, *blocks]) + "\n"


def files() -> dict[Path, str]:
    """Each generated file, with the text that it should have."""
    texts = {SOURCE / "_web/lib/wire.d.ts": _file("_tables/devices/wire.py", all_of(wire))}
    for game in BUILT_IN:
        path = SOURCE / f"_web/games/{game}/view.d.ts"
        texts[path] = _file(f"_games/{game}/types.py", screen_of(game))
    texts[SOURCE / "_web/games/generic/view.d.ts"] = _file("_kit/view.py", generic_screen())
    tournament = _file("_tournaments/wire.py", beside_wire(tournament_wire))
    texts[SOURCE / "_web/tournament/wire.d.ts"] = tournament
    return texts


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
