"""The bots and the chances under Keezen's options, at large tables and in pairs."""

from random import Random

import pytest

import parlour
from parlour._games.heartbeat11.board import layout_for
from parlour._games.heartbeat11.bots.unseen import BIT, Unseen, reach
from parlour._games.heartbeat11.bots.values import values_for
from tests.games.heartbeat11.kit import DEFINITION, at

KEEZEN = DEFINITION.presets["keezen"]
COACH = DEFINITION.coach
FULL = ["h1", "h2", "h3", "h4"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def choice(game, level="expert"):
    return parlour.bot(level, 0).choose(game.view(0))


def pairs(players, ranks, *, own=(), partner=(), rival=(), **house_rules):
    """Seat 0 is to move. The rival is the next seat."""
    pawns = [[] for _ in range(players)]
    pawns[0], pawns[1], pawns[players // 2] = list(own), list(rival), list(partner)
    return at(pawns, ranks, **{**KEEZEN, "teams": True, **house_rules})


def last_round(pawns, hand, their_hand):
    """A Keezen duel in which all other cards of the two suits have been played."""
    hands = [[rank + "S" for rank in hand.split()], [rank + "H" for rank in their_hand.split()]]
    seen = [
        [rank + suit for rank in RANKS if rank + suit not in held]
        for suit, held in zip("SH", hands, strict=True)
    ]
    position = {"house_rules": KEEZEN, "pawns": pawns, "hands": hands, "seen": seen, "round": 2}
    return parlour.from_position({"game": "heartbeat11", **position}, seed=0)


@pytest.mark.parametrize("field", [1, 2, 3])
def test_expert_goes_back_over_its_start_only_where_that_is_a_shortcut(field):
    pawns = [[field, 20], []]
    assert choice(at(pawns, "4 9", **KEEZEN)) == f"4:{field}"
    assert choice(at(pawns, "4", shortcut="any")) == f"4:{field}"
    assert choice(at([[field], []], "4 9")) == f"9:{field}"


def test_expert_keeps_a_pawn_near_its_start_for_the_four():
    assert choice(at([[2, 20], []], "9", **KEEZEN)) == "9:20"


def test_expert_trades_its_protected_pawn_for_a_place_before_home():
    assert choice(at([[0], [60]], "J 3", **KEEZEN)) == "J:0x60"


def test_a_pawn_that_may_not_lap_threatens_nothing_past_its_home():
    def fields(home):
        layout = layout_for(2, DEFINITION.checked_house_rules({"home": home, "pawns": 2}))
        return set(reach(layout, 0, (62, 67)))

    assert fields("wait") == {58, 63}
    assert fields("lap") > {58, 63, 3, 10}


@pytest.mark.parametrize(("theirs", "safe"), [("8 2", "6:40"), ("9 2", "5:40")])
def test_expert_knows_the_other_hand_in_a_duels_last_round(theirs, safe):
    """The pawn ends 8 or 9 ahead of the other's."""
    game = last_round([[40, "h2", "h3", "h4"], [37]], "5 6", theirs)
    assert choice(game) == safe


def test_after_the_last_round_any_card_may_come():
    unseen = Unseen(last_round([[], []], "5", "8 2").view(0))
    assert unseen.any_soon(BIT["8"], 2, 0) == 1
    assert unseen.any_soon(BIT["9"], 2, 0) == 0
    assert unseen.any_soon(BIT["9"], 2, 1) == pytest.approx(2 / 26)


@pytest.mark.parametrize("level", ["casual", "expert"])
@pytest.mark.parametrize("players", [4, 6, 8])
class TestInPairs:
    def test_it_takes_a_rival_but_not_its_partner(self, players, level):
        assert choice(pairs(players, "5 6", own=[8], partner=[14]), level) == "5:8"
        assert choice(pairs(players, "5 6", own=[8], partner=[13], rival=[14]), level) == "6:8"

    @pytest.mark.parametrize("jack", ["own", "any"])
    def test_it_jacks_its_partner_towards_home(self, players, level, jack):
        start = 8 * players
        # The switch gives its own pawn 8 fields or none, which another card would beat.
        own = [start - 3] if jack == "own" else ["h1"]
        rival = [] if jack == "own" else [start - 3, start + 9]
        game = pairs(players, "J Q 3", own=own, partner=[start + 5], rival=rival, jack=jack)
        assert choice(game, level) == f"J:{start - 3}x{start + 5}"

    def test_once_home_it_plays_its_partners_pawns_well(self, players, level):
        start = 8 * players
        for partner, ranks, best in (
            ([start - 2, start + 20], "5", f"5:{start - 2}"),
            ([start + 2, start + 20], "4", f"4:{start + 2}"),
            ([start + 20, start + 25], "5", f"5:{start + 25}"),
        ):
            assert choice(pairs(players, ranks, own=FULL, partner=partner), level) == best


def test_a_pawn_that_owes_almost_a_lap_of_eight_has_a_worth():
    layout = layout_for(8, DEFINITION.checked_house_rules({}))
    worth = values_for(layout).worth
    assert worth((-127,)) < worth((5,))


def test_expert_beats_casual_at_keezen():
    wins = 0
    for seed in range(30):
        game = parlour.new_game("heartbeat11", players=2, seed=seed, **KEEZEN)
        bots = [parlour.bot("expert", seed, nodes=500), parlour.bot("casual", seed)]
        while seats := game.to_move():
            game.play(seats[0], bots[(seats[0] + seed) % 2].choose(game.view(seats[0])))
        wins += game.result()["winners"] == [seed % 2]
    assert wins >= 20


@pytest.mark.parametrize("preset", ["printed", "keezen"])
@pytest.mark.parametrize("players", [4, 6, 8])
def test_partners_share_a_chance_and_the_sides_add_up(players, preset):
    rules = {**DEFINITION.presets[preset], "teams": True, "pawns": 2}
    game = parlour.new_game("heartbeat11", players=players, seed=players, **rules)
    bot, chance, sides = parlour.bot("casual", 1), Random(1), players // 2
    while seats := game.to_move():
        game.play(seats[0], bot.choose(game.view(seats[0])))
        if game.is_over() or chance.random() < 0.1:
            chances = COACH.chances(game)
            assert chances[:sides] == chances[sides:]
            assert sum(chances[:sides]) == pytest.approx(1)
    assert [seat for seat, each in enumerate(chances) if each] == game.result()["winners"]


@pytest.mark.parametrize("players", [4, 6, 8])
def test_a_partners_lead_is_the_pairs(players):
    chances = COACH.chances(pairs(players, "2", partner=["h2", "h3", "h4"]))
    assert chances[0] == max(chances) > 1.3 * 2 / players
