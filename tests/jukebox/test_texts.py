"""A text that shows nothing gets in nowhere, and a game that already has one still opens."""

from dataclasses import asdict, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import parlour
from parlour._core.text import with_formula_guard, without_formula_guard
from parlour._music.song import Song, song_card
from parlour._replays.reading import read
from parlour._replays.record import Record
from parlour._tables.state.match import Match
from tests.jukebox.kit import Party, lines
from tests.jukebox.test_secrets import stored_match
from tests.server.kit import ok, refusal

BLANKS = ["\u200b", "\u200b \u200d\u2060", "\u3164", "\u2800", "\xad", "\ufe0f\u0301", "\U000e0020"]


@pytest.mark.parametrize("blank", BLANKS, ids=ascii)
def test_a_blank_text_is_refused_at_a_table(api, blank):
    party = Party(api)
    guest = party.tokens[0]
    assert refusal(party.bring(0, blank)) == (422, "no_title")
    assert refusal(party.post("situations", guest, everyday=blank)) == (422, "no_situation")
    assert refusal(party.post("saved", name=blank)) == (422, "no_deck_name")
    joining = api.post(f"{party.table.private}/people", {"name": blank})
    assert refusal(joining) == (422, "name_needed")
    seen = ok(party.send("read", f"Title,Artist\n{blank},Ann\nHers,{blank}\n"))
    assert [(song["title"], song["artist"]) for song in seen["songs"]] == [("Hers", None)]
    assert [row["why"] for row in seen["dropped"]] == ["no_title"]

    party.upload(lines(4), f"{blank}.txt")
    ok(party.bring(0, f"A{blank}B", blank), 201)
    ok(party.post("situations", guest, everyday=f"{blank}C", spice=blank), 201)
    titles, _ = party.play()
    saved = read(api.get(f"{party.table.private}/replay").content)
    assert sorted(song["title"] for song in saved.decks["songs"]) == sorted(titles)


@pytest.mark.parametrize("blank", BLANKS, ids=ascii)
def test_a_blank_text_is_refused_by_the_library(blank):
    with pytest.raises(ValueError, match="needs a title"):
        parlour.new_game("heartbeats", songs=[{"title": blank}] * 30)
    with pytest.raises(ValueError, match="needs an 'everyday'"):
        parlour.new_game("heartbeats", situations=[{"id": 1, "everyday": blank}])


@pytest.mark.parametrize("blank", BLANKS, ids=ascii)
def test_a_log_and_a_file_that_hold_blank_texts_open(blank):
    match, _ = stored_match(1, spice=True)
    record = Record.of(match)

    def blanked(decks):
        return {
            "songs": [card | {"title": blank} for card in decks["songs"]],
            "situations": [card | {"everyday": blank} for card in decks["situations"]],
        }

    start = asdict(match) | {"key": match.seed, "materials": blanked(match.decks), "at": 0}
    del start["given"]  # Only a practice game's entry has it.
    from_log = replace(Match.from_entry(start, 1), played=match.played).final_game()
    from_file = read(replace(record, decks=blanked(record.decks)).text().encode())
    for game in (from_log, from_file.game_after(len(record.moves))):
        assert game.result() == match.result
        assert game.view(None)["hit_lists"][0][0]["title"] == "?"


@given(st.text(st.characters(categories=["C", "Z", "M", "P"]), max_size=4), st.text(max_size=4))
def test_any_song_comes_back_from_a_saved_game_as_it_was(odd, other):
    match, _ = stored_match(1, spice=True)
    card = song_card(Song(f"{odd}a{other}", odd))
    match.decks["songs"] = [card] * len(match.decks["songs"])
    assert read(Record.of(match).text().encode()).decks["songs"][0] == card


@given(st.text("a;'\"=+-@＝ ", max_size=8))
def test_the_formula_guard_covers_every_cell_and_comes_off_again(text):
    guarded = with_formula_guard(text)
    assert not any(cell.lstrip(' "').startswith(tuple("=+-@＝")) for cell in guarded.split(";"))
    assert without_formula_guard(guarded) == text
