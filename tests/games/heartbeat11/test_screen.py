import json
from random import Random

import pytest

import parlour
from parlour._core.words import LANGUAGES, say
from tests.games.heartbeat11.kit import DEFINITION, at, board_of, crowded_positions


def events_of(game, move):
    return [(each["code"], each["params"]) for each in DEFINITION.narrate(game, 0, move).events]


def test_a_move_comes_with_its_path_and_effect():
    game = at([[2, 62], [1, 32]], "3 4", owing=[62])
    screen = DEFINITION.screen(game, 0)
    parts = {move["move"]: move["parts"] for move in screen["moves"]}
    assert parts["3:62"] == [
        {"seat": 0, "from": 62, "to": 1, "path": [63, 0, 1], "takes": 1, "owes": False}
    ]
    assert parts["4:2"] == [
        {"seat": 0, "from": 2, "to": 62, "path": [1, 0, 63, 62], "takes": 0, "owes": True}
    ]
    assert (screen["protected"], screen["waiting"], screen["starts"]) == ([32], [2, 2], [0, 32])
    for other in (1, None):
        assert DEFINITION.screen(game, other)["moves"] == []


@pytest.mark.parametrize(
    ("pawns", "rank", "code"),
    [
        ([[], []], "5", "no_pawn_in_play"),
        ([["h4"], []], "5", "no_pawn_on_track"),
        ([["h4"], []], "4", "home_forward_only"),
        ([[30], [32]], "5", "blocked"),
        ([[0], []], "K", "start_taken"),
        ([[1, 2, 3, 4], []], "K", "none_waiting"),
        ([[5], []], "7", "seven_one_pawn"),
        ([[5, "h4"], []], "7", "seven_no_split"),
        ([[5], [32]], "J", "jack_no_pair"),
    ],
)
def test_a_card_that_cannot_be_played_says_why(pawns, rank, code):
    reason = DEFINITION.screen(at(pawns, rank), 0)["unplayable"][rank]
    assert reason["code"] == code
    for language in LANGUAGES:
        assert say("heartbeat11-rules", f"refusal.{code}", reason["params"], language)


@pytest.mark.parametrize(
    ("pawns", "question", "pawn", "code"),
    [
        ([[9, 30], [32]], "5", "0-30", "blocked"),
        ([[9, "h2"], []], "5", "0-h2", "home_too_far"),
        ([[9, "h1", "h2"], []], "2", "0-h1", "home_no_jumping"),
        ([[9, "h2"], []], "4", "0-h2", "home_forward_only"),
        ([[9], []], "5", "0-raft", "cannot_start"),
        ([[0], []], "A", "0-raft", "start_taken"),
        ([[9], []], "K", "0-9", "king_only_starts"),
        ([[9, 20, 31], [32]], "7", "0-31", "blocked"),
        ([[9, 31], [32]], "7", "0-9", "seven_no_rest"),
        ([[9], [32, 40]], "J", "1-32", "jack_protected"),
        ([[9, "h1"], [40]], "J", "0-h1", "jack_home"),
        ([[9, 12], [40]], "J 0", "0", "jack_same_colour"),
    ],
)
def test_a_pawn_that_cannot_be_chosen_says_why(pawns, question, pawn, code):
    reason = DEFINITION.screen(at(pawns, question.split()[0]), 0)["obstacles"][question][pawn]
    assert reason["code"] == code
    for language in LANGUAGES:
        assert say("heartbeat11-rules", f"refusal.{code}", reason["params"], language)


@pytest.mark.parametrize("players", [2, 4, 6, 8])
def test_every_pawn_has_either_a_move_or_an_obstacle(players):
    for position in crowded_positions(Random(players), players, each=2):
        seat = position["to_move"]
        screen = DEFINITION.screen(parlour.from_position(position, seed=0), seat)
        obstacles = screen["obstacles"]
        for rank in {card[:-1] for card in screen["hand"]} - {"J"}:
            firsts = [move["parts"][0] for move in screen["moves"] if move["rank"] == rank]
            firsts += [seven["first"] for seven in screen["sevens"] if rank == "7"]
            movable = {(part["seat"], part["from"]) for part in firsts}
            for owner, places in enumerate(screen["pawns"]):
                for place in [*places, None]:
                    name = f"{owner}-{'raft' if place is None else place}"
                    explained = name in obstacles[rank] or str(owner) in obstacles["any"]
                    assert explained != ((owner, place) in movable), (position, rank, name)


def test_a_folded_hand_stays_on_every_screen_until_the_next_deal():
    game = at([[], [40]], "5 9")
    game.play(0, "fold")
    for seat in (0, 1, None):
        assert DEFINITION.screen(game, seat)["folded"] == [["5S", "9S"], []]
    resumed = parlour.from_position(game.position())
    assert DEFINITION.screen(resumed, 0)["folded"] == [["5S", "9S"], []]
    for wrong in ([3, 0], [2], "2", [-1, 0]):
        with pytest.raises(ValueError, match="folded"):
            parlour.from_position({**game.position(), "folded": wrong})
    game.play(1, "2:40")
    assert DEFINITION.screen(game, 0)["folded"] == [[], []]


def test_a_seven_is_told_part_by_part():
    game = at([[5, 63], [9]], "7")
    play, first, take, second = events_of(game, "7:5+4,63+3")
    assert play == ("play", {"seat": 0, "card": "7S", "rank": "7", "move": "7:5+4,63+3"})
    assert first[1]["path"] == [6, 7, 8, 9]
    assert take == ("take", {"seat": 0, "owner": 0, "victim": 1, "field": 9})
    assert (second[1]["path"], second[1]["home"]) == (["h1", "h2", "h3"], True)
    assert DEFINITION.screen(game, None)["last"] == {"seat": 0, "card": "7S"}


def test_finishing_is_told():
    last = [63, "h2", "h3", "h4"]
    assert events_of(at([last, []], "A"), "A:63")[-1] == ("win", {"seat": 0, "winners": [0]})
    teams = at([last, [], [], []], "A", teams=True)
    assert events_of(teams, "A:63")[-1] == ("all_home", {"seat": 0, "partner": 2})


def test_folds_and_deals_reveal_secrets_and_a_plain_move_does_not():
    game = at([[], [40]], "5")
    assert DEFINITION.narrate(game, 0, "fold").revealed
    played = DEFINITION.narrate(game, 1, "2:40")
    assert played.revealed
    deal = {"dealer": 1, "opener": 1, "count": 4, "round": 1, "shuffled": False}
    assert played.events[-1] == {"code": "deal", "params": deal}
    assert not DEFINITION.narrate(at([[1], []], "5"), 0, "5:1").revealed


@pytest.mark.parametrize("players", [2, 4, 6, 8])
def test_events_alone_lead_to_the_next_board(players):
    for position in crowded_positions(Random(players), players, each=1):
        start, seat = parlour.from_position(position, seed=0), position["to_move"]
        json.dumps(DEFINITION.screen(start, seat))
        for move in start.legal_moves(seat):
            game = start.copy()
            pawns = board_of(game)[0]
            for event in DEFINITION.narrate(game, seat, move).events:
                follow(pawns, event["code"], event["params"])
            assert [sorted(each, key=str) for each in pawns] == [
                sorted(each, key=str) for each in board_of(game)[0]
            ]


def follow(pawns, code, params):
    if code == "walk":
        pawns[params["owner"]].remove(params["from"])
    if code in ("walk", "start"):
        pawns[params["owner"]].append(params["to"])
    if code == "take":
        pawns[params["victim"]].remove(params["field"])
    if code == "switch":
        for owner, field in zip(params["owners"], params["fields"], strict=True):
            pawns[owner].remove(field)
            pawns[owner].append(sum(params["fields"]) - field)
