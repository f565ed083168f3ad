"""The replay over HTTP, and from the command line."""

import asyncio
import re
import subprocess
import sys

import httpx
import pytest
from typer.testing import CliRunner

from parlour._cli import app
from parlour._core.refusals import Refusal
from parlour._replays import jobs
from parlour._replays.lines import MOST_BYTES
from parlour._replays.reading import read
from parlour._server.replay_queue import MOST_WAITING, ReplayQueue
from tests.replays.played import SAMPLES, sample
from tests.replays.tables import finish, started
from tests.support.server import Server


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with (
        Server(tmp_path_factory.mktemp("server")) as server,
        httpx.Client(base_url=f"{server.url}/api/", trust_env=False, timeout=120) as client,
    ):
        yield client


def test_a_table_gives_its_last_finished_game_and_never_a_running_one(http):
    table = started(http, "strive", target=3)
    path = f"_client/tables/{table.code}/replay"
    assert http.get(path).json()["code"] == "no_finished_game"

    result = finish(http, table)
    saved = http.get(path).content
    record = read(saved)
    assert (record.names, record.scores) == (["Ann", "Zoë"], result["scores"])

    table.act(http, "rematch")
    assert http.get(path).content == saved
    finish(http, table)
    assert read(http.get(path).content).seed != record.seed

    table.act(http, "configure", locked=True)
    assert http.get(path).status_code == 403
    assert http.get(path, headers=table.seats[1]).status_code == 200


def test_heartbeats_is_saved_with_the_cards_that_it_was_dealt(http):
    table = started(http, "heartbeats", rounds=1)
    result = finish(http, table)

    record = read(http.get(f"_client/tables/{table.code}/replay").content)

    assert record.game_after(len(record.moves)).result()["hearts"] == result["hearts"]


def test_a_resigned_game_is_saved_with_who_gave_up(http):
    table = started(http, "strive")
    resign = {"do": "resign", "number": 1}
    http.post(f"_client/tables/{table.code}/actions", json=resign, headers=table.seats[1])

    saved = http.get(f"_client/tables/{table.code}/replay").content

    assert saved.startswith(b"Parlour game, format 2\n")
    result = http.post("_client/replay/outline", content=saved).json()["result"]
    assert result == http.get(f"tables/{table.code}").json()["result"]
    assert (result["winners"], result["resigned"]) == ([0], 1)


def test_a_file_is_outlined_framed_and_judged(http):
    data = sample("strive").encode("utf-16")

    assert http.post("_client/replay/outline", content=data).json()["text"] == sample("strive")
    assert len(http.post("_client/replay/frames?start=40", content=data).json()) == 6
    assert http.post("_client/replay/better?start=44", content=data).json()["judged"] == 45


@pytest.mark.parametrize(
    ("path", "data", "status", "said"),
    [
        ("outline", sample("strive").replace("0,1", "9,9", 1), 422, "Line 12"),
        ("better", sample("strive")[:400], 422, "Line "),
        ("frames", "", 422, "not a saved game"),
        ("outline", " " * (MOST_BYTES + 1), 413, "500"),
        ("frames?start=-1", sample("strive"), 422, "start"),
    ],
    ids=["illegal", "unfinished", "empty", "too big", "bad start"],
)
def test_a_bad_request_is_told_its_cause(http, path, data, status, said):
    answer = http.post(f"_client/replay/{path}", content=data.encode())

    assert answer.status_code == status
    assert said in answer.json()["error"]


def test_the_queue_shares_answers_and_refuses_a_crowd():
    class Workers:
        runs = 0

        async def run(self, kind, job, data, start):
            self.runs += 1
            await asyncio.sleep(0)
            return b"%d" % start

    async def crowd():
        queue = ReplayQueue(workers)
        starts = [0, 0, 0, *range(1, MOST_WAITING + 1)]
        asked = [queue.answer(jobs.frames, b"", start, lambda: None) for start in starts]
        answers = await asyncio.gather(*asked, return_exceptions=True)
        return answers, await queue.answer(jobs.frames, b"", 1, pytest.fail)

    workers = Workers()
    answers, again = asyncio.run(crowd())

    assert (answers[:4], again) == ([b"0", b"0", b"0", b"1"], b"1")
    assert workers.runs == MOST_WAITING
    assert isinstance(answers[-1], Refusal)


def test_the_command_prints_the_moves_with_the_coachs_notes():
    ran = CliRunner().invoke(app, ["replay", "--text", str(SAMPLES / "strive.txt")])

    assert ran.output.startswith("Strive, 2026-03-14: Ann 4, Zoë 2. Ann won.\n")
    assert ran.output.endswith(" Ann won.\n")
    assert re.search(r"45\. Ann +1,2 +100% +0%", ran.output)
    assert "Another move was better: 0,-2" in ran.output
    assert "turning point" in ran.output


def test_the_command_names_a_missing_file_or_a_damaged_line(tmp_path):
    file = tmp_path / "game.txt"
    assert "Cannot read" in CliRunner().invoke(app, ["replay", str(file)]).output

    file.write_text(sample("strive").replace("0,1", "1,0", 1), "utf-8")
    ran = CliRunner().invoke(app, ["replay", str(file)])

    assert ran.exit_code == 1
    assert re.fullmatch(r".*game.txt: Line 12: .* A deck lies there.*\n", ran.output)


def test_the_command_serves_the_file_on_loopback():
    file = SAMPLES / "heartbeat11.txt"
    command = [sys.executable, "-m", "parlour", "replay", "--no-browser", file]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            line = next(line for line in process.stdout if b"http" in line).decode()
            base = re.search(r"(http://127\.0\.0\.1:\d+)/#/replay/file", line)[1]
            served = httpx.get(f"{base}/api/_client/replay/file", trust_env=False, timeout=60)
        finally:
            process.terminate()

    assert served.text == sample("heartbeat11")
