"""What the rules pages and lessons say under every combination of house rules."""

import re

import pytest

import parlour
from parlour._core.words import LANGUAGES, catalogue
from parlour._games import BUILT_IN, definition_of
from tests.browser import rulesets


def when(**wanted):
    return lambda rules: wanted.items() <= rules.items()


def unless(**unwanted):
    return lambda rules: not unwanted.items() <= rules.items()


#: Words in English, Dutch and German, and the house rules under which alone they are on the page.
PAGES = {
    "heartbeat11": [
        ("A 7 needs two of your|Voor een 7 heb je twee|Für eine 7 brauchst", when(seven="two")),
        ("may walk all seven|alle zeven stappen|alle sieben Schritte", when(seven="one_or_two")),
        ("Get all four there|eerste alle vier|zuerst alle vier", when(pawns=4, teams=False)),
        ("Get all three there|eerste alle drie|zuerst alle drei", when(pawns=3, teams=False)),
        ("Get both there|eerste allebei|zuerst beide", when(pawns=2, teams=False)),
        ("four pawns|vier pionnen|vier Figuren", when(pawns=4)),
        ("three pawns|drie pionnen|drei Figuren", when(pawns=3)),
        ("pawns wait on a raft|wachten op een vlot|warten auf einem", when(quick_start=False)),
        ("partner|je maat|Partner", when(teams=True)),
        ("walks past|loopt de pion voorbij|läuft die Figur vorbei", when(home="lap")),
        ("would walk past|voorbijlopen|liefe diese Figur", when(home="lap")),
        ("waits in front|wacht voor zijn thuishonk|wartet vor ihrem", when(home="wait")),
        ("owes a lap|een hele ronde|schuldet", when(shortcut="from_start")),
        ("lap goes by|gaat erlangs|daran vorüber", when(home="wait", shortcut="from_start")),
        ("belong to other players|van anderen zijn|anderen gehören", when(jack="any")),
        ("Pick one of your own|Kies een eigen pion|Wähle eine eigene", when(jack="own")),
        ("be taken or switched, and|geruild worden en|noch getauscht", when(start_trade=False)),
        ("Neither may wear|Geen van beide|Keine der beiden", when(start_trade=False)),
        ("Only its owner may|Alleen de eigenaar|nur, wem sie gehört", when(start_trade=True)),
        ("two packs|twee pakken|zwei Blätter", when(deck="full")),
        ("of every rank|van elke waarde|von jedem Wert", when(deck="thirteen")),
    ],
    "strive": [
        ("7 points|7 punten|7 Punkte", when(target=7)),
        ("seventh|zevende|siebten", when(target=7)),
        ("ten minutes|tien minuten|zehn Minuten", when(target=7)),
        ("4 points win|met 4 punten|4 Punkte gewinnen", when(target=4)),
        ("third point|derde punt|dritten Punkt", when(target=3)),
        ("name a suit|noemt een kleur|nennst eine Farbe", when(guess="suit")),
        ("name a rank|noemt een waarde|nennst einen Wert", when(guess="rank")),
        ("to guess|te raden|zu raten", unless(guess="off")),
        ("your opponent's newest|nieuwste kaart|neueste", unless(guess="off")),
        ("Nobody guesses|Niemand raadt|Niemand rät", when(guess="off")),
        ("flipped along|draait mee om|mit umgedreht", when(athlete_flips=3)),
        ("Its cards turn|De kaarten gaan open|Ihre Karten werden", when(athlete_flips=3)),
        ("flips only your two|draait alleen jouw twee|dreht nur deine", when(athlete_flips=2)),
    ],
    "heartbeats": [
        ("purple|paars|lila", when(spice=True)),
        ("Spice|Spice|Spice", when(spice=True)),
        ("Two situation cards|twee situatiekaarten|Zwei Situationskarten", when(spice=False)),
        ("three times|drie keer|drei Runden", when(rounds=3)),
        ("1, 2 and 3|1, 2 en 3|1, 2 und 3", when(rounds=3)),
        ("places 1 and 2|plaats 1 en 2|Plätze 1 und 2", when(rounds=2)),
        ("For the finale|In de finale|Im Finale", unless(rounds=1)),
        ("last chart|laatste hitlijst|letzten Charts", unless(rounds=1)),
        ("and no heart|applaus, geen hart|aber kein Herz", when(rounds=3, chart_scoring="exact")),
        (": two hearts|: twee harten|: zwei Herzen", when(rounds=2, chart_scoring="per_place")),
        (
            "takes every place|moet elke plaats|muss jeder Platz",
            lambda rules: rules["rounds"] > 1 and rules["chart_scoring"] == "exact",
        ),
    ],
}
LESSONS = {
    "heartbeat11": [
        ("all four|alle vier|alle vier", when(pawns=4)),
        ("all three|alle drie|alle drei", when(pawns=3)),
        ("would run past|loop je er voorbij|läufst du vorbei", when(home="lap")),
        ("just past your start|net voorbij|kurz hinter", when(shortcut="any")),
        ("Two pawns share a 7|Een 7 splits je|teilen sich eine 7", when(seven="two")),
        ("a whole 7|niet te splitsen|die ganze 7", when(seven="one_or_two")),
        ("one of your own pawns|een eigen pion|eine deiner Figuren", when(jack="own")),
        ("Only you may switch|Alleen jij mag|Nur du darfst", when(start_trade=True)),
        ("begins on your start|staat al op|steht schon", when(quick_start=True)),
        ("partner|maat|Partner", when(teams=True)),
        ("you win!|je wint!|Du gewinnst!", when(teams=False)),
    ],
    "strive": [
        ("7 points|7 punten|7 Punkte", when(target=7)),
        ("to 5 points|5 punten|5 Punkte", when(target=5)),
        ("guess|raden|raten", unless(guess="off")),
        ("the suit|de kleur|die Farbe", when(guess="suit")),
        ("the rank|de waarde|den Wert", when(guess="rank")),
        ("moon's card too|ook de kaart van de maan|auch die Mondkarte", when(athlete_flips=3)),
    ],
    "heartbeats": [
        ("one side|één kant|eine Seite", when(spice=True)),
        ("finale|finale|Finale", unless(rounds=1)),
        (
            "each right place|per goede plaats|pro richtigem Platz",
            lambda rules: rules["rounds"] > 1 and rules["chart_scoring"] == "per_place",
        ),
    ],
}
PLAYERS = {"heartbeat11": 4, "strive": 2, "heartbeats": 12}


def tables_of(game):
    return [(rules, PLAYERS[game]) for rules in rulesets.every_combination(game)]


def assert_says(text, pins, language, rules):
    assert not re.search(r"\{\{|\$t\(|undefined|@", text), rules
    for words, applies in pins:
        phrase = words.split("|")[LANGUAGES.index(language)]
        assert (phrase in text) == applies(rules), (phrase, rules)


@pytest.mark.parametrize("language", LANGUAGES)
def test_pages_and_lessons_say_what_holds_and_nothing_else(room, language):
    reader = room.phone(language=language)
    for game in BUILT_IN:
        tables = tables_of(game)
        pages = rulesets.pages(reader, game, tables)
        courses = rulesets.lessons(reader, game, tables)
        for (rules, _), page, course in zip(tables, pages, courses, strict=True):
            assert_says(page, PAGES[game], language, rules)
            assert_says("\n".join(each["text"] for each in course), LESSONS[game], language, rules)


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
