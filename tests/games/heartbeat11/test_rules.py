import pytest

import parlour
from tests.games.heartbeat11.kit import at, board_of, played, refusal_of

DONE = ["h1", "h2", "h3", "h4"]
TEAMS = {"teams": True}

# What is shown: the pawns, the move, and the pawns after it.
MOVES = {
    "an ace starts": ([[], []], "A:start", [[0], []]),
    "a king starts": ([[5], []], "K:start", [[0, 5], []]),
    "starting takes a visitor": ([[], [0]], "K:start", [[0], []]),
    "an ace walks one": ([[5], []], "A:5", [[6], []]),
    "a queen walks twelve": ([[5], []], "Q:5", [[17], []]),
    "a four walks back": ([[9], []], "4:9", [[5], []]),
    "landing takes": ([[5], [8]], "3:5", [[8], []]),
    "landing takes your own too": ([[5, 8], []], "3:5", [[8], []]),
    "going back takes": ([[9], [5]], "4:9", [[5], []]),
    "passing takes nobody": ([[5], [6]], "3:5", [[8], [6]]),
    "another's start gives no protection": ([[32, 30], []], "2:30", [[32], []]),
    "an exact count enters home": ([[62], []], "5:62", [["h4"], []]),
    "any free slot will do": ([[63], []], "A:63", [["h1"], []]),
    "too high a count runs on": ([[62], []], "6:62", [[4], []]),
    "a pawn that a home pawn keeps out runs on": ([[62, "h1"], []], "3:62", [[1, "h1"], []]),
    "home branches off before the start": ([[0, 62], []], "2:62", [[0, "h1"], []]),
    "home pawns walk on": ([["h1"], []], "3:h1", [["h4"], []]),
    "a seven splits": ([[5, 20], []], "7:5+3,20+4", [[8, 24], []]),
    "in either order": ([[5, 20], []], "7:20+4,5+3", [[8, 24], []]),
    "its first part clears the start": ([[0, 62], []], "7:0+1,62+6", [[1, 4], []]),
    "or makes room at home": ([[62, "h1"], []], "7:h1+3,62+4", [["h3", "h4"], []]),
    "its second part may take the first": ([[5, 6], []], "7:6+3,5+4", [[9], []]),
    "a jack switches": ([[5], [40]], "J:5x40", [[40], [5]]),
    "neither pawn need be yours": ([[], [5], [40]], "J:5x40", [[], [40], [5]]),
    "three play on 48 fields": ([[47], [], []], "2:47", [["h2"], [], []]),
    "six play on 96": ([[95], *[[]] * 5], "6:95", [[5], *[[]] * 5]),
}


@pytest.mark.parametrize(("pawns", "move", "after"), MOVES.values(), ids=MOVES)
def test_moves(pawns, move, after):
    assert board_of(played(pawns, move)) == (after, [])


DEBTS = {
    "a four from the start owes nothing": ([[0], []], [], "4:0", [[60], []], []),
    "going back over the start owes a lap": ([[2], []], [], "4:2", [[62], []], [62]),
    "ending on the start owes nothing": ([[4], []], [], "4:4", [[0], []], []),
    "even for a pawn in debt": ([[4], []], [4], "4:4", [[0], []], []),
    "the debt stays short of the start": ([[61], []], [61], "2:61", [[63], []], [63]),
    "and further back": ([[61], []], [61], "4:61", [[57], []], [57]),
    "it keeps a pawn out of home": ([[62], []], [62], "3:62", [[1], []], []),
    "it ends on the start": ([[62], []], [62], "2:62", [[0], []], []),
    "or by being taken": ([[27], [30]], [30], "3:27", [[30], []], []),
    "or switched": ([[62], [30]], [30, 62], "J:30x62", [[30], [62]], []),
}


@pytest.mark.parametrize(("pawns", "owing", "move", "after", "owed"), DEBTS.values(), ids=DEBTS)
def test_owing_a_lap(pawns, owing, move, after, owed):
    assert board_of(played(pawns, move, owing)) == (after, owed)


@pytest.mark.parametrize(
    ("pawns", "move", "code"),
    [
        ([[], []], "5:start", "cannot_start"),
        ([[5], []], "K:5", "king_only_starts"),
        ([[1, 2, 3, 4], []], "A:start", "none_waiting"),
        ([[0], []], "K:start", "start_taken"),
        ([[5], []], "2:64", "no_such_field"),
        ([[5], []], "2:6", "empty_field"),
        ([[5], ["h1"]], "2:h1", "empty_slot"),
        ([[5], [6]], "2:6", "not_your_pawn"),
        ([[30], [32]], "2:30", "blocked"),
        ([[30], [32]], "5:30", "blocked"),
        ([[34], [32]], "4:34", "blocked"),
        ([[0, 4], []], "4:4", "blocked"),
        ([[0, 62], []], "6:62", "blocked"),
        ([[0, 62], []], "7:62+6,0+1", "blocked"),
        ([["h4"], []], "4:h4", "home_forward_only"),
        ([["h3"], []], "2:h3", "home_too_far"),
        ([["h1", "h2"], []], "2:h1", "home_no_jumping"),
        ([["h1", "h2"], []], "A:h1", "home_no_jumping"),
        ([[5, 9], []], "8:5+3,9+5", "only_seven_splits"),
        ([[5, 9], []], "7:5+7", "seven_spelling"),
        ([[5, 9], []], "7:5+3,9+3", "seven_shares"),
        ([[5, 9], []], "7:5+7,9+0", "seven_shares"),
        ([[5, 9], []], "7:5", "seven_needs_two"),
        ([[5, 9], []], "7:5+3,5+4", "seven_needs_two"),
        ([[5, 9], []], "7:5+3,8+4", "seven_needs_two"),
        ([[5, 9], []], "7:5+4,9+3", "seven_takes_second"),
        ([[5], [9]], "Q:5x9", "only_jack_switches"),
        ([[5], [9]], "J:5", "jack_needs_two"),
        ([[5], [9]], "J:5x5", "jack_needs_two"),
        ([[5], [9]], "J:9x5", "jack_order"),
        ([["h1"], [9]], "J:9xh1", "jack_home"),
        ([[0], [9]], "J:0x9", "jack_protected"),
        ([[5], [32]], "J:5x32", "jack_protected"),
        ([[5, 9], []], "J:5x9", "jack_same_colour"),
    ],
)
def test_refusals(pawns, move, code):
    assert refusal_of(at(pawns, move.partition(":")[0]), move).code == code


def test_a_refusal_is_in_a_players_words():
    refusal = refusal_of(at([[30], [32]], "5"), "5:30")
    assert str(refusal) == "Blue's pawn on its start field blocks the way."
    assert refusal.params == {"seat": 1, "field": 32}


@pytest.mark.parametrize(
    "move",
    [
        *(None, 5, b"fold", ["fold"], {}, "", "FOLD", "5", "5:", "5:05", "5:5 ", "5:5\n"),
        *("5:٥", "5:-5", "5:h5", "1:5", "5:" + "9" * 9999, "{{move}}", "\ud800"),
    ],
    ids=lambda move: ascii(move)[:20],
)
def test_what_is_no_move_is_refused(move):
    refusal = refusal_of(at([[5], []], "5"), move)
    assert refusal.code == "not_a_move"
    assert len(str(refusal).encode()) < 160


@pytest.mark.parametrize("seat", [1, -2, 9, None, "0"])
def test_only_the_seat_to_move_may(seat):
    game = at([[5], [9]], "2")
    assert game.legal_moves(seat) == []
    assert refusal_of(game, "2:5", seat).code == "not_your_turn"


def test_a_card_must_be_held_and_the_first_of_its_rank_leaves():
    hands = [["5H", "9C", "5S"], []]
    game = parlour.from_position({"game": "heartbeat11", "pawns": [[1], []], "hands": hands})
    assert refusal_of(game, "Q:1").code == "card_not_held"
    game.play(0, "5:1")
    assert game.view(0)["hand"] == ["9C", "5S"]
    assert game.to_move() == [0]


def test_who_can_move_must_and_who_cannot_folds_face_up():
    assert refusal_of(at([[2], []], "4"), "fold").code == "must_move"
    game = at([[], []], "5 J")
    assert game.legal_moves(0) == ["fold"]
    game.play(0, "fold")
    assert game.view(None)["seen"] == [["5S", "JS"], []]
    assert game.view(None)["hand_sizes"] == [0, 1]


def test_a_switch_onto_its_start_protects_a_pawn():
    game = played([[32], [5], [9], []], "J:5x32")
    assert board_of(game)[0] == [[5], [32], [9], []]
    game = played([[16, 14], [5], [], []], "J:5x16")
    position = {**game.position(), "to_move": 0, "hands": [["2D"], [], [], []]}
    assert refusal_of(parlour.from_position(position), "2:14").code == "blocked"


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_deals_and_openers(players):
    game, bot = parlour.new_game("heartbeat11", players=players, seed=3), parlour.bot("random", 3)
    for round_number in range(7):
        view = game.view(None)
        assert view["hand_sizes"] == [(5, 4, 4)[round_number % 3]] * players
        assert view["to_move"] == round_number % players
        assert view["dealer"] == (round_number // 3 - 1) % players
        assert sum(map(len, view["seen"])) == (0, 5, 9)[round_number % 3] * players
        position = game.position()
        piles = [*position["hands"], *position["seen"], position["deck"]]
        assert sum(map(len, piles)) == (104 if players > 4 else 52)
        while game.view(None)["round"] == round_number:
            [seat] = game.to_move()
            game.play(seat, bot.choose(game.view(seat)))


def test_the_first_with_all_pawns_home_wins():
    game = played([[63, "h2", "h3", "h4"], [5, "h4"]], "A:63")
    assert game.result() == {"winners": [0], "scores": [4, 1]}
    assert game.is_over()
    assert game.to_move() == game.legal_moves(0) == game.legal_moves(None) == []
    assert refusal_of(game, "fold", None).code == "game_over"


def test_jack_own():
    assert refusal_of(at([[], [5], [9]], "J", jack="own"), "J:5x9").code == "jack_needs_own"
    assert sorted(at([[7], [5], [9]], "J", jack="own").legal_moves(0)) == ["J:5x7", "J:7x9"]


def test_seven_one_or_two():
    assert at([[5], []], "7").legal_moves(0) == ["fold"]
    assert board_of(played([[5], []], "7:5", seven="one_or_two"))[0] == [[12], []]


def test_a_short_game_ends_on_any_slots():
    assert played([[63, "h3"], []], "A:63", pawns=2).result() == {"winners": [0], "scores": [2, 0]}
    assert refusal_of(at([[5, 9], []], "K", pawns=2), "K:start").code == "none_waiting"


def test_quick_start():
    game = parlour.new_game("heartbeat11", players=3, quick_start=True)
    assert board_of(game)[0] == [[0], [16], [32]]


@pytest.mark.parametrize("players", [2, 3, 5, 7])
def test_teams_need_four_six_or_eight(players):
    with pytest.raises(ValueError, match="4, 6 or 8"):
        parlour.new_game("heartbeat11", players=players, teams=True)


def test_partners_take_and_block_each_other():
    assert board_of(played([[5], [], [8], []], "3:5", **TEAMS))[0] == [[8], [], [], []]
    game = at([[30], [], [32], []], "3", **TEAMS)
    assert refusal_of(game, "3:30").code == "blocked"
    assert refusal_of(game, "3:32").code == "partner_not_yet"


def test_a_finished_seat_plays_its_partners_pawns():
    assert board_of(played([DONE, [], [], []], "K:start", **TEAMS))[0] == [DONE, [], [32], []]
    game = at([DONE, [5], [7], [9]], "J", jack="own", **TEAMS)
    assert sorted(game.legal_moves(0)) == ["J:5x7", "J:7x9"]


def test_the_rest_of_the_seven_that_finishes_goes_to_the_partner():
    game = played([[62, "h2", "h3", "h4"], [], [40], []], "7:62+2,40+5", **TEAMS)
    assert board_of(game)[0] == [DONE, [], [45], []]
    assert not game.is_over()


def test_partners_win_together():
    game = played([DONE, [], [31, "h2", "h3", "h4"], ["h1"]], "A:31", **TEAMS)
    assert game.result() == {"winners": [0, 2], "scores": [4, 0, 4, 1]}
