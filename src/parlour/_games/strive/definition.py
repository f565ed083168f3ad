"""What Strive tells the rest of Parlour about itself."""

from parlour._core.definition import Coach, Definition
from parlour._core.ladder import Ladder
from parlour._core.state_game import narrator, state_of
from parlour._games.strive import awards, events, position, puzzles, tournament, view
from parlour._games.strive.bots import casual, coach, expert, levels
from parlour._games.strive.bots.judge import JUDGE
from parlour._games.strive.game import Strive
from parlour._games.strive.length import LENGTH
from parlour._games.strive.types import SeatView

DEFINITION: Definition[Strive, SeatView] = Definition(
    name="strive",
    title="Strive",
    revision=1,
    player_counts=(2,),
    default_players=2,
    house_rule_values={
        "target": (7, 3, 4, 5, 6),
        "guess": ("suit", "rank", "off"),
        "athlete_flips": (3, 2),
    },
    presets={
        "printed": {"target": 7, "guess": "suit", "athlete_flips": 3},
        "quick": {"target": 4, "guess": "suit", "athlete_flips": 3},
    },
    start=lambda setup: Strive(position.opening(setup)),
    resume=lambda given, setup: Strive(position.read(given, setup)),
    deal_refusals=("cell_taken", "must_cover"),
    narrate=narrator(events.of_move),
    screen=lambda game, seat: view.for_screen(state_of(game), seat),
    scores=lambda game: list(state_of(game).scores),
    shown_cards=lambda game: game.view(None)["seen"],
    length=LENGTH,
    awards=awards.of_game,
    tournament=tournament.RULES,
    puzzles=puzzles.RULES,
    strategies={"casual": casual.choose, "expert": expert.choose, **levels.STRATEGIES},
    ladder=Ladder(levels=(761, 923, 1134, 1346, 1585, 1744, 1878, 1956), random=100, expert=1797),
    coach=Coach(
        reason=coach.reason,
        chances=lambda game: coach.chances(state_of(game)),
        open_screen=lambda game, seat: view.for_replay(state_of(game), seat),
        judge=JUDGE,
    ),
)
