"""Stores as earlier releases left them. Never remake a sample: add one with each new format."""

import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from parlour._cli import app
from parlour._store.database import FORMAT
from tests.jukebox.kit import Party
from tests.progress.kit import Owner, resign
from tests.server.kit import Table, ok, serving
from tests.support.server import wait_until
from tests.tournaments.served import Hall

SAMPLES = Path(__file__).parent / "samples"


def without_new_keys(expected, found):
    """What was found, without the keys that later releases have added."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {
            key: without_new_keys(expected[key], found[key]) for key in expected if key in found
        }
    if isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        return list(map(without_new_keys, expected, found))
    return found


@pytest.fixture(params=range(1, FORMAT + 1))
def sample(request, tmp_path, db):
    """A server on a backup of the sample, or on the very file, and what it should hold."""
    stored = SAMPLES / f"format-{request.param}.sqlite3"
    if "://" in db:
        copy = shutil.copy(stored, tmp_path)
        assert CliRunner().invoke(app, ["backup", db, "--db", copy]).exit_code == 0
    else:
        shutil.copy(stored, db)
    with serving(tmp_path / "server", "--no-rate-limit", db=db) as api:
        yield api, json.loads(stored.with_suffix(".json").read_text("utf-8"))


def test_its_games_deck_and_score_book_open_and_play_on(sample):
    api, expected = sample
    book_secret, summary = expected["book"]["key"], expected["book"]["summary"]
    assert without_new_keys(summary, ok(api.get("/api/_client/book", book_secret))) == summary

    for name, known in expected["tables"].items():
        table = Table(api, known["code"], known["host"])
        table.tokens, version = known["tokens"], known["states"][0]["version"]
        states = [table.look(token) for token in table.tokens]
        assert without_new_keys(known["states"], states) == known["states"], name
        if name.endswith("finished"):
            ok(table.act(table.host, "rematch"))
        table.step()
        assert table.look()["version"] > version
        if name == "strive running":
            table.play_out()
    games = len(summary["games"])
    wait_until(lambda: len(ok(api.get("/api/_client/book", book_secret))["games"]) == games + 1)

    party = Party(api, len(expected["deck"]["titles"]) // 2)
    ok(api.post(f"{party.table.private}/book", {"key": book_secret}, party.host))
    [deck] = ok(api.get(f"{party.path}/saved", party.host))["decks"]
    assert deck["name"] == expected["deck"]["name"]
    ok(party.post("choices", decks=[deck["id"]]))
    assert sorted(party.play()[0]) == expected["deck"]["titles"]


@pytest.mark.parametrize("sample", range(3, FORMAT + 1), indirect=True)
def test_its_tournament_plays_on_and_reaches_the_score_book(sample):
    api, expected = sample
    known, book = expected["tournament"], expected["book"]
    hall = Hall(api, known["code"], known["host"])
    hall.token_of = {int(person): token for person, token in known["tokens"].items()}
    assert without_new_keys(known["standings"], hall.until()["standings"]) == known["standings"]

    ok(hall.ask("end_round", round=2))
    hall.until(lambda now: now["phase"] == "between")
    hall.start_round(3)
    ok(hall.ask("finish"))
    count = book["summary"]["tournament_count"] + 1
    wait_until(lambda: ok(api.get("/api/_client/book", book["key"]))["tournament_count"] == count)
    last = ok(api.get("/api/_client/book", book["key"]))["tournaments"][-1]
    assert [each["played"] for each in last["lines"]] == [3] * len(known["standings"])


@pytest.mark.parametrize("sample", range(4, FORMAT + 1), indirect=True)
def test_its_progress_opens_and_takes_the_games_that_were_running(sample):
    api, expected = sample
    known = expected["progress"]
    for secret in known["secrets"]:
        owner = Owner(api, secret)
        assert without_new_keys(known["games"], owner.games()) == known["games"]
        assert ok(owner.post("/puzzles", marks={}, dailies=[])) == known["puzzles"]
    assert [owner.get(f"/games/{each['id']}").text for each in known["games"]] == known["files"]

    for mark, running in known["tables"].items():
        table = Table(api, running["code"], None)
        table.tokens = [running["token"]]
        resign(table)
        assert ok(owner.claim(table))["game"]["marks"] == [mark]
