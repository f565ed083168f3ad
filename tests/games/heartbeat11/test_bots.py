from random import Random

import pytest

import parlour
from parlour._core.words import LANGUAGES, say_reason
from parlour._games.heartbeat11.bots.casual import progress
from parlour._games.heartbeat11.bots.unseen import BIT, Unseen
from tests.games.heartbeat11.kit import DEFINITION, at, crowded_positions

COACH = DEFINITION.coach
LAST = [63, "h2", "h3", "h4"]


def choice(level, game, seed=0, nodes=None):
    return parlour.bot(level, seed, nodes=nodes).choose(game.view(0))


def facing(pawns, hand, their_hand, **more):
    hands = [hand.split(), their_hand.split()]
    return parlour.from_position({"game": "heartbeat11", "pawns": pawns, "hands": hands, **more})


def test_casual_counts_progress_as_defined():
    assert progress(64, (0,)) == 15
    assert progress(64, (-2, 40)) == (15 + 62 - 64) + (15 + 40)
    assert progress(64, (64, 67)) == 105 + 120


def test_casual_weighs_the_others_by_their_mean():
    # Taking the pawn worth 15 + 5 is worth 20 in a duel, and a third of it among four.
    assert choice("casual", at([[35], [37]], "2 Q")) == "2:35"
    assert choice("casual", at([[35], [], [37], []], "2 Q")) == "Q:35"


def test_casual_breaks_ties_at_random():
    game = at([[5, 20], []], "3")
    assert {choice("casual", game, seed) for seed in range(20)} == {"3:5", "3:20"}


@pytest.mark.parametrize("nodes", [1, 100, None])
def test_expert_takes_a_win(nodes):
    assert choice("expert", at([LAST, [5]], "Q 4 A"), nodes=nodes) == "A:63"


def test_expert_plans_its_hand():
    # Only 2 and then 3 bring the last pawn in; the Queen runs past.
    game = at([[59, "h2", "h3", "h4"], []], "Q 2 3")
    assert choice("expert", game) in ("2:59", "3:59")
    # The shortcut is there only while the pawn stands on its start.
    assert choice("expert", at([[0], []], "6 4 K")) == "4:0"


def test_expert_counts_the_cards_that_are_gone():
    """Either move ends in the other's reach, but one of the two ranks cannot come any more."""
    pawns = [[40], [37]]
    for gone, safe in (("8", "5:40"), ("9", "6:40")):
        seen = [[], [gone + suit for suit in "SHDC"]]
        game = facing(pawns, "5S 6S", "2D 2H 2C 3D", seen=seen)
        assert choice("expert", game) == safe


def test_expert_helps_its_partner():
    game = at([[], [30], [36], []], "J", teams=True)
    position = {**game.position(), "pawns": [[], [30], [36], [10]]}
    assert choice("expert", parlour.from_position(position)) == "J:30x36"
    assert choice("expert", at([[20], [], [25], []], "5 6", teams=True)) == "6:20"


def test_the_odds_of_unseen_cards():
    unseen = Unseen(at([[], []], "A 2").view(0))
    assert unseen.any_of(BIT["A"], 1) == pytest.approx(3 / 50)
    assert unseen.any_of(BIT["A"] | BIT["K"], 2) == pytest.approx(1 - 43 / 50 * 42 / 49)


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_expert_and_coach_handle_every_house_rule(players):
    chance = Random(players)
    for position in crowded_positions(chance, players, each=1):
        game, seat = parlour.from_position(position, seed=0), position["to_move"]
        view = game.view(seat)
        move = parlour.bot("expert", 1, nodes=chance.choice([1, 300, 4000])).choose(view)
        assert move in view["legal_moves"]
        for each in (move, *view["legal_moves"][::5]):
            reason = COACH.reason(view, each)
            for language in LANGUAGES:
                assert say_reason("heartbeat11", reason, language)
        assert sum(COACH.chances(game)) == pytest.approx(1 + position["house_rules"]["teams"])


def test_expert_gives_the_same_move_whatever_it_thought_about_before():
    games = [parlour.from_position(each) for each in crowded_positions(Random(8), 2, each=1)]
    views = [game.view(game.to_move()[0]) for game in games]
    bot = parlour.bot("expert", 1, nodes=2000)
    assert [bot.choose(view) for view in views] == [bot.choose(view) for view in views[::-1]][::-1]


def test_expert_beats_casual():
    wins = 0
    for seed in range(30):
        game = parlour.new_game("heartbeat11", players=2, seed=seed)
        bots = [parlour.bot("expert", seed, nodes=500), parlour.bot("casual", seed)]
        while seats := game.to_move():
            game.play(seats[0], bots[(seats[0] + seed) % 2].choose(game.view(seats[0])))
        wins += game.result()["winners"] == [seed % 2]
    assert wins >= 18


@pytest.mark.parametrize(
    ("pawns", "ranks", "move", "code"),
    [
        ([LAST, []], "A 2", "A:63", "wins"),
        ([[], []], "5", "fold", "fold"),
        ([[5], []], "5", "5:5", "only_move"),
        ([[5], [8]], "3 5", "3:5", "takes"),
        ([[62], []], "3 9", "3:62", "enters_home"),
        ([[0], []], "4 9", "4:0", "shortcut"),
        ([[9], []], "K 4", "K:start", "prepares_shortcut"),
        ([[9], []], "K 5", "K:start", "starts"),
        ([[50], []], "Q 3", "Q:50", "prepares_home"),
        ([[5], [60]], "J 3", "J:5x60", "switch_gains"),
        ([[48], [43]], "8 2", "8:48", "escapes"),
        ([[5, "h1"], []], "3", "3:h1", "makes_room"),
        ([[20, 24], []], "4 9", "4:24", "least_harm"),
        ([[5], []], "9 A", "9:5", "keeps_card"),
        ([[5], []], "9 10", "9:5", "advances"),
    ],
)
def test_the_coach_says_why(pawns, ranks, move, code):
    assert COACH.reason(at(pawns, ranks).view(0), move)["code"] == code


def test_chances_follow_the_race_and_the_open_hands():
    level = COACH.chances(facing([[5], [37]], "2S", "2H"))
    assert level == pytest.approx([0.5, 0.5])
    assert COACH.chances(facing([LAST, [37]], "2S", "2H"))[0] > 0.8
    close = [LAST, [31, "h2", "h3", "h4"]]
    assert COACH.chances(facing(close, "AS", "9H"))[0] > 0.9
    game = facing(close, "AS", "9H")
    game.play(0, "A:63")
    assert COACH.chances(game) == [1, 0]
    assert COACH.open_screen(game, None)["hands"] == [[], ["9H"]]
