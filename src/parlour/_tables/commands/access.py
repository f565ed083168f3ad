"""Who may do what. `token_hash` is that of the caller's token, or None without one."""

from parlour._core.refusals import refusal
from parlour._tables.state.room import Credential, Person, Room
from parlour._tables.state.table_state import Phase, TableState


def require_known(room: Room, token_hash: str | None) -> Credential:
    if token_hash is None:
        raise refusal("tables", "token_needed")
    if (credential := room.credential(token_hash)) is None:
        raise refusal("tables", "wrong_token")
    return credential


def require_host(room: Room, token_hash: str | None) -> None:
    if not room.manages(require_known(room, token_hash)):
        raise refusal("tables", "host_only")


def require_person(room: Room, token_hash: str | None) -> Person:
    if (person := room.by_id(require_known(room, token_hash).person)) is None:
        raise refusal("tables", "players_only")
    return person


def require_seat(room: Room, token_hash: str | None) -> int:
    if (seat := require_person(room, token_hash).seat) is None:
        raise refusal("tables", "players_only")
    return seat


def require_ordinary(room: Room) -> None:
    """A tournament decides who sits at its tables, and when they start."""
    if room.tournament or room.round:
        raise refusal("tables", "in_tournament")


def require_phase(state: TableState, phase: Phase) -> None:
    if state.phase != phase:
        raise refusal("tables", "not_started" if state.phase == "lobby" else "already_started")
