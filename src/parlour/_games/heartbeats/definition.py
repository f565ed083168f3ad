"""What Heartbeats tells the rest of Parlour. Bots have no taste, so all of them move at random."""

from collections.abc import Mapping

from parlour._core.definition import Definition, Played, RuleValue
from parlour._core.game import Json
from parlour._games.heartbeats import events, position, rules, view
from parlour._games.heartbeats.game import Heartbeats

MOST_PLAYERS = 12


def _start(
    players: int,
    key: str,
    house_rules: Mapping[str, RuleValue],
    songs: object = None,
    situations: object = None,
) -> Heartbeats:
    dealt = rules.shuffled_songs(songs, key), rules.shuffled_situations(situations, key)
    return Heartbeats(rules.set_up(players, key, house_rules, *dealt))


def _resume(given: Json, key: str) -> Heartbeats:
    players = DEFINITION.checked_players(given.get("players", DEFINITION.default_players))
    house_rules = DEFINITION.checked_rules(given.get("house_rules", {}))
    return Heartbeats(position.read(given, players, house_rules, key))


def _screen(game: Heartbeats, seat: int | None) -> Json:
    return view.screen(game._state, seat)


def _narrate(game: Heartbeats, seat: int, move: str) -> Played:
    before = game._state
    game.play(seat, move)
    return events.told(before, seat, game._state)


DEFINITION: Definition[Heartbeats] = Definition(
    name="heartbeats",
    revision=1,
    player_counts=tuple(range(2, MOST_PLAYERS + 1)),
    default_players=4,
    house_rules={
        "first": tuple(range(MOST_PLAYERS)),
        "rounds": (3, 2, 1),
        "spice": (True, False),
        "chart_scoring": ("exact", "per_place"),
    },
    start=_start,
    resume=_resume,
    screen=_screen,
    narrate=_narrate,
    # No preset touches `spice`: choosing one must not bring the purple side back to a family.
    presets={
        "printed": {"rounds": 3, "chart_scoring": "exact"},
        "quick": {"rounds": 2, "chart_scoring": "per_place"},
    },
    materials=("songs", "situations"),
)
