"""A table's preset, and the switches that it turns on and off with the head count."""

from collections.abc import Mapping, Sequence

from parlour._core.refusals import brief, refusal
from parlour._tables.state.room import Preset, Room


def choose(room: Room, name: str) -> None:
    """Sets every house rule but those that are about the people, such as who begins."""
    definition = room.definition
    if name not in definition.presets:
        known = ", ".join(definition.presets) or "–"
        raise refusal("tables", "unknown_preset", preset=brief(name), known=known)
    personal = {*definition.children_rules, *definition.seat_rules}
    kept = {option: value for option, value in room.house_rules.items() if option in personal}
    room.house_rules = definition.checked_house_rules({**kept, **definition.presets[name]})
    room.presets[room.game] = Preset(name, list(definition.preset_switches.get(name, {})))
    follow_head_count(room)


def follow_head_count(room: Room) -> None:
    if room.preset:
        for option, on in _switches(room).items():
            if option in room.preset.following:
                room.house_rules[option] = on


def note_changes(room: Room, changes: Mapping[str, object]) -> None:
    """A switch that was set by hand stays so, unless it was put on where the preset has it on."""
    for option, on in _switches(room).items():
        if option in changes:
            _set_following(room, option, on and bool(changes[option]))


def restore(room: Room, options: Sequence[str]) -> None:
    """These house rules go back to what the preset says, or else to their defaults."""
    definition = room.definition
    # Refuses a house rule that the game lacks.
    definition.checked_house_rules({each: room.house_rules.get(each) for each in options})
    preset = definition.presets.get(room.preset.name, {}) if room.preset else {}
    original = definition.checked_house_rules(preset)
    for option in options:
        room.house_rules[option] = original[option]
        _set_following(room, option, option in _switches(room))
    follow_head_count(room)


def _switches(room: Room) -> dict[str, bool]:
    """As the preset has them for those who are seated."""
    switches = room.definition.preset_switches.get(room.preset.name, {}) if room.preset else {}
    return {option: len(room.seated()) in counts for option, counts in switches.items()}


def _set_following(room: Room, option: str, follows: bool) -> None:
    if preset := room.preset:
        others = set(preset.following) - {option}
        preset.following = sorted(others | {option} if follows else others)
