"""A game against bots as a progress keeps it. These shapes are stored for good."""

from typing import Literal, TypedDict

from parlour._bots import ladder
from parlour._core.types import HouseRules, MatchResult
from parlour._tables.state.looks import Colour, Face
from parlour._tables.state.match import Match
from parlour._tables.state.tokens import hashed

#: Why a game is not rated. "stand_in": a bot or another person moved for the player.
Mark = Literal["practice", "hint", "take_back", "stand_in", "swapped", "own_bot", "bot_failed"]


class KeptSeat(TypedDict):
    name: str
    face: Face
    colour: Colour
    #: None for the person.
    bot: str | None
    #: The bot's rating on that day, so that a later release's figures change no history.
    rating: int | None


class KeptGame(TypedDict):
    id: str
    game: str
    #: When it ended, in seconds since 1970.
    at: int
    house_rules: HouseRules
    team_size: int
    #: The person's.
    seat: int
    #: As the game began.
    seats: list[KeptSeat]
    result: MatchResult
    #: Empty for a rated game.
    marks: list[Mark]


def solo_person(match: Match) -> int | None:
    """The id of whoever began it alone against bots, in a game that has a ladder."""
    if (seat := match.solo_seat) is None or match.definition.ladder is None:
        return None
    return _first_holders(match)[seat]


def took_part(match: Match, person: int) -> bool:
    """Whether they made a move in this finished game, or gave it up."""
    resigner = match.result.get("resigned") if match.result else None
    return person in match.movers or (resigner is not None and match.holders[resigner] == person)


def marks_of(match: Match) -> list[Mark]:
    """For a solo game, also one that is still running."""
    own, first, given = match.solo_seat, _first_holders(match), match.given or 0
    made = zip(match.moves()[given:], match.movers[given:], strict=True)
    changed = {seat for (seat, _), mover in made if mover != first[seat]}
    changed |= {seat for seat, holder in enumerate(match.holders) if holder != first[seat]}
    marks: dict[Mark, bool] = {
        "practice": match.is_practice,
        "hint": match.hinted,
        "take_back": match.taken_back,
        "stand_in": own in changed,
        "swapped": bool(changed - {own}),
        "own_bot": any(bot and ladder.rating(match.definition, bot) is None for bot in match.bots),
        "bot_failed": match.bot_failed,
    }
    return [mark for mark, applies in marks.items() if applies]


def game_id(code: str, match: Match) -> str:
    """Not the code itself, which would let a holder of the link walk in on the table."""
    return hashed(f"progress {code} {match.number} {match.seed}")


def kept_game(code: str, match: Match) -> KeptGame:
    """For a finished solo game."""
    assert match.result is not None
    assert match.ended_at is not None
    assert match.solo_seat is not None
    players = [match.players[each] for each in _first_holders(match)]
    return {
        "id": game_id(code, match),
        "game": match.game,
        "at": match.ended_at,
        "house_rules": match.house_rules,
        "team_size": match.definition.team_size(match.house_rules),
        "seat": match.solo_seat,
        "seats": [
            KeptSeat(
                name=player.name,
                face=player.face,
                colour=player.colour,
                bot=bot,
                rating=ladder.rating(match.definition, bot) if bot else None,
            )
            for player, bot in zip(players, match.bots, strict=True)
        ],
        "result": match.result,
        "marks": marks_of(match),
    }


def _first_holders(match: Match) -> list[int]:
    """By seat. `Match.players` lists them before all who came later."""
    return list(match.players)[: len(match.names)]
