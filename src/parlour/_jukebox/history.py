"""What a table has heard and saved, which its group inherits whenever it gets one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from parlour._jukebox.choices import Choices
from parlour._jukebox.shelf import SAVED, Shelf
from parlour._tables.extension import GROUP, HOST_GROUPS

if TYPE_CHECKING:
    from parlour._tables.table import Table

_NOTE = "music.heard"
# Fifty games or so. The group's own history has no such limit.
_MOST_AT_A_TABLE = 3000


def group_of(table: "Table") -> str | None:
    group = table.notes.get(GROUP)
    return str(group) if group else None


def groups_of_host(table: "Table") -> list[str]:
    """The table's group and the host's others, so that a host finds a deck in any company."""
    names = [group_of(table), *table.notes.get(HOST_GROUPS, ())]
    return list(dict.fromkeys(filter(None, names)))


async def heard(table: "Table", shelf: Shelf) -> dict[str, int]:
    """By key; the higher the number, the more lately."""
    known = (await shelf.group(group_of(table))).heard
    latest = max(known.values(), default=0)
    return {key: latest + place for place, key in enumerate(_keys(table), 1)} | known


def is_recorded(table: "Table", game: int) -> bool:
    return bool(table.notes.get(_NOTE, {}).get("ended") == game)


async def record(table: "Table", shelf: Shelf, keys: Sequence[str], ended: int | None) -> None:
    await pass_on(table, shelf, keys)
    again = set(keys)
    every = [key for key in _keys(table) if key not in again] + list(keys)
    await table.set_note(_NOTE, {"keys": every[-_MOST_AT_A_TABLE:], "ended": ended})


async def pass_on(table: "Table", shelf: Shelf, keys: Sequence[str] = ()) -> None:
    """Tells the group of these cards, and of whatever the table had before it joined."""
    name = group_of(table)
    if name is None:
        return
    group = await shelf.group(name)
    if news := [key for key in _keys(table) if key not in group.heard] + list(keys):
        await shelf.tell(name, {"heard": list(dict.fromkeys(news))})
    for deck in Choices.of(table).own:
        if deck["id"].startswith(SAVED) and deck["id"] not in group.decks:
            await shelf.tell(name, {"saved": deck})


def _keys(table: "Table") -> list[str]:
    keys: list[str] = table.notes.get(_NOTE, {}).get("keys", [])
    return keys
