"""A progress on several devices: merging, puzzles, erasing, and the limits."""

import pytest

from parlour._progress import puzzles, storage
from parlour._server.limits import RATES
from tests.progress.kit import PROGRESS, Owner, kept, resign, store_games
from tests.server.kit import ok, refusal, serving


def test_a_newcomer_gets_an_answer_and_takes_no_room(api):
    for answer in (api.get(PROGRESS), Owner(api).get()):
        overview = ok(answer)
        assert not overview["known"]
        assert {name: each["next"] for name, each in overview["standings"].items()} == {
            "heartbeat11": "level1",
            "strive": "level1",
        }


@pytest.mark.parametrize("secret", ["a" * 31, "a" * 33, "../" + "a" * 29, "A" * 32])
def test_a_cut_secret_is_refused_everywhere(api, secret):
    cut, ann = Owner(api, secret), Owner(api)
    answers = [cut.get(path) for path in ("", "/history/strive", "/games/1")]
    answers += [cut.post("/erase"), cut.post("/puzzles"), cut.post("/merge", secret=ann.secret)]
    answers += [ann.post("/merge", secret=secret), cut.claim(ann.sit(claim=False))]
    assert {refusal(each) for each in answers} == {(401, "bad_progress_secret")}


def test_bad_fields_are_named(api):
    ann = Owner(api)
    for answer, field in (
        (ann.get("/history/heartbeats"), "game"),
        (ann.get("/history/strive?skip=-1"), "skip"),
        (ann.post("/puzzles", marks={}, dailies=["<b>"]), "dailies"),
        (ann.post("/puzzles", marks=[], dailies=[]), "marks"),
    ):
        assert refusal(answer) == (422, "bad_field")
        assert answer.json()["params"] == {"field": field}


def test_merged_devices_share_all_games_also_one_that_is_still_running(api):
    phone, tablet, laptop = Owner(api), Owner(api), Owner(api)
    first = [each.lose()["game"]["id"] for each in (phone, tablet, laptop)]
    running = tablet.sit()
    for _ in range(2):
        ok(phone.post("/merge", secret=tablet.secret))
    ok(tablet.post("/merge", secret=phone.secret))
    ok(laptop.post("/merge", secret=tablet.secret))
    ok(laptop.post("/merge", secret=laptop.secret))
    resign(running)
    assert phone.games() == tablet.games() == laptop.games()
    assert phone.standing()["rated"] == 4
    assert all(laptop.get(f"/games/{each}").is_success for each in first)


def test_a_wrong_link_merges_nothing(api):
    ann, wrong = Owner(api), Owner(api)
    ann.lose()
    assert refusal(wrong.post("/merge", secret=ann.secret)) == (404, "no_progress")
    assert wrong.games() == []


def test_puzzles_only_ever_add_up(api):
    phone, tablet = Owner(api), Owner(api)
    marks = {"strive/a": "alone", "strive/b": "hinted"}
    ok(phone.post("/puzzles", marks=marks, dailies=["2027-01-02/strive"]))
    marks = {"strive/a": "hinted", "strive/b": "helped"}
    ok(tablet.post("/puzzles", marks=marks, dailies=["2027-01-01/strive"]))
    ok(phone.post("/merge", secret=tablet.secret))
    for device in (phone, tablet):
        assert ok(device.post("/puzzles", marks={}, dailies=[])) == {
            "marks": {"strive/a": "alone", "strive/b": "helped"},
            "dailies": ["2027-01-01/strive", "2027-01-02/strive"],
        }


def test_what_is_erased_stays_erased_on_every_device(api):
    phone, tablet, anew = Owner(api), Owner(api), Owner(api)
    phone.lose()
    running = tablet.sit()
    ok(phone.post("/merge", secret=tablet.secret))
    for _ in range(2):
        ok(phone.post("/erase"))
    for answer in (phone.get(), tablet.get(), tablet.claim(running)):
        assert refusal(answer) == (404, "progress_erased")
    ok(anew.claim(running))
    resign(running)
    assert len(anew.games()) == 1


def test_the_limits_of_size(api):
    ann = Owner(api)
    marks = {f"strive/{number}": "alone" for number in range(puzzles.MOST_MARKS)}
    dailies = [f"{year:04}-01-01/heartbeat11" for year in range(puzzles.MOST_DAILIES)]
    ok(ann.post("/puzzles", marks=marks, dailies=dailies))
    for more in ({"marks": {"strive/x": "alone"}}, {"dailies": ["2027-02-02/strive"]}):
        answer = ann.post("/puzzles", **{"marks": {}, "dailies": []} | more)
        assert refusal(answer) == (413, "too_many_puzzles")
    assert refusal(ann.post("/puzzles", marks={}, dailies=dailies * 3)) == (413, "too_large")

    bob, *others = [Owner(api) for _ in range(storage.MOST_MERGED + 1)]
    for each in (bob, *others):
        ok(each.post("/puzzles", marks={}, dailies=[]))
    *allowed, refused = [bob.post("/merge", secret=each.secret) for each in others]
    assert all(each.is_success for each in allowed)
    assert refusal(refused) == (413, "too_many_merged")


def test_strangers_need_the_password_to_store_anything_and_are_slowed_down(tmp_path):
    with serving(tmp_path, "--password", "open sesame") as api:
        ann, nothing = Owner(api), {"marks": {}, "dailies": []}
        assert refusal(ann.post("/puzzles", **nothing)) == (401, "password_needed")
        assert not ok(ann.get())["known"]
        ok(ann.post("/puzzles", **nothing, password="open sesame"))
        answers = (
            ann.post("/puzzles", marks={f"strive/{number}": "alone"}, dailies=[])
            for number in range(10 * RATES["heavy"].at_once)
        )
        assert refusal(next(each for each in answers if each.is_error)) == (429, "too_fast")


def test_the_page_of_a_full_progress_can_be_opened_twice(tmp_path):
    games = [kept(["level1"], [number % 2]) for number in range(storage.MOST_GAMES)]
    db = str(tmp_path / "full.sqlite3")
    secret = store_games(db, games)
    with serving(tmp_path / "server", db=db) as api:
        ann = Owner(api, secret)
        assert ann.games()
        assert ok(ann.get())["full"]
