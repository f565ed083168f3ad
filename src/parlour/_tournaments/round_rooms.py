"""The room of a round's table: made from the draw, and then kept in step with its hall's."""

from parlour._tables.commands import names, people
from parlour._tables.state.company import Company
from parlour._tables.state.looks import FACES
from parlour._tables.state.room import STAND_IN, Credential, Person, Preset, Room, RoundPlace
from parlour._tables.table import Table
from parlour._tournaments.record import Record, RoundGame


def seated_at(record: Record, game: RoundGame) -> list[Person]:
    """By seat. People have their ids of the hall, and bots negative ones, which no hall gives."""
    humans = [record.entrants[each.person] for each in game.seats if each.person is not None]
    bot_names = names.free_bot_names([each.name for each in humans], game.first_bot_name)
    bot_faces = (face for face in reversed(FACES) if all(each.face != face for each in humans))
    seated = []
    for seat, each in enumerate(game.seats):
        if each.person is None:
            bot = Person(-1 - seat, bot_names.pop(0), next(bot_faces), each.colour, seat, STAND_IN)
            seated.append(bot)
        else:
            entrant = record.entrants[each.person]
            seated.append(Person(each.person, entrant.name, entrant.face, each.colour, seat))
    return seated


def new_room(hall: Table, record: Record, game: RoundGame, place: RoundPlace) -> Room:
    """It has no tokens until it first follows the hall."""
    preset = hall.state.room.preset
    return Room(
        game=record.game,
        house_rules=dict(record.house_rules),
        most_seats=len(game.seats),
        people=seated_at(record, game),
        hints=False,
        presets={record.game: Preset(preset.name)} if preset else {},
        round=place,
    )


def follow_hall(room: Room, hall: Table, company: Company) -> None:
    """The hall's tokens speak here for the same people, and whoever leaves it leaves here too."""
    source = hall.state.room
    if hall.length < room.hall_length:
        # Another process has heard more of the hall than this one.
        return
    before = _followed(room)
    for person in [each for each in room.people if not each.bot]:
        if known := source.by_id(person.id):
            person.name, person.face = known.name, known.face
        else:
            people.remove(room, company, person, in_lobby=False)
    room.credentials = [
        Credential(each.id, each.token_hash, each.person)
        for each in source.credentials
        if room.by_id(each.person)
    ]
    room.clock = source.clock
    if _followed(room) != before:
        room.hall_length = hall.length


def _followed(room: Room) -> object:
    return [(each.name, each.face, each.left) for each in room.people], room.credentials, room.clock
