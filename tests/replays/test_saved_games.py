"""Saving a game as text, and reading it back however it was kept."""

import codecs
import json
import unicodedata
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour._core.refusals import Refusal
from parlour._games import BUILT_IN
from parlour._replays import jobs
from parlour._replays.lines import MOST_BYTES
from parlour._replays.reading import MOST_MOVES, read
from parlour._replays.transcript import heading, transcript
from tests.replays.played import played, sample

STRIVE = sample("strive")


@pytest.mark.parametrize(
    ("name", "moves", "scores", "winners"),
    [
        ("strive", 45, [4, 2], [0]),
        ("heartbeat11", 105, [2, 1, 2, 0], [0, 2]),
        ("heartbeats", 8, [1, 1], [0, 1]),
    ],
)
def test_files_of_format_1_open_in_every_release(name, moves, scores, winners):
    record = read(sample(name).encode())

    assert (record.game, record.names[:2], len(record.moves)) == (name, ["Ann", "Zoë"], moves)
    result = record.game_after(moves).result()
    assert (result["scores"], result["winners"]) == (scores, winners)


def test_a_resigned_game_is_format_2_and_opens_with_its_result():
    data = sample("resigned").encode()
    outline = json.loads(jobs.outline(data, 0))

    assert outline["text"] == sample("resigned")
    assert outline["result"] == {"winners": [1], "scores": [2, 1], "resigned": 0}
    assert [bool(each["to_move"]) for each in json.loads(jobs.frames(data, 24))] == [True, False]
    assert heading(read(data)).endswith("Ann resigned, and Zoë won.")
    assert read(data.replace(b"resigned: seat 0", b"Resigned : 0")) == read(data)


def test_a_practice_game_is_format_4_and_opens_with_its_given_moves():
    data = sample("practice").encode()
    record = read(data)

    assert (record.given, len(record.moves), record.resigned) == (10, 25, 0)
    assert record.text() == sample("practice")
    assert record.text().startswith("Parlour game, format 4\n")
    assert read(data.replace(b"practice: after move 10", b"Practice :  After  Move 10")) == record


@pytest.mark.parametrize("name", ["strive", "heartbeat11"])
def test_a_game_that_was_resigned_before_its_first_move_is_read_and_told(name):
    record = replace(played(name, levels=["random"]), moves=[], scores=[0, 0], resigned=1)
    record = replace(record, scores=record.result_of(record.game_after(0))["scores"])
    data = record.text().encode()

    assert read(data) == record
    assert list(transcript(record))[-1].strip() == "Zoë resigned, and Ann won."
    assert len(json.loads(jobs.frames(data, 0))) == 1
    assert json.loads(jobs.better(data, 0)) == {"better": [], "judged": 0}


@pytest.mark.parametrize(
    ("name", "players", "house_rules"),
    [
        ("strive", 2, {"guess": "rank", "athlete_flips": 2}),
        ("heartbeat11", 6, {"jack": "own", "pawns": 2}),
        ("heartbeat11", 8, {"teams": True, "home": "wait", "deck": "thirteen", "pawns": 2}),
        ("heartbeats", 5, {"spice": False, "first": 3}),
    ],
)
def test_a_saved_game_reads_back_the_same(name, players, house_rules):
    record = played(name, players, levels=["random"], **house_rules)

    assert read(record.text().encode()) == record


def test_a_game_by_the_printed_rules_is_written_as_earlier_releases_read_it():
    assert read(sample("heartbeat11").encode()).text() == sample("heartbeat11")


KEPT_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "crlf twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows": lambda text: text.encode("cp1252"),
    "titled": lambda text: f"Friday: the big one\n\n{text}".encode(),
    "spaced": lambda text: text.replace("\n", " \t\n\n  ").encode(),
    "quoted in a mail": lambda text: f"Hi!\n> {text.replace(chr(10), chr(10) + '> ')}".encode(),
    "with notes": lambda text: text.replace("\n3. ", "\n# What a move!\n3. ").encode(),
    "other case": lambda text: text.replace("seat", "Seat").replace("game", "GAME").encode(),
    "no last line": lambda text: text[: text.index("\nscores")].rstrip().encode(),
    "end-of-file mark": lambda text: f"{text}\x1a".encode(),
}


@pytest.mark.parametrize("name", [*BUILT_IN, "resigned", "practice"])
@pytest.mark.parametrize("way", KEPT_AS)
def test_a_file_as_people_keep_it_reads_like_a_clean_one(name, way):
    assert read(KEPT_AS[way](sample(name))) == read(sample(name).encode())


def test_what_a_word_processor_changes_is_put_back():
    retyped = STRIVE.replace("-", "−").replace(" ", "\xa0").replace("guess\xa0C", "Guess\xa0c")

    assert read(unicodedata.normalize("NFD", retyped).encode()) == read(STRIVE.encode())


@pytest.mark.parametrize(
    ("name", "old", "new", "code", "line"),
    [
        ("strive", "format 1", "format 5", "game_format", 1),
        ("strive", "game: strive", "game: chess", "game_value", 2),
        ("strive", "revision: 1", "revision: 9", "game_revision", 3),
        ("strive", "date:", "weather:", "game_line", 4),
        ("strive", "seat 0: Ann", "seat 0:", "game_name", 5),
        ("strive", "seat 1: Zoë", "seat 0: Zoë", "game_twice", 6),
        ("strive", "seat 1: Zoë", "seat 2: Zoë", "game_lacks", 6),
        ("strive", "seat 1: Zoë\n", "", "game_seats", 5),
        ("strive", "target: 4", "target: 40", "game_value", 7),
        ("strive", "rule guess", "rule hunch", "game_value", 8),
        ("strive", "key: 07", "key: ", "game_key", 10),
        ("strive", "key: ", "# ", "game_lacks", 12),
        ("strive", "1. seat 0: 0,1", "1. seat 0: 9,9", "game_move", 12),
        ("strive", "1. seat 0: 0,1", "1. seat 1: 0,1", "game_turn", 12),
        ("strive", "3. seat 1: 1,-1\n", "", "game_order", 14),
        ("strive", "3. seat 1: 1,-1", "3. seat 1 1,-1", "game_line", 14),
        ("strive", "45. seat 0: 1,2\n", "", "game_unfinished", 55),
        ("strive", "\nscores", "46. seat 1: pass\nscores", "game_overrun", 57),
        ("strive", "scores: 4 2", "scores: 2 4", "game_scores", 58),
        ("strive", "\nscores", "resigned: seat 1\nscores", "game_not_resignable", 57),
        ("heartbeats", "8. seat", "resigned: seat 1\n# ", "game_not_resignable", 29),
        ("resigned", "resigned: seat 0", "resigned: Ann", "game_value", 38),
        ("resigned", "resigned: seat 0\n", "", "game_unfinished", 36),
        ("heartbeats", '"Liedje 2"', '"Liedje 2', "game_card", 13),
        ("heartbeats", '"Liedje 3"', "3", "game_card", 14),
        ("heartbeats", "deck situations", "deck jokers", "game_card", 18),
        ("heartbeats", "rounds: 1", "rounds: 3", "game_start", 2),
    ],
)
def test_a_damaged_file_names_its_line(name, old, new, code, line):
    assert old in sample(name)

    with pytest.raises(Refusal, match=f"^Line {line}: ") as refused:
        read(sample(name).replace(old, new, 1).replace("\n", "\r\n").encode())

    assert refused.value.code == code


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "not_a_game"),
        (b"%PDF-1.7\n\xff\xfe", "not_a_game"),
        (STRIVE.encode().ljust(MOST_BYTES + 1), "game_too_big"),
        ((STRIVE + "1. seat 0: pass\n" * MOST_MOVES).encode(), "game_too_long"),
        (f"{sample('heartbeats')}deck songs: {'[' * 9999}".encode(), "game_card"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused(data, code):
    with pytest.raises(Refusal) as refused:
        read(data)

    assert refused.value.code == code


@st.composite
def damaged(draw):
    lines = sample(draw(st.sampled_from([*BUILT_IN, "resigned", "practice"]))).splitlines()
    scraps = st.text(max_size=12) | st.sampled_from(["-1", "9" * 5000, "{}", "null", "²", ":"])
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, min(len(lines) - 1, 28)))
        cut = draw(st.integers(0, len(lines[at])))
        spliced = lines[at][:cut] + draw(scraps) + lines[at][cut + draw(st.integers(0, 12)) :]
        other = draw(st.sampled_from(lines))
        lines[at : at + 1] = draw(st.sampled_from([[spliced], [], [other], [lines[at], other]]))
    return "\n".join(lines).encode(draw(st.sampled_from(["utf-8", "utf-16"])))


@settings(max_examples=300)
@given(damaged() | st.binary())
def test_any_file_opens_or_is_refused_in_words(data):
    try:
        record = read(data)
    except Refusal as refusal:
        code, sentence = refusal.code, str(refusal)
    else:
        assert read(record.text().encode()) == record
        assert jobs.frames(data, len(record.moves)).startswith(b"[{")
        return
    assert code == "not_a_game" or sentence.startswith("Line ")


def test_the_terminal_says_who_won():
    teams = played("heartbeat11", 4, levels=["random"], teams=True, pawns=2)
    first, second = (teams.names[seat] for seat in teams.result()["winners"])
    assert heading(teams).endswith(f". {first} and {second} won.")

    songs = read(sample("heartbeats").encode())
    hearts, most = songs.scores[0], songs.result()["most_hearts"]
    assert list(transcript(songs))[-1].strip() == f"Together they won {hearts} of {most} hearts."

    duels = (played("strive", seed=seed, levels=["random"]) for seed in range(200))
    draw = next(each for each in duels if each.scores[0] == each.scores[1])
    assert heading(draw).endswith(". It was a draw.")
