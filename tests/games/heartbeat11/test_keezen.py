"""The house rules that Keezen players expect, and the larger tables."""

from collections import Counter
from random import Random

import pytest

import parlour
from tests.games.heartbeat11.kit import DEFINITION, at, board_of, played, refusal_of

DONE = ["h1", "h2", "h3", "h4"]


def test_a_pawn_that_waits_for_home_has_no_move_that_does_not_fit():
    game = at([[62, "h3"], []], "2 3 4 5 Q", home="wait")
    assert sorted(game.legal_moves(0)) == ["2:62", "3:62", "4:62"]
    assert refusal_of(game, "5:62").code == "home_no_passing"
    assert DEFINITION.screen(game, 0)["unplayable"]["Q"]["code"] == "home_no_passing"


def test_a_pawn_that_owes_a_lap_passes_its_home_although_others_wait():
    assert board_of(played([[62], []], "5:62", owing=[62], home="wait")) == ([[3], []], [])


@pytest.mark.parametrize(("shortcut", "owing"), [("from_start", [62]), ("any", [])])
def test_going_back_over_the_start(shortcut, owing):
    assert board_of(played([[2], []], "4:2", shortcut=shortcut)) == ([[62], []], owing)


def test_only_your_own_jack_trades_from_your_start():
    game = at([[0], [20, 32]], "J", start_trade=True)
    assert game.legal_moves(0) == ["J:0x20"]
    assert refusal_of(game, "J:0x32").params == {"seat": 1, "field": 32}
    assert set(DEFINITION.screen(game, 0)["obstacles"]["J"]) == {"0-raft", "1-raft", "1-32"}


def test_a_partners_start_is_yours_to_trade_once_you_are_home():
    rules = {"teams": True, "start_trade": True}
    assert at([[], [5], [], [48], [], []], "J", **rules).legal_moves(0) == ["fold"]
    assert at([DONE, [5], [], [48], [], []], "J", **rules).legal_moves(0) == ["J:5x48"]


@pytest.mark.parametrize("players", range(2, 9))
def test_with_a_suit_each_a_dealer_deals_every_card(players):
    game = parlour.new_game("heartbeat11", players=players, seed=3, deck="thirteen")
    dealt = {}
    while (position := game.position())["round"] < 6:
        dealt.setdefault(position["round"], [card for hand in position["hands"] for card in hand])
        [seat] = game.to_move()
        game.play(seat, game.legal_moves(seat)[0])
    for first in (0, 3):
        ranks = Counter(card[:-1] for number in range(first, first + 3) for card in dealt[number])
        assert (len(ranks), set(ranks.values())) == (13, {players})
    assert dealt[0] != dealt[3]


def test_with_a_suit_each_a_position_may_use_any_suits():
    position = {"game": "heartbeat11", "house_rules": {"deck": "thirteen"}}
    game = parlour.from_position({**position, "hands": [["7C"], ["7D", "AC"]]}, seed=1)
    left = Counter(card[:-1] for card in game.position()["deck"])
    assert (left["7"], left["A"], left.total()) == (0, 1, 23)
    assert parlour.from_position(game.position()).position() == game.position()
    with pytest.raises(ValueError, match="more than 2 cards of the rank 7"):
        parlour.from_position({**position, "hands": [["7C", "7S"], ["7D"]]})


@pytest.mark.parametrize("players", [4, 6, 8])
def test_opposite_seats_win_together(players):
    game = parlour.new_game("heartbeat11", players=players, seed=1, teams=True, pawns=2)
    chance = Random(1)
    while seats := game.to_move():
        game.play(seats[0], chance.choice(game.legal_moves(seats[0])))
    first, second = game.result()["winners"]
    assert second - first == players // 2
    assert game.result()["scores"][first] == game.result()["scores"][second] == 2


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_bot_takes_a_view_that_lacks_later_house_rules(level):
    view = at([[5, 62], [40]], "3 9 J").view(0)
    for option in ("home", "shortcut", "start_trade", "deck"):
        del view["house_rules"][option]
    assert parlour.bot(level, seed=1).choose(view) in view["legal_moves"]


def test_the_rows_of_a_track_for_eight_line_up():
    rows = str(parlour.new_game("heartbeat11", players=8, shortcut="any")).splitlines()
    assert {row.index("|") for row in rows[1:9]} == {4}
    assert rows[16].startswith("7 Teal    start 112")
    assert rows[17] == "o start field   * protected"
