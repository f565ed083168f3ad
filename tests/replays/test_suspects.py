"""A file whose moves are good, but whose key, seats or house rules were changed."""

import re
from contextlib import suppress
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from parlour._cli import app
from parlour._core.refusals import Refusal
from parlour._core.words import LANGUAGES, say
from parlour._games import BUILT_IN
from parlour._replays.reading import read
from parlour._replays.record import Record
from parlour._replays.suspects import with_suspect
from tests.replays.played import played, sample


def refusal_of(text):
    with pytest.raises(Refusal) as refused:
        read(text.encode())
    return refused.value


def line_of(text, start):
    return text[: text.index(f"\n{start}")].count("\n") + 2


def songs_with_one_purple_side():
    return re.sub(r',"spice":"A slow dance, take [^1]"', "", sample("heartbeats"))


def heartbeats():
    """Its first move chooses the only purple side, so this looks for a key that deals it."""
    for digits in range(100):
        text = songs_with_one_purple_side().replace("key: 07", f"key: {digits:02}")
        with suppress(Refusal):
            return read(text.encode()).text()
    raise AssertionError("No key deals it.")


FILES = {
    "strive": lambda: played("strive", levels=["casual"]).text(),
    "strive by rank": lambda: played("strive", levels=["casual"], guess="rank").text(),
    "heartbeat11": lambda: sample("heartbeat11"),
    "heartbeat11 for two": lambda: played("heartbeat11", levels=["random"], pawns=2).text(),
    "heartbeats": heartbeats,
}


@pytest.mark.parametrize("name", FILES)
def test_a_changed_digit_of_the_key_is_suspected(name):
    text, refusals = FILES[name](), []
    start = text.index("key: ") + 5
    for at in range(start, start + 64, 2):
        try:
            read(f"{text[:at]}{int(text[at], 16) ^ 1:x}{text[at + 1 :]}".encode())
        except Refusal as refusal:
            refusals.append(refusal)

    assert len(refusals) > 10
    for refusal in refusals:
        assert f"the key on line {line_of(text, 'key')} may be at fault" in str(refusal)
    texts = {say("replay", f"refusal.{refusal.code}", refusal.params, to) for to in LANGUAGES}
    assert len(texts) == 3


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_changed_house_rule_is_found(name):
    text, refused = sample(name), []
    record = read(text.encode())
    for option, values in record.definition.house_rule_values.items():
        for value in values:
            changed = replace(record, house_rules={**record.house_rules, option: value})
            try:
                read(changed.text().encode())
            except Refusal as refusal:
                if refusal.code != "game_start":
                    refused.append((option, str(refusal)))
    assert refused
    for option, sentence in refused:
        assert f"with “rule {option}: " in sentence


def test_seats_that_were_added_are_found():
    text = sample("heartbeat11").replace("rule jack", "seat 4: Bo\nseat 5: Cy\nrule jack")
    assert "head count of 4" in str(refusal_of(text))


def test_a_house_rule_that_changes_the_deck_is_found():
    text = played("heartbeat11", 6, levels=["random"], pawns=2, deck="thirteen").text()
    assert "“rule deck: thirteen”" in str(refusal_of(re.sub("\nrule deck: .*", "", text)))


def test_a_seat_that_was_left_out_is_found():
    text = played("heartbeat11", 3, levels=["random"], pawns=2).text()
    assert "head count of 3" in str(refusal_of(re.sub("\nseat 2: .*", "", text)))


@pytest.mark.parametrize(
    ("name", "move"), [("strive", "9,9"), ("heartbeat11", "hop"), ("heartbeats", "pick 9")]
)
def test_a_move_that_no_deal_allows_is_blamed_alone(name, move):
    record = read(sample(name).encode())
    for index, (seat, _) in list(enumerate(record.moves))[::3]:
        moves = [*record.moves[:index], (seat, move), *record.moves[index + 1 :]]
        text = replace(record, moves=moves).text()
        refusal = refusal_of(text)
        assert refusal.code == "game_move"
        assert refusal.params["line"] == line_of(text, f"{index + 1}. ")


def test_a_card_that_is_not_held_is_blamed_alone_once_many_moves_bear_the_key_out():
    record = read(sample("heartbeat11").encode())
    seat, _ = record.moves[60]
    held = {card[:-1] for card in record.game_after(60).view(seat)["hand"]}
    move = f"{min(set('235689') - held)}:0"
    text = replace(record, moves=[*record.moves[:60], (seat, move), *record.moves[61:]]).text()
    assert refusal_of(text).code == "game_move"


def test_the_work_is_bounded_however_many_values_a_house_rule_has(monkeypatch):
    """An own game may have any number of them."""
    opening, tries = read(sample("strive").encode()), []
    many = {**opening.definition.house_rule_values, "target": range(1, 10_000)}
    definition = replace(opening.definition, house_rule_values=many)
    monkeypatch.setattr(Record, "definition", definition)
    fault = Refusal("The scores differ.", "game_scores")

    def play_out(record, moves):
        tries.append(record)
        moves += [(0, "pass")] * 1000
        raise fault

    assert with_suspect(fault, opening, play_out, key_line=4) is fault
    assert len(tries) < 200


def test_the_command_says_why_a_move_fails_before_it_suspects_the_key(tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(replace(read(sample("heartbeat11").encode()), seed="0" * 64).text(), "utf-8")
    cause = str(refusal_of(file.read_text("utf-8")).__cause__)
    printed = " ".join(CliRunner().invoke(app, ["replay", "--text", str(file)]).stderr.split())
    assert f"at that point. {cause} But the key" in printed
    assert printed.endswith("house rules too.")
