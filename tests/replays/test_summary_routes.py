"""The summary and the retry over HTTP."""

import asyncio

import orjson
import pytest

from parlour import _games
from parlour._replays import jobs
from parlour._server.replay_queue import ReplayQueue
from tests.games.own.files import STICKS, registry_of
from tests.replays.played import played, sample
from tests.server.kit import ok, refusal, serving


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), "--no-rate-limit", "--game", STICKS) as served:
        yield served


def ask(api, job, text, **query):
    return api.call("POST", f"/api/_client/replay/{job}", content=text.encode(), params=query)


def summary(api, text, seat):
    while not (answer := ok(ask(api, "summary", text, seat=seat)))["done"]:
        assert answer["judged"] < answer["total"]
    return answer


def test_a_mistake_is_found_and_put_right(api):
    text = played("heartbeat11", pawns=2, quick_start=True).text()
    mistake = summary(api, text, 1)["play"]["mistakes"][0]

    def retry(move):
        return ok(ask(api, "retry", text, number=mistake["number"], move=move))

    assert retry(mistake["played"])["missed"] == mistake["missed"]
    assert retry(mistake["better"])["solved"]
    assert "hands" not in mistake["view"]


def test_a_move_that_was_taken_back_is_not_judged(api):
    table = api.table("strive", people=2, start=True)
    first, second = table.tokens
    table.step()
    ok(table.act(first, "take_back"))
    ok(table.act(second, "answer_take_back", agree=True))
    table.step(max)
    ok(table.act(second, "resign", number=1))

    answer = summary(api, api.get(f"{table.private}/replay").text, 0)

    assert (answer["total"], answer["split"]["result"]) == (1, 100)


@pytest.mark.parametrize(
    ("name", "job", "query", "code"),
    [
        ("strive", "summary", {}, "bad_field"),
        ("strive", "summary", {"seat": -1}, "bad_field"),
        ("strive", "summary", {"seat": 2}, "no_such_seat"),
        ("heartbeats", "summary", {"seat": 0}, "no_coach"),
        ("heartbeats", "retry", {"number": 1, "move": "x"}, "no_coach"),
        ("strive", "retry", {"move": "0,1"}, "bad_field"),
        ("strive", "retry", {"number": 1}, "bad_field"),
        ("strive", "retry", {"number": 1, "move": "0" * 201}, "bad_field"),
        ("strive", "retry", {"number": 2, "move": ["guess S"] * 3}, "bad_field"),
        ("strive", "retry", {"number": 0, "move": "0,1"}, "no_such_move"),
        ("strive", "retry", {"number": 46, "move": "0,1"}, "no_such_move"),
        ("strive", "retry", {"number": 1, "move": ["0,1", "1,1"]}, "retry_over"),
    ],
    ids=str,
)
def test_a_bad_question_is_told_its_cause(api, name, job, query, code):
    assert refusal(ask(api, job, sample(name), **query)) == (422, code)


@pytest.mark.parametrize(
    ("name", "move"),
    [
        *(("strive", move) for move in ("", "9,9", "pass", "guess S", "<b>", "\0")),
        *(("heartbeat11", move) for move in ("", "9:99", "7:1+9,2", "J:0x0", "é")),
    ],
    ids=repr,
)
def test_a_move_against_the_rules_is_refused_in_words(api, name, move):
    answer = ask(api, "retry", sample(name), number=1, move=move)
    assert answer.status_code == 422
    assert answer.json()["error"].endswith(".")


@pytest.mark.parametrize("job", ["summary", "retry"])
def test_a_game_that_is_not_over_is_not_judged(api, job):
    text = sample("strive").partition("20. seat")[0]
    answer = ask(api, job, text, seat=0, number=1, move="0,1")
    assert refusal(answer) == (422, "game_unfinished")


def test_a_game_of_ones_own_has_no_judge(api, monkeypatch):
    monkeypatch.setattr(_games, "_registry", registry_of(STICKS))
    text = played("sticks", levels=["random"]).text()
    assert refusal(ask(api, "summary", text, seat=0)) == (422, "no_coach")


def test_screens_that_ask_at_once_share_the_judged_moves(monkeypatch):
    class Workers:
        async def run(self, kind, job, *arguments):
            await asyncio.sleep(0)
            return job(*arguments)

    async def crowd():
        queue, data = ReplayQueue(Workers()), sample("heartbeat11").encode()
        asked = (queue.judge(jobs.summary, data, seat, lambda: None) for seat in (0, 1))
        return [orjson.loads(each)["judged"] for each in await asyncio.gather(*asked)]

    monkeypatch.setattr(jobs, "REVIEW_SECONDS", 0)
    assert asyncio.run(crowd()) == [1, 2]
