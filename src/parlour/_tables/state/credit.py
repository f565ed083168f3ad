"""Who played a finished match. Seats change hands and bots stand in, so its start cannot say."""

from typing import NamedTuple

from parlour._tables.state.match import Match, Player

#: The name and the `bot` of a bot that played in a person's place, whatever its level.
STAND_IN_NAME, STAND_IN_BOT = "Bot", "stand-in"


class Credit(NamedTuple):
    #: The person's id; None for a bot.
    person: int | None
    player: Player


def credits(match: Match) -> list[Credit]:
    """By seat: whose result it is."""
    return [_credit(match, seat, movers) for seat, movers in enumerate(_movers_by_seat(match))]


def people_who_played(match: Match) -> list[int]:
    """The ids of those who are credited with a seat, and then of any others who made a move."""
    ids = dict.fromkeys([*(each.person for each in credits(match)), *match.movers])
    return [each for each in ids if each is not None and not match.players[each].bot]


def _movers_by_seat(match: Match) -> list[list[int | None]]:
    """Resigning counts as a move, and those that came from a replay do not."""
    by_seat: list[list[int | None]] = [[] for _ in match.names]
    made = list(zip(match.moves(), match.movers, strict=True))
    for (seat, _), mover in made[match.given or 0 :]:
        by_seat[seat].append(mover)
    if match.result and (resigner := match.result.get("resigned")) is not None:
        by_seat[resigner].append(match.holders[resigner])
    return by_seat


def _credit(match: Match, seat: int, movers: list[int | None]) -> Credit:
    """The last person to move, unless bots then made more moves than that person made in all."""
    last, since = match.holders[seat], movers
    for index, mover in enumerate(movers):
        if mover is not None and not match.players[mover].bot:
            last, since = mover, movers[index + 1 :]
    player = match.players[last]
    if not player.bot and len(since) <= movers.count(last):
        return Credit(last, player)
    if seated_bots := [
        each for each in (last, *since) if each is not None and match.players[each].bot
    ]:
        return Credit(None, match.players[seated_bots[-1]])
    return Credit(None, player._replace(name=STAND_IN_NAME, bot=STAND_IN_BOT))
