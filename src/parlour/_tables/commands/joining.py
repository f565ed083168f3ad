"""The ways into a table. A join repeated with the same Idempotency-Key happens once."""

from collections.abc import Callable
from typing import NamedTuple

from parlour._core.refusals import refusal
from parlour._tables.commands import access, credentials, names, people, requests, seating
from parlour._tables.state.company import Company
from parlour._tables.state.looks import Colour, Face
from parlour._tables.state.room import Credential, Room
from parlour._tables.state.tokens import hashed
from parlour._tables.table import Table


class Joiner(NamedTuple):
    """What every join says about the device that sends it."""

    #: Of a token that it holds already, such as the one that opened the table.
    token_hash: str | None = None
    idempotency_key: str | None = None
    label: str = ""


class Joined(NamedTuple):
    #: None while the device waits for a yes.
    person: int | None
    seat: int | None
    token: str


async def join_as_guest(
    table: Table,
    joiner: Joiner,
    name: str,
    face: Face | None = None,
    colour: Colour | None = None,
    watch: bool = False,
) -> Joined:
    """A new person, who sits down if there is room. They get another colour if theirs is taken."""
    name = names.checked_name(name)

    def enter(room: Room, credential: Credential) -> None:
        _require_unlocked(room, joiner)
        names.require_free_name(room, name)
        person = people.admit(room, name)
        person.face, person.colour = face or person.face, colour or person.colour
        person.prefers_watching, credential.person = watch, person.id
        if not watch and table.state.phase == "lobby" and seating.has_free_seat(room):
            seating.sit(room, person)
        manager = room.credential(joiner.token_hash)
        if room.host is None and manager and manager.manages:
            room.host, manager.tied_to = person.id, credential.id

    return await _join(table, joiner, enter)


async def join_as_program(table: Table, joiner: Joiner, name: str) -> Joined:
    """Always a seat, under any name, and never the host's role."""
    name = names.checked_name(name)

    def edit(room: Room) -> Joined:
        if _bot_added_with(room, joiner.idempotency_key) is not None:
            raise refusal("tables", "key_reused")
        if earlier := credentials.issued_before(room, joiner.idempotency_key):
            if (person := room.by_id(earlier[0].person)) is None or person.name != name:
                raise refusal("tables", "key_reused")
            return _joined(room, *earlier)
        access.require_ordinary(room)
        access.require_phase(table.state, "lobby")
        _require_unlocked(room, joiner)
        person = people.admit(room, name)
        credential, token = credentials.issue(room, joiner.idempotency_key)
        person.is_program, credential.person = True, person.id
        seating.sit(room, person)
        return _joined(room, credential, token)

    return await table.change_room(edit)


async def join_by_link(table: Table, joiner: Joiner, secret: str) -> Joined:
    """One more device for the link's owner. It needs nobody's consent, and no lock stops it."""

    def enter(room: Room, credential: Credential) -> None:
        if (person := credentials.owner_of_link(room, secret)) is None:
            raise refusal("tables", "wrong_private_link")
        credentials.attach(room, credential, person)
        _tie_to_host(room, joiner, credential)

    return await _join(table, joiner, enter)


async def join_as_known(
    table: Table, company: Callable[[], Company], joiner: Joiner, person_id: int
) -> Joined:
    """For "this is me". The token waits for a yes, unless this device could give that itself."""

    def enter(room: Room, credential: Credential) -> None:
        _require_unlocked(room, joiner)
        if not (person := seating.find(room, person_id)).is_guest:
            raise refusal("tables", "no_person")
        request = requests.ask_to_be(room, credential, person)
        held = room.credential(joiner.token_hash)
        if held and held.manages and requests.may_answer(room, company(), request, held):
            requests.grant(room, request)
            _tie_to_host(room, joiner, credential)

    return await _join(table, joiner, enter)


async def add_bot(
    table: Table, token_hash: str | None, bot: str, idempotency_key: str | None
) -> int | None:
    """Seats a bot by its level, or an own bot by its name. Gives its seat."""

    def edit(room: Room) -> int | None:
        access.require_host(room, token_hash)
        earlier = room.by_id(_bot_added_with(room, idempotency_key))
        if earlier and earlier.bot == bot:
            return earlier.seat
        if earlier or credentials.issued_before(room, idempotency_key):
            raise refusal("tables", "key_reused")
        access.require_ordinary(room)
        people.checked_bot(bot, table.services.own_bots.names)
        access.require_phase(table.state, "lobby")
        person = people.admit(room, names.bot_name(room, bot))
        person.bot = bot
        person.idempotency_key_hash = hashed(idempotency_key) if idempotency_key else None
        seating.sit(room, person)
        return person.seat

    return await table.change_room(edit)


async def _join(table: Table, joiner: Joiner, enter: Callable[[Room, Credential], None]) -> Joined:
    def edit(room: Room) -> Joined:
        if earlier := credentials.issued_before(room, joiner.idempotency_key):
            return _joined(room, *earlier)
        credential, token = credentials.issue(room, joiner.idempotency_key, joiner.label)
        enter(room, credential)
        return _joined(room, credential, token)

    return await table.change_room(edit)


def _joined(room: Room, credential: Credential, token: str) -> Joined:
    person = room.by_id(credential.person)
    return Joined(credential.person, person.seat if person else None, token)


def _tie_to_host(room: Room, joiner: Joiner, credential: Credential) -> None:
    """So that dropping the host's device also ends the manager's token that it holds."""
    held = room.credential(joiner.token_hash)
    if held and held.manages and held.tied_to is None and room.hosts(credential):
        held.tied_to = credential.id


def _require_unlocked(room: Room, joiner: Joiner) -> None:
    if room.locked and not room.is_managed_by(joiner.token_hash):
        raise refusal("tables", "locked")


def _bot_added_with(room: Room, idempotency_key: str | None) -> int | None:
    wanted = idempotency_key and hashed(idempotency_key)
    found = (each.id for each in room.people if wanted and each.idempotency_key_hash == wanted)
    return next(found, None)
