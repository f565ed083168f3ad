"""Who plays with whom. The seats say it, since partners sit evenly round the table.

A seat more or fewer would give everybody another partner, so the room remembers its teams.
"""

from random import SystemRandom

from parlour._core.refusals import refusal
from parlour._tables.state.room import Room

#: Each as the ids of its people.
Teams = list[list[int]]


def size(room: Room) -> int:
    defaults = room.definition.checked_house_rules({})
    return room.definition.team_size({**defaults, **room.house_rules})


def as_seated(room: Room) -> Teams:
    """Empty unless the house rules ask for teams, and these people make two or more."""
    ids, each = [person.id for person in room.seated()], size(room)
    fits = len(ids) in room.definition.player_counts and len(ids) % each == 0
    return _dealt(ids, each) if fits and 1 < each < len(ids) and not room.tournament else []


def remember(room: Room) -> None:
    room.teams = as_seated(room) or room.teams


def regrouped(room: Room) -> Teams:
    """The remembered teams, as far as their people still have a seat. Newcomers fill the gaps."""
    present = as_seated(room)
    # A program has been told its seat, and would not learn of another.
    if not present or room.hosted_by_program or any(each.is_program for each in room.seated()):
        return present
    ids, each = [person.id for person in room.seated()], size(room)
    remains = [[one for one in team if one in ids] for team in room.teams if len(team) == each]
    fullest = sorted(filter(None, remains), key=len, reverse=True)[: len(present)]
    kept = [team for team in remains if team in fullest]
    loose = [one for one in ids if not any(one in team for team in kept)]
    for team in kept:
        while len(team) < each:
            team.append(loose.pop(0))
    return kept + _dealt(loose, each)


def joined(room: Room, person: int, partner: int) -> Teams:
    """With these two in one team. The one who makes way takes the partner's place."""
    teams = _required(room)
    team_of = {one: team for team in teams for one in team}
    if person not in team_of or partner not in team_of:
        raise refusal("tables", "seats_changed")
    own, other = team_of[person], team_of[partner]
    if own is not other:
        place = own.index(person) - 1
        other[other.index(partner)], own[place] = own[place], partner
    return teams


def drawn(room: Room) -> Teams:
    """By lot, and never the teams that there are: a draw that changed nothing would seem broken."""
    teams = before = _required(room)
    ids = [one for team in before for one in team]
    while sorted(map(sorted, teams)) == sorted(map(sorted, before)):
        SystemRandom().shuffle(ids)
        teams = _dealt(ids, size(room))
    return teams


def seat_order(teams: Teams) -> list[int]:
    return [one for places in zip(*teams, strict=True) for one in places]


def _required(room: Room) -> Teams:
    if not (teams := as_seated(room)):
        raise refusal("tables", "no_teams")
    return teams


def _dealt(ids: list[int], each: int) -> Teams:
    count = len(ids) // each
    return [ids[first::count] for first in range(count)]
