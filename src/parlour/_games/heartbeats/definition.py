"""What Heartbeats tells the rest of Parlour about itself.

It has no `bots` folder and no coach: a bot has no taste in music, so every level moves at random.
"""

from parlour._core.definition import Definition
from parlour._core.music import Music
from parlour._core.state_game import narrator, state_of
from parlour._games.heartbeats import awards, decks, events, position, revealed, rules, view
from parlour._games.heartbeats.game import Heartbeats
from parlour._games.heartbeats.length import length
from parlour._games.heartbeats.types import GameResult, SeatView
from parlour._music.song import song_card

MOST_PLAYERS = 12

DEFINITION: Definition[Heartbeats, SeatView, GameResult] = Definition(
    name="heartbeats",
    title="Heartbeats",
    revision=1,
    player_counts=tuple(range(2, MOST_PLAYERS + 1)),
    default_players=4,
    house_rule_values={
        "first": tuple(range(MOST_PLAYERS)),
        "rounds": (3, 2, 1),
        "spice": (True, False),
        "chart_scoring": ("exact", "per_place"),
    },
    # No preset touches `spice`: choosing one must not bring the purple side back to a family.
    presets={
        "printed": {"rounds": 3, "chart_scoring": "exact"},
        "quick": {"rounds": 2, "chart_scoring": "per_place"},
    },
    children_rules={"spice": False},
    seat_rules=("first",),
    deck_names=("songs", "situations"),
    start=lambda setup: Heartbeats(position.opening(setup)),
    resume=lambda given, setup: Heartbeats(position.read(given, setup)),
    deal_refusals=("no_purple_side",),
    narrate=narrator(events.of_move),
    screen=lambda game, seat: view.for_screen(state_of(game), seat),
    shared_score=rules.shared_score,
    guessed_choices=lambda game: rules.guessed_choices(state_of(game)),
    length=length,
    awards=awards.of_game,
    music=Music(
        needs=decks.needs,
        check_enough=decks.check_enough,
        situations=lambda: [each.to_json() for each in decks.built_in_situations()],
        heard=lambda game: [song_card(song) for song in state_of(game).heard],
        chosen_situations=lambda game: [
            turn.moment.card.to_json() for turn in state_of(game).turns
        ],
        revealed_deal=lambda game: revealed.deal(state_of(game)),
    ),
)
