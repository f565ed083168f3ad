"""What the rules pages and lessons say under every combination of house rules."""

import re
from functools import cache
from pathlib import Path

import pytest

import parlour
from parlour._core.words import LANGUAGES, catalogue
from parlour._games import BUILT_IN, definition_of
from tests.browser import rulesets

SENTENCES = Path(__file__).with_name("rule_sentences.txt").read_text("utf-8")
PLAYERS = {"heartbeat11": 4, "strive": 2, "heartbeats": 12}


def tables_of(game):
    return [(rules, PLAYERS[game]) for rules in rulesets.every_combination(game)]


@cache
def pins(section, language):
    """Each as its words, and its conditions: an option, whether it must not be so, and a value."""
    block = SENTENCES.split(f"[{section}]\n")[1].split("\n\n")[0]
    rows = [line.split(" | ") for line in block.splitlines()]
    column = 1 + LANGUAGES.index(language)
    return [(row[column], re.findall(r"(\w+)(!?)=(\w+)", row[0])) for row in rows]


def assert_says(text, section, language, rules):
    assert not re.search(r"\{\{|\$t\(|undefined|@", text), rules
    for words, conditions in pins(section, language):
        applies = all(
            (str(rules[option]).lower() == value) != bool(negated)
            for option, negated, value in conditions
        )
        assert (words in text) == applies, (words, rules)


@pytest.mark.parametrize("language", LANGUAGES)
def test_pages_and_lessons_say_what_holds_and_nothing_else(room, language):
    reader = room.phone(language=language)
    for game in BUILT_IN:
        tables = tables_of(game)
        pages = rulesets.pages(reader, game, tables)
        courses = rulesets.lessons(reader, game, tables)
        for (rules, _), page, course in zip(tables, pages, courses, strict=True):
            assert_says(page, f"{game} page", language, rules)
            assert_says(
                "\n".join(each["text"] for each in course), f"{game} lessons", language, rules
            )


def test_only_a_page_that_differs_from_the_printed_rules_has_marks(room):
    reader = room.phone()
    for game in BUILT_IN:
        definition = definition_of(game)
        tables = [({}, PLAYERS[game])] + [
            ({option: value}, PLAYERS[game])
            for option, values in definition.house_rule_values.items()
            for value in values[1:]
        ]
        for (rules, _), page in zip(tables, rulesets.pages(reader, game, tables), strict=True):
            differs = bool(rules.keys() - definition.seat_rules)
            assert ("Different from the printed rules" in page) == differs, rules
            assert ("House rule " in page.split("About these rules")[0]) == differs, rules


def test_the_page_counts_fields_and_cards_as_the_rules_do(room):
    tables = [({"deck": deck}, players) for deck in ("full", "thirteen") for players in range(2, 9)]
    pages = rulesets.pages(room.phone(), "heartbeat11", tables)
    for (rules, players), page in zip(tables, pages, strict=True):
        game = parlour.new_game("heartbeat11", players, seed=1, **rules)
        position = game.position()
        track = definition_of("heartbeat11").screen(game, 0)["track"]
        cards = len(position["deck"]) + sum(map(len, position["hands"]))
        assert f"With {players} players a lap is {track} fields" in page
        assert f"With {players} players the game uses {cards} cards" in page


def play(lesson):
    """Checks every move that a step lets through, and plays the one that it points out."""
    game = parlour.from_position(lesson["position"])
    for step in lesson["steps"]:
        assert set(step["moves"]) <= set(game.legal_moves(step["seat"])), lesson
        game.play(step["seat"], step["moves"][0])
    return game


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_lesson_plays_on_the_real_rules_of_every_table(room, name):
    tables = tables_of(name)
    for (rules, _), course in zip(
        tables, rulesets.lessons(room.phone(), name, tables), strict=True
    ):
        assert len({lesson["name"] for lesson in course}) == len(course) >= 2
        for lesson in course:
            game = play(lesson)
            played_on = game.position()["house_rules"]
            assert played_on == rules | dict.fromkeys(definition_of(name).seat_rules, 0)
            winners = game.result()["winners"] if game.result() else []
            promised = {"you win!": [0], "you win together": [0, 2]}
            said = [seats for words, seats in promised.items() if words in lesson["text"]]
            assert [winners] == (said or [[]]), lesson
            if "cannot use it" in lesson["text"] or "would run past" in lesson["text"]:
                count = [step["say"] for step in lesson["steps"]].index("lesson.exact")
                before = play({**lesson, "steps": lesson["steps"][:count]})
                assert ("9:60" in before.legal_moves(0)) == ("would run past" in lesson["text"])


@pytest.mark.parametrize("children", [None, True])
def test_no_lesson_has_a_purple_side_until_the_host_says_that_no_child_plays(room, children):
    [course] = rulesets.lessons(room.phone(), "heartbeats", [({"spice": True}, 3)], children)
    assert {play(lesson).position()["house_rules"]["spice"] for lesson in course} == {False}


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_text_for_a_house_rule_names_a_real_value_and_replaces_a_real_text(game):
    texts = catalogue(f"{game}-learn")
    values = definition_of(game).house_rule_values
    known = {f"{option}={str(each).lower()}" for option in values for each in values[option]}
    for base, _, condition in (key.partition("@") for key in texts if "@" in key):
        assert base in texts
        assert condition in known
