"""A tournament with people who tap twice, press Back, wander off or share a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.text_fit import misfits
from tests.browser.tournament_steps import add_people, open_hall, wait_at_table, wait_in_hall
from tests.server.kit import Api, ok
from tests.support.server import wait_until
from tests.tournaments.served import hall_of

#: Takes a round of Strive to its last minute, and keeps a notice from lapsing by itself.
LAST_MINUTE = """{
  const [now, later] = [Date.now, setTimeout];
  Date.now = () => now() + 19.5 * 60_000;
  setTimeout = (action, ms) => (action.name === "dismissNotice" ? 0 : later(action, ms));
  null;
}"""


def seated(room, scripted):
    """A hall of Strive with Ann on a phone, and so many people without a browser."""
    hall = hall_of(Api(room.server.url), "strive", scripted)
    ann = room.phone((360, 640))
    ann.join(hall.code, "Ann")
    wait_in_hall(ann, "gathering")
    return hall, ann


@pytest.mark.parametrize(
    ("opener", "choice"),
    [("[data-do=tournament]", "tournament-strive"), ("[data-box=strive]", "host")],
)
def test_a_second_tap_opens_no_second_table_while_the_first_one_loads(room, opener, choice):
    ann, held, posts = room.phone(), [], []
    ann.page.route("**/table-page.js", lambda route: held.append(route))
    ann.page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    ann.open()
    ann.page.locator(opener).click()
    ann.double_tap(
        ann.button(choice), lambda: wait_until(lambda: ann.page.wait_for_timeout(10) or held)
    )
    held[0].continue_()
    ann.page.locator(".p-code").wait_for()
    assert sum(url.endswith(("/tables", "/tournaments")) for url in posts) == 1


def test_back_leads_to_where_one_belongs_and_not_out_of_the_tournament(room):
    hall, ann = seated(room, 3)
    hall.start_round(1)
    own, _ = wait_at_table(ann, 1)
    ann.do("menu", "standings")
    wait_in_hall(ann, "playing")
    ann.page.go_back()
    assert wait_at_table(ann, 1)[0] == own

    ann.do("menu", "resign", "confirm")
    ann.page.locator(".t-earned p").wait_for()
    ann.button("standings").last.click()
    for _ in range(2):
        ann.do(f"watch-{3 - own}")
        expect(ann.page.locator(".t-where")).to_contain_text("You are watching")
        ann.page.go_back()
        wait_in_hall(ann, "playing")
    ann.page.go_back()
    expect(ann.page).to_have_url("about:blank")


def test_a_round_fetches_a_phone_from_the_home_page_once(room):
    hall, ann = seated(room, 3)
    ann.do("back")
    expect(ann.page.locator(".p-resume")).to_contain_text("Back to the tournament")
    hall.start_round(1)
    wait_at_table(ann, 1)

    ann.do("menu", "home")
    expect(ann.page.locator(".p-resume")).to_contain_text("round 1")
    ok(hall.ask("end_round", round=1))
    hall.until(lambda now: now["phase"] == "between")
    expect(ann.page.locator(".p-home")).to_be_visible()
    hall.start_round(2)
    wait_at_table(ann, 2)


def test_the_halls_tv_is_an_audience_for_somebody_alone_at_their_table(room):
    hall, ann = seated(room, 3)
    hall.start_round(1)
    number, _ = wait_at_table(ann, 1)
    ann.do("menu")
    ann.button("standings").wait_for()
    expect(ann.button("react-clap")).to_have_count(0)
    tv = room.tv(hall.code)
    table = tv.page.locator(f'.tt-tables [data-table="{number}"][data-version]')
    table.wait_for()
    ann.do("react-clap")
    expect(table.locator(".p-reaction")).to_contain_text("👏")


def test_a_shared_phone_tells_of_a_game_that_ended_out_of_sight(room):
    hall, phone = seated(room, 0)
    for name in ("Bob", "Cleo", "Dirk"):
        phone.add_player(name)
    hidden = hall.start_round(1)["tables"][1]
    assert wait_at_table(phone, 1)[0] == 1
    phone.page.evaluate(LAST_MINUTE)
    expect(phone.page.locator("#notice")).to_contain_text("Less than a minute")
    ok(hall.ask("end_round", round=1))
    expect(phone.page.locator("#verdict")).to_be_visible()
    # Long enough for the warning to be taken back, which must not take the results along.
    phone.page.evaluate("new Promise(resolve => setTimeout(resolve, 1100))")
    for seat in hidden["seats"]:
        expect(phone.page.locator("#notice")).to_contain_text(f"{seat['name']}: ½ win, 0 points")


def test_a_host_who_plays_is_told_that_the_room_waits_and_who_is_away(hurried):
    ann = hurried.phone((360, 640), "de", display=["large-text"])
    hall = open_hall(ann, "strive")
    for name in ("Bob", "Cleo", "Dirk"):
        ann.add_player(name)
    ann.do("start-round")
    wait_at_table(ann, 1)
    add_people(hurried, hall, ["Eve"])
    ann.do("menu", "controls", "end-round", "confirm")
    expect(ann.page.locator(".t-earned")).to_contain_text("Du startest Runde 2.")
    expect(ann.page.locator(".p-end-title")).to_have_text("Unentschieden")
    ann.shot("tournament-host-awaited")
    assert misfits(ann) == []
    ann.button("standings").last.click()
    expect(ann.page.locator(".t-state")).to_contain_text("Abwesend, aber in der Auslosung: Eve.")
