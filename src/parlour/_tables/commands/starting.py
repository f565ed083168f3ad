"""Starting a game, and going back to the lobby for another."""

from collections.abc import Callable, Sequence
from time import time

import orjson

from parlour._core.chance import HexSeed, hex_seed
from parlour._core.game import AnyGame
from parlour._core.music import Decks
from parlour._core.refusals import Refusal, refusal
from parlour._core.types import event
from parlour._tables.commands import access, seating, settings
from parlour._tables.extension import Extension
from parlour._tables.state.company import Company
from parlour._tables.state.entries import StartEntry
from parlour._tables.state.room import Room
from parlour._tables.state.stored_room import copy_of, room_entry
from parlour._tables.state.table_state import Change, Phase, TableState
from parlour._tables.table import Table


def check_ready(table: Table, extensions: Sequence[Extension]) -> None:
    """Raise what stands in the way of a start."""
    access.require_ordinary(table.state.room)
    _new_game(table.state.room, hex_seed(0), {})
    for extension in extensions:
        extension.check_ready(table)


async def start(
    table: Table, extensions: Sequence[Extension], token_hash: str | None, phase: Phase = "lobby"
) -> int:
    """Start a game for those who are seated. Gives the new version."""
    new_version: int | None = None

    def checked_setup(state: TableState) -> object:
        room = state.room
        access.require_host(room, token_hash)
        access.require_phase(state, phase)
        check_ready(table, extensions)
        return room.game, room.house_rules, [each.id for each in room.seated()], state.version

    def decide(state: TableState) -> Change | None:
        nonlocal new_version
        new_version = state.version + 1 if checked_setup(state) == dealt_for else None
        return start_change(state.room, decks) if new_version else None

    # Somebody may sit down while the decks are being dealt, and then they are dealt again.
    while new_version is None:
        dealt_for = checked_setup(table.state)
        for extension in extensions:
            await extension.before_start(table)
        decks: Decks = {}
        for extension in extensions:
            decks |= await extension.decks(table)
        await table.commit(decide)
    return new_version


async def rematch(
    table: Table,
    extensions: Sequence[Extension],
    company: Callable[[], Company],
    token_hash: str | None,
) -> None:
    """The same game for whoever is here. If those are other people, the lobby shows them first."""

    def decide(state: TableState) -> Change | None:
        access.require_host(state.room, token_hash)
        access.require_phase(state, "over")
        room, now = copy_of(state.room), company()
        seating.line_up(room, now)
        same = [each.id for each in room.seated()] == [each.id for each in state.room.seated()]
        if not same or any(map(now.is_away, room.seated())):
            return Change(room_entry(room, "lobby"))
        return None if room == state.room else Change(room_entry(room))

    await table.commit(decide)
    if table.state.phase == "over":
        await start(table, extensions, token_hash, "over")


async def open_lobby(
    table: Table, company: Callable[[], Company], token_hash: str | None, game: str | None
) -> None:
    def decide(state: TableState) -> Change:
        access.require_host(state.room, token_hash)
        room = copy_of(state.room)
        if game is not None:
            settings.change_game(room, game)
        seating.line_up(room, company())
        return Change(room_entry(room, "lobby"))

    await table.commit(decide)


def start_change(room: Room, offered: Decks, deadline: int | None = None) -> Change:
    """`deadline`: when the game ends as it stands, in seconds since 1970."""
    wanted = {name: deck for name, deck in offered.items() if name in room.definition.deck_names}
    # As they will read after a restart.
    decks: Decks = orjson.loads(orjson.dumps(wanted))
    seed = hex_seed(None)
    entry: StartEntry = {
        "t": "start",
        "game": room.game,
        "revision": room.definition.revision,
        "key": seed,
        "house_rules": dict(room.house_rules),
        "materials": decks,
        "names": [each.name for each in room.seated()],
        "bots": [each.bot for each in room.seated()],
        "at": int(time()),
    }
    if deadline is not None:
        entry["deadline"] = deadline
    return Change(entry, _new_game(room, seed, decks), [event("started")])


def _new_game(room: Room, seed: HexSeed, decks: Decks) -> AnyGame:
    players, fewest = len(room.seated()), room.definition.player_counts[0]
    if players < fewest:
        raise refusal("tables", "too_few", count=fewest - players)
    try:
        return room.definition.new_game(players, seed, room.house_rules, decks)
    except Refusal:
        raise
    except ValueError as error:
        raise refusal("tables", "cannot_start", reason=str(error)) from None
