"""All of a table but its games: who is there, who sits where, who hosts, and the settings.

A room is stored as it stands here. So a new field needs a default, and a renamed one a migration
in `stored_room.py`.
"""

from dataclasses import dataclass, field
from typing import Literal

from parlour._core.definition import AnyDefinition
from parlour._core.types import HouseRules
from parlour._games import definition_of
from parlour._tables.state.looks import Colour, Face

#: The level that plays for whoever leaves a game or lets the clock run out, and for a failed bot.
STAND_IN = "casual"
_MOST_NOTICES = 20

NoticeCode = Literal[
    "seat_granted",
    "seat_declined",
    "seat_taken",
    "device_added",
    "take_back_declined",
    "take_back_lapsed",
]


@dataclass(slots=True)
class Person:
    """Someone at the table, from joining until they leave; or a bot."""

    id: int
    name: str
    face: Face
    colour: Colour
    #: None while they watch.
    seat: int | None = None
    #: A bot's level, or the name of one of the server's own bots.
    bot: str | None = None
    #: The level of the bot that plays for this human while they are away.
    stand_in: str | None = None
    #: In a tournament, that stand-in was called because they were away, and ends when they return.
    stand_in_until_back: bool = False
    #: They left during a game, which a bot finishes in their seat.
    left: bool = False
    #: Seated over the public routes. A program has no page, so nobody can tell that it is away.
    is_program: bool = False
    #: They are not given a seat for the next game unasked.
    prefers_watching: bool = False
    #: The host decided that, so only the host can seat them again.
    sent_to_watch: bool = False
    #: Of the private links that add a device for them. A new salt ends all earlier links.
    link_hashes: list[str] = field(default_factory=list)
    link_salt: str = ""
    #: For a bot: of the Idempotency-Key that it was added with.
    idempotency_key_hash: str | None = None

    @property
    def playing_bot(self) -> str | None:
        """The bot that moves for this person, if one does."""
        return self.bot or self.stand_in

    @property
    def is_guest(self) -> bool:
        """A human who joined on a page."""
        return not (self.bot or self.is_program)


@dataclass(slots=True)
class Credential:
    """One token that a device holds. It speaks for a person, or manages the table, or waits."""

    id: int
    token_hash: str
    #: None for a manager's token, and while a `Request` to speak for somebody waits.
    person: int | None = None
    #: It manages the table without being a person, as the token that opened the table does.
    manages: bool = False
    #: For a manager's token: the host's credential on the same device. The two end together.
    tied_to: int | None = None
    #: The kind of device, such as "iPhone", and when it came, so that its owner can tell it.
    label: str = ""
    added_at: int = 0
    #: Of the Idempotency-Key that it was asked for with. That and the salt give the token again.
    idempotency_key_hash: str | None = None
    salt: str = ""


@dataclass(slots=True)
class Request:
    """Waits for a yes. "seat": a watcher would play on for somebody. "device": "this is me"."""

    id: int
    kind: Literal["seat", "device"]
    #: The watcher's id, or the id of the new device's credential.
    asker: int
    #: The person whose seat it is, or who the device says that it is.
    target: int


@dataclass(slots=True)
class Notice:
    """Something to tell one person. It is stored, since their phone may be locked right now."""

    id: int
    person: int
    code: NoticeCode
    #: The other person or the device that it is about.
    name: str


@dataclass(slots=True)
class TakeBack:
    """A seat asks the others whether it may take its move back."""

    by: int
    #: The seats that have not agreed.
    waiting: list[int]
    #: The request lapses when the game moves past this version.
    version: int


@dataclass(slots=True)
class Preset:
    """The preset that the host chose. House rules may have been changed since."""

    name: str
    #: Those of its switches that follow the head count, since nobody has set them by hand.
    following: list[str] = field(default_factory=list)


@dataclass(slots=True)
class RoundPlace:
    """Which game of which tournament a table was made for."""

    #: The hall's code, and its `Room.tournament` then.
    hall: str
    tournament: int
    #: Both from 1.
    round: int
    table: int


@dataclass(slots=True)
class Room:
    game: str
    house_rules: HouseRules
    most_seats: int
    people: list[Person] = field(default_factory=list)
    credentials: list[Credential] = field(default_factory=list)
    #: The person who hosts, on all their devices.
    host: int | None = None
    #: The person who manages the table too, until the host is back.
    deputy: int | None = None
    #: It was opened over the public routes, so its host may never connect a page.
    hosted_by_program: bool = False

    #: Seconds for a turn; 0 for no clock.
    clock: int = 0
    hints: bool = True
    locked: bool = False
    #: Whether children are playing this evening; None until the host has said.
    children: bool | None = None
    #: By game: the house rules that it had when the table last turned to another.
    earlier_house_rules: dict[str, HouseRules] = field(default_factory=dict)
    #: By game and house rule, for those that name a seat: the person who was meant.
    chosen_people: dict[str, dict[str, int]] = field(default_factory=dict)
    #: By game.
    presets: dict[str, Preset] = field(default_factory=dict)
    #: The ids of those who were last in a team together. It outlasts an odd head count.
    teams: list[list[int]] = field(default_factory=list)

    #: While it is a tournament's hall: which of its tournaments that is, counted from 1.
    tournament: int | None = None
    tournament_count: int = 0
    #: For a table of a tournament's round, with the length of the hall's log that it last followed.
    round: RoundPlace | None = None
    hall_length: int = 0

    requests: list[Request] = field(default_factory=list)
    take_back: TakeBack | None = None
    notices: list[Notice] = field(default_factory=list)
    #: The ids and names of those who left by themselves. The cards that they brought play on.
    leavers: list[tuple[int, str]] = field(default_factory=list)
    #: The next person's id, and the next credential's, request's or notice's.
    next_id: int = 0
    next_serial: int = 0

    @property
    def definition(self) -> AnyDefinition:
        return definition_of(self.game)

    @property
    def preset(self) -> Preset | None:
        return self.presets.get(self.game)

    def seated(self) -> list[Person]:
        """In seat order."""
        sitting = [each for each in self.people if each.seat is not None]
        return sorted(sitting, key=lambda each: each.seat or 0)

    def by_id(self, person: int | None) -> Person | None:
        for each in self.people:
            if each.id == person:
                return each
        return None

    def by_seat(self, seat: int) -> Person | None:
        return next((each for each in self.people if each.seat == seat), None)

    def credential(self, token_hash: str | None) -> Credential | None:
        for each in self.credentials:
            if each.token_hash == token_hash:
                return each
        return None

    def by_token_hash(self, token_hash: str) -> Person | None:
        credential = self.credential(token_hash)
        return self.by_id(credential.person) if credential else None

    def knows(self, token_hash: str) -> bool:
        return self.credential(token_hash) is not None

    def hosts(self, credential: Credential) -> bool:
        """Whether it manages the table in its own right, and not as the deputy's."""
        return credential.manages or (self.host is not None and credential.person == self.host)

    def manages(self, credential: Credential) -> bool:
        is_deputy = self.deputy is not None and credential.person == self.deputy
        return is_deputy or self.hosts(credential)

    def is_managed_by(self, token_hash: str | None) -> bool:
        credential = self.credential(token_hash)
        return credential is not None and self.manages(credential)

    def new_serial(self) -> int:
        self.next_serial += 1
        return self.next_serial - 1

    def notify(self, person: Person, code: NoticeCode, name: str = "") -> None:
        if person.is_guest:
            self.notices.append(Notice(self.new_serial(), person.id, code, name))
            del self.notices[:-_MOST_NOTICES]
