"""The replay page, on each game's own screen."""

import re
from dataclasses import replace

import httpx
import pytest
from playwright.sync_api import expect

from parlour._replays import review
from parlour._replays.reading import read
from tests.browser.shell_tables import act, play_out, seat_strangers, stored_tokens
from tests.replays.played import played, sample
from tests.replays.tables import finish, started

SHORT = {"strive": {"target": 3}, "heartbeat11": {"pawns": 2, "quick_start": True}}


def choose_file(device, text):
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": text.encode()}
    device.page.locator("input[type=file]").set_input_files(file)


def at_move(device, number):
    device.page.locator(f'[data-move="{number}"][data-busy=false]').wait_for()


def open_sample(device, name):
    device.open("#/replay")
    choose_file(device, sample(name))
    at_move(device, 0)
    return device.page


def phone_at_the_end(room, record):
    phone = room.phone(size=(360, 640))
    phone.open("#/replay")
    choose_file(phone, record.text())
    at_move(phone, 0)
    phone.page.locator("input[type=range]").press("End")
    at_move(phone, len(record.moves))
    return phone


def test_a_finished_game_is_replayed_saved_and_opened_from_the_home_page(room):
    with httpx.Client(base_url=f"{room.server.url}/api/", trust_env=False, timeout=60) as http:
        table = started(http, "strive", target=3)
        phone = room.phone()
        phone.join(table.code, "Kim")
        result = finish(http, table)

    phone.do("replay")
    at_move(phone, 0)
    with phone.page.expect_download() as saving:
        phone.do("save")
    saved = saving.value.path().read_text("utf-8")
    assert saving.value.suggested_filename.startswith("parlour-strive-")
    record = read(saved.encode())
    assert record.scores == result["scores"]

    phone.open()
    phone.do("open-saved")
    choose_file(phone, saved)
    at_move(phone, 0)
    phone.page.reload()
    at_move(phone, 0)
    phone.page.locator("input[type=range]").press("End")
    at_move(phone, len(record.moves))
    expect(phone.page.locator("[data-player='0']")).to_have_attribute(
        "data-score", str(result["scores"][0])
    )


def test_six_in_pairs_are_replayed_in_their_own_colours_on_a_small_phone(room):
    ann = room.phone((320, 568), language="nl", display=["large-text"])
    code = ann.host("heartbeat11")
    tokens = seat_strangers(ann, ["Bob", "Cy", "Di", "Ed", "Flo"]) + stored_tokens(ann)["tokens"]
    act(ann, "configure", preset="keezen", house_rules={"pawns": 2, "quick_start": True})
    ann.start()
    colours = """board => [0, 1, 2, 3, 4, 5].map(
      seat => getComputedStyle(board).getPropertyValue(`--fill-${seat}`))"""
    board = ann.page.locator(".h11-board")
    in_the_game = board.evaluate(colours)
    assert len(set(in_the_game)) == 6
    ann.open()
    play_out(room, code, tokens)

    ann.open(f"#/replay/{code}")
    at_move(ann, 0)
    ann.shot("replay-six-small")
    assert board.evaluate(colours) == in_the_game
    lines = ann.page.locator("polyline.rp-line").all()
    for line, colour in zip(lines, in_the_game[:3], strict=True):
        assert colour in line.get_attribute("style")
    box = board.bounding_box()
    assert box["width"] > 280
    assert box["height"] > 140

    other = room.phone((360, 640), language="nl")
    other.open(f"#/replay/{code}")
    at_move(other, 0)
    assert other.page.locator(".p-title").evaluate("bar => bar.scrollWidth <= bar.clientWidth")


@pytest.mark.parametrize(("name", "moves"), [("strive", 25), ("strive", 0), ("heartbeat11", 9)])
def test_a_resigned_game_ends_with_who_gave_up(room, name, moves):
    record = played(name, levels=["random"])
    record = replace(record, moves=record.moves[:moves], resigned=0)
    record = replace(record, scores=record.result_of(record.game_after(moves))["scores"])
    phone = phone_at_the_end(room, record)
    expect(phone.page.locator(".rp-story")).to_contain_text("Ann resigned, and Zoë won.")
    expect(phone.page.locator(".rp-legend li")).to_have_count(2)
    phone.shot(f"replay-resigned-{name}-{moves}")


def test_the_coach_marks_moments_and_points_out_the_better_move(room):
    phone = room.phone(size=(360, 640))
    page = open_sample(phone, "strive")
    page.locator("[data-judging=false]").wait_for()
    assert page.locator(".rp-plot .turning").count() > 0

    phone.do("moments")
    expect(page.locator("[data-moment='18']")).to_contain_text(
        "Another move was better. For Zoë: +"
    )
    phone.check_axe()
    phone.shot("replay-moments")
    page.locator("[data-moment='18']").click()
    at_move(phone, 18)
    expect(page.locator('[data-card="3,0"]')).to_be_visible()
    phone.check_axe()
    phone.check_targets(".rp-panel button, .rp-panel input")
    phone.shot("replay-strive")

    phone.do("better")
    expect(page.locator("[data-suggested]")).to_have_attribute("data-cell", "0,-2")
    expect(page.locator('[data-card="3,0"]')).to_have_count(0)
    phone.shot("replay-better")
    phone.do("better")
    expect(page.locator('[data-card="3,0"]')).to_be_visible()


@pytest.mark.parametrize(
    ("name", "size", "language", "display"),
    [
        ("strive", (360, 640), "en", []),
        ("strive", (320, 568), "de", ["large-text"]),
        ("heartbeat11", (320, 568), "nl", ["large-text"]),
        ("heartbeat11", (640, 360), "en", []),
    ],
)
def test_a_move_with_two_remarks_stays_in_view(room, name, size, language, display):
    records = (played(name, seed=seed, levels=["random"], **SHORT[name]) for seed in range(50))
    record, number = next(
        (record, number)
        for record in records
        for number in review.turning_points(review.chances(record))
        if review.better_moves(record, number - 1, seconds=0)[0]
    )
    phone = room.phone(size=size, language=language, display=display)
    phone.open("#/replay")
    choose_file(phone, record.text())
    at_move(phone, 0)
    page = phone.page
    page.locator("input[type=range]").fill(str(number))
    at_move(phone, number)
    page.locator(".rp-story [data-remark=better]").wait_for()
    phone.shot(f"replay-two-remarks-{name}-{size[0]}")

    expect(page.locator(".rp-story .rp-remark")).to_have_count(2)
    for part in page.locator(".rp-move, .rp-story .rp-remark, .rp-controls").all():
        expect(part).to_be_in_viewport(ratio=0.98)
    assert page.locator(".sv-frame, .h11-board").bounding_box()["height"] > 100
    shown = page.locator(".rp-legend b").all_inner_texts()
    spoken = page.locator("input[type=range]").get_attribute("aria-valuetext")
    for text in (" ".join(shown), spoken):
        assert sum(map(int, re.findall(r"(\d+)\s?%", text))) == 100
    phone.do("better")
    expect(page.locator(".rp-story .rp-remark")).to_be_in_viewport(ratio=0.98)
    assert page.locator(".sv-frame, .h11-board").bounding_box()["height"] > 100
    phone.shot(f"replay-instead-{name}-{size[0]}")


@pytest.mark.parametrize(
    ("name", "size", "language", "sides"),
    [
        ("strive", (740, 360), "nl", 2),
        ("heartbeat11", (1280, 720), "de", 2),
        ("heartbeat11", (360, 640), "en", 2),
        ("heartbeats", (390, 844), "en", 0),
    ],
)
def test_each_game_is_stepped_through_on_its_own_screen(room, name, size, language, sides):
    device = room.phone(size=size, language=language, dark=language != "en")
    page = open_sample(device, name)
    last = len(read(sample(name).encode()).moves)

    for press, number in (("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1)):
        page.keyboard.press(press)
        at_move(device, number)
    expect(page.locator(".rp-legend li")).to_have_count(sides)
    page.locator("input[type=range]").fill(str(last // 2))
    at_move(device, last // 2)
    device.check_fits()
    device.check_axe()
    device.shot(f"replay-{name}-{size[0]}")

    page.locator("input[type=range]").fill(str(last - 2))
    at_move(device, last - 2)
    device.do("play")
    at_move(device, last)
    expect(device.button("play")).to_be_visible()


def test_a_damaged_file_names_its_line_in_the_readers_language(room):
    phone = room.phone(size=(360, 640), language="de")
    phone.open("#/replay")

    choose_file(phone, sample("strive").replace("0,1", "<b>9,9</b>", 1))

    expect(phone.page.get_by_role("alert")).to_contain_text("Zeile 12: Der Zug „<b>9,9</b>“")
    phone.check_axe()
    phone.shot("replay-damaged")
    choose_file(phone, sample("heartbeat11").replace("key: 07", "key: 17"))
    expect(phone.page.get_by_role("alert")).to_contain_text("am Schlüssel (key) in Zeile 14")
    choose_file(phone, sample("strive"))
    at_move(phone, 0)


def test_the_replay_says_who_won_at_its_start_and_its_end(room):
    songs = played("heartbeats", 3, levels=["random"], rounds=1)
    verdicts = {
        sample("strive"): "Ann won.",
        songs.text(): f"Together they won {songs.scores[0]} of 3 hearts.",
    }
    for text, verdict in verdicts.items():
        phone = room.phone(size=(320, 568))
        phone.open("#/replay")
        choose_file(phone, text)
        at_move(phone, 0)
        line = phone.page.locator(".rp-verdict")
        expect(line).to_have_text(verdict)
        phone.do("next")
        expect(line).to_have_count(0)
        phone.page.locator("input[type=range]").press("End")
        expect(line).to_have_text(verdict)
        expect(line).to_be_in_viewport()
