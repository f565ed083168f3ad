import copy
import json
import pickle
from hashlib import sha256
from random import Random
from xml.etree import ElementTree

import pytest

import parlour
from tests.games.heartbeat11.kit import DEFINITION, at
from tests.games.heartbeat11.reference import Reference

GOOD = {
    "game": "heartbeat11",
    "players": 2,
    "house_rules": {},
    "to_move": 0,
    "pawns": [[12, 62, "h4"], [32]],
    "owing": [62],
    "hands": [["AS", "10H"], ["7C", "KD"]],
}
DONE = ["h1", "h2", "h3", "h4"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": 9}, "2 to 8 players"),
        ({"players": 3}, "each of the 3 seats"),
        ({"house_rules": {"jack": "mine"}}, "jack"),
        ({"house_rules": {"teams": True}}, "4, 6 or 8"),
        ({"pawn": []}, "no key 'pawn'"),
        ({"pawns": [[64], []]}, "fields 0 to 63"),
        ({"pawns": [[True], []]}, "has True"),
        ({"pawns": [[62, 1.0], []]}, "has 1.0"),
        ({"pawns": [[62], [62]]}, "two pawns on 62"),
        ({"pawns": [["h1", "h1"], []]}, "two pawns on h1"),
        ({"pawns": [[1, 2, 3, 4, 62], []]}, "5 pawns"),
        ({"pawns": [DONE, DONE], "owing": []}, "more than one winner"),
        ({"owing": [5]}, "not a field with a pawn"),
        ({"owing": [32]}, "own start"),
        ({"owing": [62, 62]}, "twice"),
        ({"hands": [["1S"], []]}, "not a card"),
        ({"hands": [["AS"], ["AS"]]}, "AS more than once"),
        ({"hands": [["AS", "2S", "3S", "4S", "5S", "6S"], []]}, "5 is the most"),
        ({"hands": [[], ["AS"]]}, "hand is empty"),
        ({"hands": [[], []]}, "holds no card"),
        ({"seen": [["KD"], []]}, "KD more than once"),
        ({"deck": ["2S"]}, "16 are still to be dealt"),
        ({"to_move": 2}, "from 0 to 1"),
        ({"to_move": None}, "nobody has won"),
        ({"round": -1}, "'round'"),
        ({"last_seat": 1}, "shown no card"),
        ({"key": "abc"}, "'key'"),
    ],
)
def test_a_wrong_position_names_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        parlour.from_position({**GOOD, **change})


def test_any_junk_anywhere_is_a_value_error_or_a_game_that_plays():
    junk = [None, True, -1, 3, 10**5000, 1.5, "", "h1", "AS", [], [[]], [[[]], [{}]], {}, {1: 2}]
    whole = parlour.from_position(GOOD, seed=1).position()
    refused = 0
    for key, value in whole.items():
        changes = list(junk)
        if isinstance(value, list):
            changes += [[each, *value[1:]] for each in junk]
            changes += [[[each], *value[1:]] for each in junk]
        for change in changes:
            try:
                game = parlour.from_position({**whole, key: change})
            except ValueError:
                refused += 1
                continue
            for _ in range(40):
                [seat] = game.to_move()
                game.play(seat, game.legal_moves(seat)[0])
    assert refused > 250


def test_keys_left_out_are_filled_in_from_the_seed():
    bare = parlour.from_position({"game": "heartbeat11", "players": 5}, seed=9)
    assert bare.position() == parlour.new_game("heartbeat11", players=5, seed=9).position()
    first, second = (parlour.from_position(GOOD, seed=seed).position() for seed in (1, 2))
    assert len(first["deck"]) == 48
    assert first["deck"] != second["deck"]
    assert first["round"] == 0


@pytest.mark.parametrize("players", range(2, 9))
def test_a_position_carries_on_exactly_through_json(players):
    game = parlour.new_game(
        "heartbeat11", players=players, seed=4, pawns=2, teams=players in (4, 8)
    )
    chance = Random(4)
    while not game.is_over():
        twin = parlour.from_position(json.loads(json.dumps(game.position())), seed=99)
        [seat] = game.to_move()
        move = chance.choice(game.legal_moves(seat))
        game.play(seat, move)
        twin.play(seat, move)
        assert twin.position() == game.position()
    assert parlour.from_position(game.position()).result() == game.result()


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_copies_are_independent(duplicate):
    game = parlour.from_position(GOOD, seed=1)
    before = game.position()
    twin = duplicate(game)
    assert twin.position() == before
    twin.play(0, "A:start")
    assert game.position() == before


def test_a_view_holds_no_secret():
    one = parlour.from_position(GOOD, seed=1)
    other = parlour.from_position({**GOOD, "hands": [["AS", "10H"], ["2C", "3D"]]}, seed=2)
    assert one.view(0) == other.view(0)
    assert one.view(None) == other.view(None)
    assert (str(one), one._repr_svg_()) == (str(other), other._repr_svg_())


@pytest.mark.parametrize("seat", [-1, 2, "0", 0.0, True])
def test_a_view_is_for_a_seat_at_the_table(seat):
    with pytest.raises(ValueError, match="seat must be 0 to 1"):
        parlour.from_position(GOOD).view(seat)


RECORDED = {
    2: ([1], "cde5f0673d99bc62"),
    3: ([1], "d4d572b10e38c63a"),
    4: ([2], "31677eaf8d433dd5"),
    5: ([1], "b181c9e19b0c368f"),
    6: ([0], "3959c612934d8db9"),
    7: ([1], "2792761b4335a171"),
    8: ([2], "725a8a98c2c38617"),
}
RECORDED_KEEZEN = {
    2: ([1], "fcff5c18038fa4f2"),
    5: ([1], "fbc505556c6f4f41"),
    8: ([3, 7], "f67eb2fe178c4691"),
}


def playthrough(players, **house_rules):
    """Moves are chosen by the literal rules, so that the order of `legal_moves` is free."""
    game = parlour.new_game(
        "heartbeat11", players=players, seed=2024, **{**house_rules, "pawns": 2}
    )
    record = sha256()
    while not game.is_over():
        position = game.position()
        record.update(json.dumps([position[key] for key in ("hands", "pawns", "owing")]).encode())
        reference, seat = Reference(position), position["to_move"]
        outcomes = [reference.outcomes(card[:-1]) for card in position["hands"][seat]]
        moves = sorted(move for each in outcomes for move in each if each[move]) or ["fold"]
        game.play(seat, moves[record.digest()[0] % len(moves)])
    return game.result()["winners"], record.hexdigest()[:16]


@pytest.mark.parametrize("players", RECORDED)
def test_a_seed_gives_the_same_game_forever(players):
    assert playthrough(players) == RECORDED[players]


@pytest.mark.parametrize("players", RECORDED_KEEZEN)
def test_a_seed_gives_the_same_game_of_keezen_forever(players):
    house_rules = DEFINITION.presets["keezen"] | {"teams": players == 8}
    assert playthrough(players, **house_rules) == RECORDED_KEEZEN[players]


def test_a_game_draws_itself():
    game = at([[0, 62, "h4"], [37]], "A 5", owing=[62])
    assert str(game).splitlines() == [
        "Heartbeat11, round 1: Red to move",
        " 0 | 0* .  .  .  .  .  .  .  .  .  .  .  .  .  .  .",
        "16 | .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .",
        "32 | o  .  .  .  .  1  .  .  .  .  .  .  .  .  .  .",
        "48 | .  .  .  .  .  .  .  .  .  .  .  .  .  .  0! .",
        "0 Red     start  0  home [. . . 0]  waiting 1  cards 2",
        "1 Blue    start 32  home [. . . .]  waiting 3  cards 1",
        "o start field   * protected   ! owes a lap",
    ]
    labels = {each.text for each in ElementTree.fromstring(game._repr_svg_())}
    assert {"0*", "62!", "round 1: Red to move"} <= labels
