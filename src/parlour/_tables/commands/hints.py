"""Asking the coach for a move."""

from typing import TypedDict

from parlour._bots.bot import bot
from parlour._core.refusals import refusal
from parlour._core.types import Reason, View
from parlour._games import definition_of
from parlour._tables.commands import access
from parlour._tables.processes.jobs import HINT
from parlour._tables.state.table_state import Change, TableState
from parlour._tables.table import Table


class Hint(TypedDict):
    move: str
    reason: Reason
    #: The version that it is for.
    version: int


async def hint(table: Table, token_hash: str | None) -> Hint:
    state = table.state
    seat = access.require_seat(state.room, token_hash)
    if not state.room.hints or state.room.definition.coach is None:
        raise refusal("tables", "no_hints")
    if state.game is None or seat not in state.to_move:
        raise refusal("tables", "not_your_turn")
    version = state.version
    advice = await table.services.workers.run(HINT, _advise, state.game.view(seat), version)

    def mark(now: TableState) -> Change | None:
        match = now.match
        # Whoever moved without waiting for the hint is never shown it.
        if match is None or now.version != version:
            return None
        return None if match.hinted or match.solo_seat is None else Change({"t": "hint"})

    # A solo game with a hint is not rated, so the mark is on disk before the hint is given.
    await table.commit(mark)
    return advice


def _advise(view: View, version: int) -> Hint:
    """Runs in a worker. The expert is seeded, so that asking twice gives the same advice."""
    move = bot("expert", seed=0).choose(view)
    coach = definition_of(view["game"]).coach
    assert coach is not None
    return {"move": move, "reason": coach.reason(view, move), "version": version}
