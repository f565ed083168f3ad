"""The game and its house rules, which a table remembers for the whole evening."""

from collections.abc import Mapping
from contextlib import suppress

from parlour._core.definition import AnyDefinition
from parlour._core.refusals import Refusal, refusal
from parlour._core.tournament import TournamentRules
from parlour._games import definition_of
from parlour._tables.commands import presets, seating
from parlour._tables.state.room import Room


def set_house_rules(room: Room, changes: Mapping[str, object]) -> None:
    definition = room.definition
    room.house_rules = definition.checked_house_rules({**room.house_rules, **changes})
    presets.note_changes(room, changes)
    if changes.keys() & definition.children_rules.keys():
        room.children = definition.is_for_children(room.house_rules)
    for option in changes.keys() & set(definition.seat_rules):
        chosen = room.chosen_people.setdefault(room.game, {})
        chosen.pop(option, None)
        if person := room.by_seat(int(room.house_rules[option])):
            chosen[option] = person.id


def tournament_rules(definition: AnyDefinition) -> TournamentRules:
    if definition.tournament is None:
        raise refusal("tables", "not_for_tournaments", title=definition.title)
    return definition.tournament


def change_game(room: Room, game: str) -> None:
    """The caller fills the seats afterwards, since there may now be more or fewer."""
    definition = definition_of(game)
    if game == room.game:
        return
    room.earlier_house_rules[room.game] = room.house_rules
    room.game = game
    if room.tournament:
        tournament_rules(definition)
    else:
        room.most_seats = definition.player_counts[-1]
    room.house_rules = definition.checked_house_rules({})
    # An own game may have lost a house rule since it was last played here.
    with suppress(Refusal):
        room.house_rules = definition.checked_house_rules(room.earlier_house_rules.pop(game, {}))
    if room.children:
        room.house_rules |= definition.children_rules
    seating.follow_chosen_people(room)
