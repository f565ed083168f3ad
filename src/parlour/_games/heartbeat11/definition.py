"""What Heartbeat11 tells the rest of Parlour about itself."""

from parlour._core.definition import Coach, Definition, ScreenParts
from parlour._core.ladder import Ladder
from parlour._core.state_game import narrator, state_of
from parlour._games.heartbeat11 import awards, events, position, puzzles, rules, tournament, view
from parlour._games.heartbeat11.bots import casual, coach, expert, levels
from parlour._games.heartbeat11.bots.judge import JUDGE
from parlour._games.heartbeat11.game import Heartbeat11
from parlour._games.heartbeat11.house_rules import HOUSE_RULE_VALUES, PLAYER_COUNTS, TEAM_COUNTS
from parlour._games.heartbeat11.length import LENGTH
from parlour._games.heartbeat11.types import SeatView

DEFINITION: Definition[Heartbeat11, SeatView] = Definition(
    name="heartbeat11",
    title="Heartbeat11",
    revision=1,
    player_counts=PLAYER_COUNTS,
    default_players=4,
    house_rule_values=HOUSE_RULE_VALUES,
    presets={
        "printed": {"jack": "any", "seven": "two", "pawns": 4, "quick_start": False},
        "keezen": {
            "jack": "own",
            "seven": "one_or_two",
            "pawns": 4,
            "quick_start": False,
            "home": "wait",
            "shortcut": "any",
            "start_trade": True,
            "deck": "thirteen",
        },
        "quick": {"jack": "any", "seven": "two", "pawns": 2, "quick_start": True},
    },
    preset_switches={"keezen": {"teams": TEAM_COUNTS}},
    added_rules=("home", "shortcut", "start_trade", "deck"),
    start=lambda setup: Heartbeat11(position.opening(setup)),
    resume=lambda given, setup: Heartbeat11(position.read(given, setup)),
    implied_players=position.implied_players,
    deal_refusals=("card_not_held", "must_move"),
    narrate=narrator(events.of_move),
    screen=lambda game, seat: view.for_screen(state_of(game), seat),
    screen_parts=ScreenParts(
        shared=lambda game: view.shared_screen(state_of(game)),
        own=lambda game, seat: view.own_screen(state_of(game), seat),
    ),
    scores=lambda game: rules.scores(state_of(game)),
    shown_cards=lambda game: game.view(None)["seen"],
    team_size=lambda house_rules: 2 if house_rules["teams"] else 1,
    length=LENGTH,
    awards=awards.of_game,
    tournament=tournament.RULES,
    puzzles=puzzles.RULES,
    strategies={"casual": casual.choose, "expert": expert.choose, **levels.STRATEGIES},
    ladder=Ladder(levels=(551, 657, 750, 822, 913, 998, 1120, 1243), random=383, expert=1230),
    coach=Coach(
        reason=coach.reason,
        chances=lambda game: coach.chances(state_of(game)),
        open_screen=lambda game, seat: view.for_replay(state_of(game), seat),
        judge=JUDGE,
    ),
)
