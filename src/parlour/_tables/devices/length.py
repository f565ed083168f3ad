"""How long a table's next game will take, as a lobby says it."""

from parlour._core.definition import AnyDefinition
from parlour._core.types import HouseRules
from parlour._tables.commands import teams
from parlour._tables.devices import wire
from parlour._tables.state.room import Room

#: From here on, the host is offered a shorter game.
LONG_MINUTES = 60
#: A shorter game is worth offering if it takes at most this share of the time.
_WORTHWHILE = 0.8


def of_next_game(room: Room, bot_pause: float) -> wire.Length | None:
    """For those who are seated, or for the fewest who can play. None where nobody can tell."""
    definition, seated = room.definition, room.seated()
    players = max(len(seated), definition.player_counts[0])
    teams_lack_people = teams.size(room) > 1 and not teams.as_seated(room)
    if players not in definition.player_counts or teams_lack_people:
        return None
    # A song takes as long, whoever chose it.
    bots = 0 if definition.music else sum(each.bot is not None for each in seated)
    return estimate(definition, players, room.house_rules, bots, bot_pause)


def estimate(
    definition: AnyDefinition,
    players: int,
    house_rules: HouseRules,
    bots: int = 0,
    bot_pause: float = 0,
) -> wire.Length | None:
    if (length := definition.length) is None:
        return None

    def minutes(changes: HouseRules) -> int:
        rules = definition.checked_house_rules({**house_rules, **changes})
        return rounded(length(players, rules).seconds(bots / players, bot_pause) / 60)

    whole = minutes({})
    changes: list[wire.Shorter] = [
        {"rule": rule, "value": value, "minutes": minutes({rule: value})}
        for rule, values in definition.house_rule_values.items()
        # Less of something, such as pawns, is the same game in short. Another rule is another game.
        if whole >= LONG_MINUTES and type(values[0]) is int
        for value in values
    ]
    worthwhile = [each for each in changes if each["minutes"] <= whole * _WORTHWHILE]
    # The mildest change that ends the long game, or else the one that helps most.
    shorter = min(
        worthwhile,
        key=lambda each: (each["minutes"] >= LONG_MINUTES, abs(each["minutes"] - LONG_MINUTES)),
        default=None,
    )
    return {"players": players, "minutes": whole, "shorter": shorter}


def rounded(minutes: float) -> int:
    """Single games vary by a third, so a longer one gets a rounder figure."""
    step = 5 if minutes < 60 else 15 if minutes < 120 else 30
    return max(step, round(minutes / step) * step)
