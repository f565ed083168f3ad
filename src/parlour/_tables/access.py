"""Who may do what. A `key` is the hash of the caller's token, or None without one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from parlour._tables.extension import Viewer
from parlour._tables.refusals import refused
from parlour._tables.room import Person, Room

if TYPE_CHECKING:
    from parlour._tables.table import Table


def viewer_of(room: Room, keys: Sequence[str], tv: bool = False) -> Viewer:
    people = tuple(person for key in keys if (person := room.by_key(key)))
    return Viewer(() if tv else people, any(map(room.is_managed_by, keys)), tv)


def require_known(room: Room, key: str | None) -> str:
    if key is None:
        raise refused(401, "token_needed")
    if not room.knows(key):
        raise refused(401, "wrong_token")
    return key


def require_host(room: Room, key: str | None) -> None:
    if not room.is_managed_by(require_known(room, key)):
        raise refused(403, "host_only")


def require_person(room: Room, key: str | None) -> Person:
    if key is None or (person := room.by_key(key)) is None:
        require_known(room, key)
        raise refused(403, "players_only")
    return person


def require_seat(room: Room, key: str | None) -> int:
    if (seat := require_person(room, key).seat) is None:
        raise refused(403, "players_only")
    return seat


def require_phase(table: "Table", phase: str) -> None:
    if table.phase != phase:
        raise refused(409, "not_started" if table.phase == "lobby" else "already_started")
