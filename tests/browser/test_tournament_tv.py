"""A tournament on the TV, from the first guest to the podium."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hearing import NEEDS_A_TAP, tap_for_sound
from tests.browser.kit import Room
from tests.browser.legibility import assert_tv_legible
from tests.browser.text_fit import misfits
from tests.server.kit import Api, ok
from tests.support.relay import relay_to
from tests.support.server import Server, wait_until
from tests.tournaments.served import hall_of, play

FIRST = "Ann Bartholomeus Cleo Wilhelmina Ed Maximiliane Gus Hendrikje".split()  # noqa: SIM905
LAST = ["", " Jansen", " van der Heijden-Oosterhuis", " Wolfeschlegel"]
NAMES = [f"{FIRST[n % 8]}{LAST[(n + n // 8) % 4]}" for n in range(32)]
NAME_WORDS = set(re.findall(r"\w+", " ".join(NAMES)))
HD = (1280, 720)
#: Whatever sticks out of the area that it was measured for, or lies under the caption.
SPILLS = """() => [...document.querySelectorAll("[data-space] :is(li, tr), .tt-join, .p-step")]
  .filter(each => {
    const own = each.getBoundingClientRect();
    const area = each.closest("[data-space], .tt-body, .p-end-body").getBoundingClientRect();
    return own.top < area.top - 2 || own.bottom > area.bottom + 2 || own.right > area.right + 2;
  }).map(each => each.textContent)"""
CUT_CROWNS = """() => [...document.querySelectorAll(".p-podium .p-crown")].filter(crown =>
  crown.getBoundingClientRect().top < crown.closest(".p-podium").getBoundingClientRect().top - 2
).length"""
LINES = """() => [...document.querySelectorAll(".tt-standings tbody tr")].map(row => [
  Number(row.querySelector(".tt-place").textContent),
  [...row.querySelectorAll("bdi")].map(name => name.textContent),
  Number(row.querySelector(".tt-points-cell").textContent),
])"""
#: Only a test moves it on, so no scene passes unseen. Timers and pings do not notice.
STOPPED_CLOCK = "{ const now = Date.now(); window.ahead = 0; Date.now = () => now + ahead; }"
NOTE_SPEECH = """window.spoken = [];
localStorage["parlour.voice"] = true;
speechSynthesis.speak = line => { spoken.push(line.text); setTimeout(() => line.onend?.()); };"""


def gathered(room, game, people, **choices):
    hall = hall_of(Api(room.server.url), game, 0, **choices)
    for name in NAMES[:people]:
        hall.arrive(name)
    return hall


def tv_of(room, hall, size=(1920, 1080), hosting=False, script="", **options):
    tv = room.phone(size, touch=False, **options)
    tv.page.add_init_script(STOPPED_CLOCK + script)
    if hosting:
        known = f'[{{"code": "{hall.code}", "tokens": [], "host": "{hall.host}"}}]'
        tv.page.add_init_script(f"localStorage['parlour.tables'] ??= '{known}'")
    tv.open(f"#/{hall.code}/tv")
    return tv


def wait_for(tv, scene):
    tv.page.locator(f"main[data-scene={scene}]").wait_for()


def move_clock(tv, seconds):
    tv.page.evaluate("ms => { ahead += ms; dispatchEvent(new Event('resize')); }", 1000 * seconds)


def let_pass(tv, scene):
    """For a scene that ends by itself."""
    wait_for(tv, scene)
    move_clock(tv, 25)


def check(tv, scene, name):
    wait_for(tv, scene)
    assert_tv_legible(tv)
    tv.shot(f"hall-tv-{name}-{scene}")
    # The commentary is one line, which ends in an ellipsis.
    assert misfits(tv, free=NAME_WORDS, skipped=".p-commentary") == []
    assert tv.page.evaluate(SPILLS) == []
    tv.check_fits()


def tile(tv, number):
    return tv.page.locator(f'.tt-tables [data-table="{number}"]')


def all_lines(tv):
    """The standings, as their pages turn by themselves."""
    lines = []
    for _ in range(tv.page.locator(".tt-pages i").count() or 1):
        lines += tv.page.evaluate(LINES)
        move_clock(tv, 8)
    return sorted(lines)


def lines_of(tournament):
    return sorted(
        [each["place"], [person["name"] for person in each["people"]], each["points"]]
        for each in tournament["standings"]
    )


@pytest.mark.parametrize(
    ("game", "people", "pairs", "tables", "options"),
    [
        ("heartbeat11", 4, False, 1, {}),
        ("strive", 4, False, 2, {"language": "nl", "size": HD}),
        ("heartbeat11", 11, True, 3, {"language": "de", "hosting": True}),
        ("heartbeat11", 18, False, 5, {"language": "nl", "dark": True}),
        ("heartbeat11", 32, True, 8, {"size": HD, "display": ["large-text", "high-contrast"]}),
        ("strive", 32, False, 16, {"language": "de"}),
    ],
)
def test_every_scene_is_legible_and_whole(room, game, people, pairs, tables, options):
    hall, name = gathered(room, game, people, pairs=pairs, rounds=3), f"{game}-{tables}"
    tv = tv_of(room, hall, **options)
    expect(tv.page.locator("[data-person]")).to_have_count(people)
    check(tv, "gathering", name)

    shown = hall.start_round(1)["tables"]
    expect(tv.page.locator(".tt-seating > li")).to_have_count(tables)
    check(tv, "seating", name)
    let_pass(tv, "seating")
    for each in shown[1:4]:
        play(hall.round_table(each), 12)
    if tables > 1:
        play(hall.round_table(shown[0]))
        expect(tile(tv, 1)).to_have_attribute("data-state", "over")
    expect(tv.page.locator("[data-version]")).to_have_count(tables)
    check(tv, "tables", name)

    ok(hall.ask("end_round", round=1))
    hall.until(lambda now: now["phase"] == "between")
    play(hall.round_table(hall.start_round(2)["tables"][-1]))
    ok(hall.ask("end_round", round=2))
    now = hall.until(lambda now: now["phase"] == "between")
    expect(tv.page.locator(".p-prompt")).to_have_text(re.compile(r"2 \w+ 3 is"))
    let_pass(tv, "results")
    check(tv, "standings", name)
    assert all_lines(tv) == lines_of(now)

    ok(hall.ask("finish"))
    check(tv, "podium", name)
    assert tv.page.evaluate(CUT_CROWNS) == 0
    assert all_lines(tv) == lines_of(now)


def pawns_on(tv, number):
    places = tile(tv, number).locator("[data-at]").evaluate_all("all => all.map(p => p.dataset.at)")
    return sorted(each for each in places if not each.endswith("raft"))


def wait_in_step(tv, number, table):
    """Until the TV shows that table as it stands. Gives its view."""
    state = table.look()
    expect(tile(tv, number)).to_have_attribute("data-version", str(state["version"]))
    moving = tile(tv, number).locator(".to-move")
    expect(moving).to_have_attribute("data-seat", str(state["to_move"][0]))
    return state["view"]


def test_a_laptop_runs_the_whole_evening_with_sound_and_voice(room):
    hall = gathered(room, "heartbeat11", 3, rounds=3)
    tv = tv_of(room, hall, hosting=True, script=NOTE_SPEECH + NEEDS_A_TAP, motion=True)
    remark = tv.page.locator(".p-commentary")
    expect(tv.button("start-round")).to_be_disabled()
    expect(tv.page.locator("[data-rules]")).to_have_text("Quick")
    hall.arrive("<b>Di</b>")
    expect(remark).to_have_text("Welcome, <b>Di</b>!")
    with hall.device(hall.token_of[0]) as phone:
        tap_for_sound(tv)
        phone.until("signal", topic="tv_sound", data={"on": True})
        phone.say("signal", topic="reaction", data={"emoji": "😂"})
        expect(tv.page.locator(".p-caption .p-reaction")).to_have_text("😂Ann")
    tv.check_axe()
    tv.do("start-round")
    wait_for(tv, "seating")
    tv.do("skip")

    table = hall.round_table(hall.until(lambda now: now["tables"][0]["code"])["tables"][0])
    for moves in (1, 9, 20):
        play(table, moves)
        pawns = enumerate(wait_in_step(tv, 1, table)["pawns"])
        assert pawns_on(tv, 1) == sorted(f"{seat}-{at}" for seat, own in pawns for at in own)
    with table.device(table.tokens[2]) as phone:
        phone.say("signal", topic="reaction", data={"emoji": "👏"})
        expect(tile(tv, 1).locator(".p-reaction")).to_contain_text("👏")
    move_clock(tv, 46 * 60)
    expect(remark).to_have_text("Less than 5 minutes left in this round.")
    tv.check_axe()

    hall.arrive("Late")
    tv.do("run", "end-round", "confirm")
    expect(tile(tv, 1).locator(".tt-outcome")).to_have_text("Time’s up")
    tv.do("skip")
    expect(tv.page.locator(".tt-next")).to_contain_text("Joining: Late.")
    tv.do("start-round")
    expect(tv.page.locator(".tt-seating > li")).to_have_count(2)
    tv.do("run", "finish", "confirm")
    wait_for(tv, "results")
    tv.do("skip")
    expect(tv.page.locator(".p-confetti")).to_be_attached()
    title = tv.page.locator("h1").inner_text()
    wait_until(lambda: title in tv.page.evaluate("spoken"), "the winners to be read out")
    assert "Round 2 of 3. Your phone goes to its table by itself." in tv.page.evaluate("spoken")

    tv.page.reload()
    wait_for(tv, "podium")
    assert tv.page.locator(".p-confetti").count() == 0
    expect(tv.page.locator("footer [data-do=awake]")).to_be_visible()
    tv.check_axe()
    tv.do("again", "confirm")
    expect(tv.page.locator("[data-person]")).to_have_count(5)


def test_the_hosts_choices_on_a_tv_go_with_the_tournament(room):
    hall = gathered(room, "strive", 4)
    hall.start_round(1)
    tv = tv_of(room, hall, hosting=True)
    tv.do("run")
    tv.button("finish").wait_for()
    ok(hall.ask("finish"))
    hall.until(lambda now: now["phase"] == "over")
    ok(hall.ask("close"))
    expect(tv.button("start")).to_be_visible()
    assert room.problems == []


def test_a_tv_without_sockets_follows_through_a_crash_and_hides_a_locked_code(browser, tmp_path):
    with (
        Server(tmp_path) as server,
        relay_to(server) as network,
        Room(browser, network) as room,
    ):
        network.sockets = "refused"
        hall = gathered(room, "strive", 4).through(Api(server.url))
        table = hall.round_table(hall.start_round(1)["tables"][1])
        tv = tv_of(room, hall)
        expect(tv.page.locator(".tt-join b")).to_have_text(hall.code)
        expect(tv.button("run")).to_have_count(0)
        wait_in_step(tv, 2, table)

        room.wait_for_downloads()
        server.kill()
        server.start()
        play(table, 4)
        board = wait_in_step(tv, 2, table)["board"]
        cards = tile(tv, 2).locator("[data-card]")
        assert (
            dict(cards.evaluate_all("all => all.map(c => [c.dataset.card, c.dataset.owner])"))
            == board
        )

        ok(hall.act(hall.host, "configure", locked=True))
        expect(tv.page.locator(".tt-join")).to_have_count(0)
        assert hall.code not in tv.page.inner_text("body")
