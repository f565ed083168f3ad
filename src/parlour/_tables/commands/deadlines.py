"""Ending a game on time, with the scores as they stand."""

from time import time

from parlour._tables.state.table_state import Change, TableState
from parlour._tables.table import Table


async def end_on_time(table: Table) -> None:
    """End the game that is running now, deadline or not. Without one it does nothing."""
    await table.refresh()
    await table.commit(_time_up)


async def end_if_due(table: Table) -> None:
    def decide(state: TableState) -> Change | None:
        return _time_up(state) if state.match and state.match.seconds_left() == 0 else None

    await table.commit(decide)


def _time_up(state: TableState) -> Change | None:
    match, game = state.match, state.game
    if match is None or game is None or match.result:
        return None
    result = match.definition.result_on_time(game, match.house_rules)
    return Change({"t": "time", "result": result, "at": int(time())})
