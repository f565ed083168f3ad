"""Gets a legal move from a bot, whatever goes wrong."""

import random
from typing import NamedTuple

from parlour._bots.bot import LEVELS, bot
from parlour._core.game import AnyGame
from parlour._core.refusals import IllegalMove
from parlour._core.types import View
from parlour._tables.processes.jobs import BOT_MOVE, UNWATCHED_BOT_MOVE
from parlour._tables.processes.own_bots import BotFailure
from parlour._tables.services import log
from parlour._tables.state.room import STAND_IN
from parlour._tables.table import Table


class BotMove(NamedTuple):
    move: str
    #: Set if an own bot failed: what it did. The move is then the stand-in's.
    failure: str | None = None
    #: A level's worker failed, so any legal move had to do.
    at_random: bool = False


async def choose(table: Table, game: AnyGame, seat: int, name: str, watched: bool) -> BotMove:
    """`name` is a level or an own bot. `watched`: whether any device is connected."""
    # The table's game may move on while the bot thinks.
    game = game.copy()
    if name in LEVELS:
        return await _ask_level(table, name, game.view(seat), watched)
    try:
        return BotMove(await _ask_own_bot(table, name, game, seat))
    except BotFailure as failure:
        instead = await _ask_level(table, STAND_IN, game.view(seat), watched)
        return instead._replace(failure=str(failure))


async def _ask_own_bot(table: Table, name: str, game: AnyGame, seat: int) -> str:
    services, place = table.services, f"{table.code} {table.state.match_count} {seat}"
    move = await services.own_bots.choose(name, place, game.view(seat), services.pace.own_bot_move)
    try:
        # Tried, since `legal_moves` need not list every way to write a move.
        game.play(seat, move)
    except IllegalMove:
        raise BotFailure("chose an illegal move") from None
    return move


async def _ask_level(table: Table, level: str, view: View, watched: bool) -> BotMove:
    legal, workers = view["legal_moves"], table.services.workers
    if len(legal) > 1 and level in table.state.room.definition.strategies:
        # A program that holds a seat waits for the move too, though it has no device.
        kind = BOT_MOVE if watched or not all(table.state.bots) else UNWATCHED_BOT_MOVE
        try:
            if (move := await workers.run(kind, _think, level, view)) in legal:
                return BotMove(move)
        except Exception as error:
            # A poor move is better than a table that waits for ever.
            log.warning("A bot failed (%s), and moves at random.", type(error).__name__)
        return BotMove(random.choice(legal), at_random=True)
    return BotMove(random.choice(legal))


def _think(level: str, view: View) -> str:
    """Runs in a worker."""
    return bot(level).choose(view)
