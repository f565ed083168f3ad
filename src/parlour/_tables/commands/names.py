"""What a person is known by: their name, face and colour."""

import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from parlour._bots.ladder import OPPONENTS
from parlour._core.refusals import refusal
from parlour._core.text import is_blank
from parlour._tables.limits import LONGEST_NAME, MOST_PEOPLE
from parlour._tables.state.looks import COLOURS, FACES, Colour, Face
from parlour._tables.state.room import Person, Room

T = TypeVar("T")

_BOT_NAMES = "Pip Juno Otto Mika Fizz Nova Bobo Kiki Ziggy Lumi Taro Wren".split()  # noqa: SIM905
#: Where each level that is not on the ladder begins among those names.
_FIRST_BOT_NAME = {"casual": 0, "random": 4, "expert": 8}
#: For a second and further opponent of one level. Digits would be taken for the level.
_NUMERALS = "II III IV V VI VII VIII IX X XI XII XIII".split()  # noqa: SIM905
# These would turn the text that follows a name around.
_DIRECTION_MARKS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def checked_name(given: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", given).translate(_DIRECTION_MARKS).split())
    if len(name) > LONGEST_NAME:
        raise refusal("tables", "name_too_long", most=LONGEST_NAME)
    kinds = set(map(unicodedata.category, name))
    # Control characters and halves of surrogate pairs.
    if kinds & {"Cc", "Cs"}:
        raise refusal("tables", "name_unreadable")
    if is_blank(name):
        raise refusal("tables", "name_needed")
    return name


def require_free_name(room: Room, name: str, own: Person | None = None) -> None:
    """Names that read alike would be one person to the others, and to the score book."""
    for each in room.people:
        if each is not own and not each.left and read_alike(each.name, name):
            raise refusal("tables", "name_taken", name=each.name, person=each.id)


def read_alike(one: str, other: str) -> bool:
    return _as_read(one) == _as_read(other)


def free_bot_names(taken: Sequence[str], first: int) -> list[str]:
    """For bots that are not on the ladder, from the name at `first` round to the one before it."""
    first %= len(_BOT_NAMES)
    return _free([*_BOT_NAMES[first:], *_BOT_NAMES[:first]], taken)


def bot_name(room: Room, bot: str) -> str:
    """One that nobody here has. An own bot goes by its class's name."""
    taken = [each.name for each in room.people]
    if bot in _FIRST_BOT_NAME:
        names = free_bot_names([], _FIRST_BOT_NAME[bot])
    elif opponent := OPPONENTS.get(bot):
        names = [opponent.name, *(f"{opponent.name} {numeral}" for numeral in _NUMERALS)]
    else:
        names = [bot.rpartition(":")[2][: LONGEST_NAME - len(f" {MOST_PEOPLE}")]]
    numbered = [f"{names[0]} {number}" for number in range(2, len(taken) + 2)]
    return _free([*names, *numbered], taken)[0]


def free_face(room: Room) -> Face:
    return _first_free(FACES, [each.face for each in room.people])


def free_colour(room: Room) -> Colour:
    """One that nobody has, or else one that nobody with a seat has."""
    everyone = [each.colour for each in room.people]
    taken = everyone if len(set(everyone)) < len(COLOURS) else [e.colour for e in room.seated()]
    return _first_free(COLOURS, taken)


def choose_colour(room: Room, person: Person, colour: Colour) -> None:
    rival = _seated_in(room, colour, but=person)
    if rival and not rival.bot:
        raise refusal("tables", "colour_taken", name=rival.name)
    person.colour = colour
    keep_colours_apart(room, person)


def keep_colours_apart(room: Room, newcomer: Person) -> None:
    """No two seats have one colour. A bot gives way, and otherwise whoever came to it last."""
    if newcomer.seat is not None and (rival := _seated_in(room, newcomer.colour, but=newcomer)):
        (rival if rival.bot and not newcomer.bot else newcomer).colour = free_colour(room)


def _seated_in(room: Room, colour: Colour, but: Person) -> Person | None:
    if room.tournament:
        # A hall has more seats than there are colours.
        return None
    return next((each for each in room.seated() if each.colour == colour and each is not but), None)


def _free(names: Sequence[str], taken: Sequence[str]) -> list[str]:
    as_read = set(map(_as_read, taken))
    return [each for each in names if _as_read(each) not in as_read]


def _first_free(choices: Sequence[T], taken: Sequence[T]) -> T:
    return next((each for each in choices if each not in taken), choices[len(taken) % len(choices)])


def _as_read(name: str) -> str:
    visible = (each for each in name if unicodedata.category(each) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", "".join(visible)).casefold().split())
