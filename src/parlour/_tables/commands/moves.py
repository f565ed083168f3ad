"""Playing a move, and resigning."""

from time import time
from typing import cast

from parlour._core.game import AnyGame
from parlour._core.refusals import illegal_move, refusal
from parlour._core.types import Event, MatchResult
from parlour._tables.commands import access
from parlour._tables.limits import LONGEST_MOVE
from parlour._tables.state.entries import MoveEntry
from parlour._tables.state.table_state import Change, TableState
from parlour._tables.table import Table


async def play(table: Table, token_hash: str | None, move: str, version: int) -> int:
    """Play for the token's seat, once however often it is sent. Gives the version that follows."""

    def decide(state: TableState) -> Change | None:
        seat = access.require_seat(state.room, token_hash)
        if version == state.version:
            if len(move) > LONGEST_MOVE:
                raise refusal("tables", "bad_field", field="move")
            return Change(*play_on_copy(state, seat, move))
        if 0 <= version < state.version and state.answers[version] == f"{seat} {move}":
            return None
        _require_time(state)
        # Always the same words: any detail could betray another seat's secret move.
        raise refusal("tables", "stale")

    await table.commit(decide)
    return version + 1


async def resign(table: Table, token_hash: str | None, match_number: int) -> None:
    """`match_number` says which game, so that a late second tap cannot give up the rematch."""

    def decide(state: TableState) -> Change | None:
        seat, match = access.require_seat(state.room, token_hash), state.match
        if match is None or state.game is None or match.number != match_number:
            raise refusal("tables", "stale")
        if match.result and match.result.get("resigned") == seat:
            return None
        _require_time(state)
        if not match.can_be_resigned:
            raise refusal("tables", "cannot_resign")
        outcome = match.definition.result_of_resigning(state.game, seat)
        result = MatchResult(winners=outcome["winners"], scores=outcome["scores"], resigned=seat)
        return Change({"t": "resign", "seat": seat, "result": result, "at": int(time())})

    await table.commit(decide)


def play_on_copy(
    state: TableState, seat: int, move: str, by_bot: bool = False
) -> tuple[MoveEntry, AnyGame, list[Event]]:
    """The move's entry, the game after it, and what happened. The state stays as it is."""
    before, match = state.game, state.match
    if before is None or match is None:
        raise illegal_move("tables", "not_started")
    _require_time(state)
    if match.result:
        raise illegal_move("common", "game_over")
    definition, game = match.definition, before.copy()
    events, revealed = definition.narrate(game, seat, move)
    entry: MoveEntry = {"t": "move", "seat": seat, "move": move}
    if state.bots[seat] and not by_bot:
        entry["by_person"] = True
    if (result := game.result()) is not None:
        entry["result"], entry["at"] = cast(MatchResult, result), int(time())
    elif not revealed and not state.room.round:  # A tournament has no take-backs.
        if not by_bot:
            entry["undo"] = [seat, len(match.played)]
        elif state.undo and definition.shown_cards(game) == definition.shown_cards(before):
            # A bot's reply is taken back too, as long as it showed no card.
            entry["undo"] = list(state.undo)
    return entry, game, events


def _require_time(state: TableState) -> None:
    if state.match and state.match.is_out_of_time:
        raise refusal("tables", "time_up")
