"""Strive as the rest of Parlour knows it."""

from collections.abc import Mapping
from typing import Any

from parlour._core.definition import Coach, Definition
from parlour._core.game import Json
from parlour._games.strive import casual, coach, expert, position
from parlour._games.strive.dealing import fresh_deck
from parlour._games.strive.game import Strive, narrate, open_screen, screen
from parlour._games.strive.grid import grid_around
from parlour._games.strive.rules import survey
from parlour._games.strive.state import HouseRules, State


def _start(players: int, key: str, house_rules: Mapping[str, Any]) -> Strive:
    state = State(
        rules=HouseRules(**house_rules),
        key=key,
        grid=grid_around(()),
        down=(0, 0),
        flipped=0,
        decks=(tuple(fresh_deck(key, 0)), tuple(fresh_deck(key, 1))),
        cards={},
        shown=0,
        seen=((), ()),
        scores=(0, 0),
        seat=0,
    )
    survey(state)
    return Strive(state)


def _resume(data: Json, key: str) -> Strive:
    DEFINITION.checked_players(data.get("players", 2))
    house_rules: Mapping[str, Any] = DEFINITION.checked_rules(data.get("house_rules", {}))
    return Strive(position.read(data, HouseRules(**house_rules), key))


DEFINITION: Definition[Strive] = Definition(
    name="strive",
    revision=1,
    player_counts=(2,),
    default_players=2,
    house_rules={
        "target": (7, 3, 4, 5, 6),
        "guess": ("suit", "rank", "off"),
        "athlete_flips": (3, 2),
    },
    start=_start,
    resume=_resume,
    screen=screen,
    narrate=narrate,
    strategies={"casual": casual.choose, "expert": expert.choose},
    coach=Coach(coach.reason, coach.chances, open_screen),
    presets={
        "printed": {"target": 7, "guess": "suit", "athlete_flips": 3},
        "quick": {"target": 4, "guess": "suit", "athlete_flips": 3},
    },
)
