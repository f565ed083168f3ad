import json
from random import Random
from xml.etree import ElementTree

import pytest

import parlour
from parlour._core.words import LANGUAGES, catalogue
from parlour._games.heartbeats.definition import DEFINITION
from tests.games.heartbeats.table import (
    play,
    random_steps,
    situations,
    songs,
    table,
    to_chartdown,
    turn,
)


def seen_by(game, seats):
    screens = [DEFINITION.screen(game, seat) for seat in seats]
    views = [game.view(seat) for seat in seats]
    return json.dumps([screens, views, str(game), repr(game), game._repr_svg_()])


@pytest.mark.parametrize(
    ("start", "moves", "secrets"),
    [
        (lambda: play(table(), "vibe spice"), ["pick 1", "pick 2"], [1, 2]),
        (
            lambda: play(to_chartdown(table()), "begin"),
            ["chart 1,2,3", "chart 3,1,2"],
            [[1, 2, 3], [3, 1, 2]],
        ),
    ],
)
def test_only_the_maincharacter_knows_the_choice(start, moves, secrets):
    games = [start(), start()]
    told = [DEFINITION.narrate(game, 0, move) for game, move in zip(games, moves, strict=True)]
    assert told[0] == told[1]
    assert not told[0].revealed
    assert seen_by(games[0], [1, 2, None]) == seen_by(games[1], [1, 2, None])
    assert [game.view(0)["secret"] for game in games] == secrets


def test_the_undealt_cards_are_in_no_view():
    deck, cards = songs(30), situations(30)
    other = table(deck=deck[:2] + deck[:1:-1], cards=cards[:1] + cards[:0:-1])
    everyone = [0, 1, 2, None]
    assert seen_by(table(deck=deck, cards=cards), everyone) == seen_by(other, everyone)
    assert other.position()["key"] not in seen_by(other, everyone)


def test_who_brought_a_card_comes_out_at_the_reveal():
    deck = [{**song, "brought_by": f"Guest {n:03}"} for n, song in enumerate(songs(30))]
    cards = [{**card, "brought_by": f"Writer {n:03}"} for n, card in enumerate(situations(30))]
    game = table(deck=deck, cards=cards)
    for seat, move in [(1, "vibe spice"), (0, "swap 1"), (0, "pick 1")]:
        shown = json.dumps(DEFINITION.narrate(game, seat, move)) + seen_by(game, [0, 1, None])
        assert "Guest" not in shown
        assert "Writer" not in shown
    last = play(game, "guess 2").view(None)["last"]
    assert [song["brought_by"] for song in last["songs"]] == ["Guest 002", "Guest 001"]
    assert last["moment"]["brought_by"] == "Writer 000"
    assert "Guest 003" not in seen_by(game, [0, 1, None])


@pytest.mark.parametrize("spice", [False, True])
def test_purple_text_is_shown_only_when_no_children_play(spice):
    game, shown = parlour.new_game("heartbeats", players=4, seed=5, spice=spice), ""
    for seat, move in random_steps(game, Random(5)):
        shown += seen_by(game, [0, None]) + json.dumps(DEFINITION.narrate(game, seat, move))
    purple = [text for each in LANGUAGES for text in catalogue("situations-spice", each).values()]
    assert any(json.dumps(text) in shown for text in purple) == spice


def test_a_screen_gets_built_in_cards_in_every_language_and_own_cards_as_written():
    built_in = DEFINITION.screen(parlour.new_game("heartbeats", seed=1), None)["moments"][1]
    german = catalogue("situations-spice", "de")[built_in["id"]]
    assert built_in["translations"]["de"] == german
    own = [{"id": built_in["id"], "everyday": "Ours"}, *situations(8)]
    assert DEFINITION.screen(table(cards=own), None)["moments"][0]["translations"] == {}


def test_a_move_that_shows_something_new_cannot_be_taken_back():
    game = table(2, rounds=2)
    revealing = {"swap", "guess", "rank"}
    codes = set()
    for seat, move in random_steps(game, Random(3)):
        events, revealed = DEFINITION.narrate(game, seat, move)
        assert (revealed, events[0]["params"]["seat"]) == (events[0]["code"] in revealing, seat)
        codes |= {event["code"] for event in events}
    assert codes == revealing | {"vibe", "pick", "begin", "chart", "finish"}


def test_a_title_stays_text_in_the_drawing():
    title = '<script>&"\ufffe'
    game = table(deck=[{"title": title}, *songs(20)])
    for drawn in (game.copy(), turn(game)):
        assert title in str(drawn)
        assert title[:-1] in "".join(ElementTree.fromstring(drawn._repr_svg_()).itertext())
