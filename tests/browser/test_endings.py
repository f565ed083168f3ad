"""The end screens: who stands where, the awards, the show, and what must stay in sight."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.legibility import small_texts
from tests.browser.shell_tables import bearer, move
from tests.browser.test_shell_looks import LONG_NAMES
from tests.browser.watched_tables import WatchedTable
from tests.support.server import wait_until

KEEP = "table => localStorage['parlour.tables'] = JSON.stringify([table])"
STANDINGS = """async ([result, sides]) => (await import("./web/shell/podium.js"))
  .standingsOf(result, sides ?? undefined).map(({place, seats}) => [place, ...seats])"""
#: What sticks out of its card, or out of the screen: sideways, and on a TV also up or down.
CUT_OFF = """tv => [...document.querySelectorAll(
    ".p-standing-score, .p-awards > li, .hb-end-hearts, .hb-end-record, .p-end-title")]
  .filter(each => {
    const box = each.getBoundingClientRect();
    const outside = frame => box.left < frame.left - 1 || box.right > frame.right + 1
      || (tv && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1));
    return [each.closest("li"), each.closest(".p-end-body")]
      .some(frame => frame && outside(frame.getBoundingClientRect()));
  }).map(each => each.outerHTML.slice(0, 100))"""
ANIMATED = """() => [...new Set(document.querySelector(".p-end").getAnimations({subtree: true})
  .flatMap(each => each.effect.getKeyframes()).flatMap(Object.keys))]
  .filter(name => !["offset", "computedOffset", "easing", "composite"].includes(name)).sort()"""


class Table(WatchedTable):
    """One whose game has begun."""

    def __init__(self, room, game, names, **house_rules):
        super().__init__(room, game, names, **house_rules)
        self.start()

    def play_out(self):
        chance = random.Random(1)
        while not (state := self.room.state(self.code))["result"]:
            move(self.room, self.code, [self.tokens[state["to_move"][0]]], chance.choice)
        return state["result"]

    def resign(self, seat, number=1):
        path, headers = f"/api/_client/tables/{self.code}/actions", bearer(self.tokens[seat])
        body = {"do": "resign", "number": number}
        self.room.http.post(path, json=body, headers=headers).raise_for_status()

    def awards(self):
        return self.room.http.get(f"/api/_client/tables/{self.code}/awards").json()["awards"]

    def phone(self, *seats, hosting=False, **options):
        return self.enter(self.room.phone(**options), *seats, hosting=hosting)

    def enter(self, phone, *seats, hosting=False):
        phone.open()
        held = {"tokens": [self.tokens[seat] for seat in seats], "code": self.code}
        phone.page.evaluate(KEEP, held | {"host": self.host if hosting else None})
        phone.open(f"#/{self.code}")
        phone.wait_version(1)
        return phone


def codes(device, within=".p-awards"):
    cards = device.page.locator(f"{within} > li")
    return cards.evaluate_all("cards => cards.map(card => card.dataset.award)")


def make_large(device):
    device.page.add_style_tag(url="web/shell/display.css")
    device.page.evaluate("document.documentElement.dataset.text = 'large'")


def test_who_stands_where(room):
    phone = room.phone()
    phone.open()
    for winners, scores, sides, expected in [
        ([2], [1, 3, 4, 3, 0], None, [[1, 2], [2, 1], [2, 3], [4, 0], [5, 4]]),
        ([1, 3], [4, 4, 1, 4], [[0, 2], [1, 3]], [[1, 1, 3], [2, 0, 2]]),
        ([], [5, 5], None, [[1, 0], [1, 1]]),
        ([1], [6, 2], None, [[1, 1], [2, 0]]),
        ([1], [70, 68, 75], None, [[1, 1], [2, 0], [3, 2]]),
    ]:
        result = {"winners": winners, "scores": scores}
        assert phone.page.evaluate(STANDINGS, [result, sides]) == expected


def test_each_device_tells_the_ending_to_its_own_people(room):
    names = ["Ann", "Bob"]
    table = Table(room, "strive", names, target=3)
    while not (winners := table.play_out()["winners"]):
        table = Table(room, "strive", names, target=3)
    [won], awards = winners, table.awards()
    titles = {(won,): "You win!", (1 - won,): "Well played!", (0, 1): f"{names[won]} wins!"}
    for seats, title in titles.items():
        phone = table.phone(*seats)
        expect(phone.page.locator(".p-end-title")).to_have_text(title)
        expect(phone.page.locator(".p-podium bdi")).to_have_text([names[won], names[1 - won]])
        expect(phone.page.locator(".p-awards > li")).to_have_count(len(awards))
        best = [each["code"] for each in awards if each["seats"] == list(seats)][:1]
        assert codes(phone, ".p-awards.own") == best


def test_the_show_is_given_once_and_rematch_does_not_wait_for_it(room):
    table = Table(room, "strive", ["Ann", "Bob"])
    phone = table.phone(0, hosting=True, motion=True)
    table.resign(1)
    show = phone.page.locator(".p-end.showing")
    expect(show.locator(".p-confetti")).to_be_attached()
    assert phone.page.evaluate(ANIMATED) == ["opacity", "transform"]
    phone.reload()
    expect(phone.page.locator(".p-end-detail")).to_have_text("Bob resigned.")
    expect(show).to_have_count(0)
    phone.do("rematch")
    expect(phone.page.locator(".p-end")).to_have_count(0)
    table.resign(1, number=2)
    expect(show).to_be_attached()
    phone.do("peek", "result")
    expect(phone.page.locator(".p-end")).to_be_visible()
    expect(show).to_have_count(0)


def test_an_ending_needs_no_download_and_its_awards_come_when_they_can(room):
    table = Table(room, "strive", ["Ann", "Bob"])
    move(room, table.code, table.tokens)
    phone = table.phone(0)
    phone.page.locator("link[href$='ending.css']").wait_for(state="attached")
    room.wait_for_downloads()
    phone.page.route("**/*", lambda route: route.abort())
    with phone.page.expect_event("requestfailed", lambda request: "awards" in request.url):
        table.resign(1)
    expect(phone.page.locator(".p-end-title")).to_have_text("You win!")
    phone.page.unroute("**/*")
    expect(phone.page.locator("[data-award=laid]")).to_contain_text("Laid 1 card")


def test_an_ending_that_did_not_load_offers_another_try(room):
    table = Table(room, "strive", ["Ann", "Bob"])
    phone = room.phone()
    phone.page.route("**/strive/ending.js", lambda route: route.abort())
    table.enter(phone, 0)
    table.resign(1)
    phone.button("reload").wait_for()
    phone.page.unroute("**/strive/ending.js")
    phone.do("reload")
    expect(phone.page.locator(".p-end-title")).to_have_text("You win!")


def test_an_ending_stays_while_the_next_lobby_loads(room):
    table = Table(room, "strive", ["Ann", "Bob"])
    phone, held = table.phone(0, hosting=True), []
    table.resign(1)
    phone.page.route("**/shell/lobby.js", lambda route: held.append(route))
    phone.do("another")
    with phone.page.expect_request("**/shell/lobby.js"):
        phone.page.locator("[data-box=heartbeat11]").click()
    expect(phone.page.locator(".strive-ending .p-end-title")).to_have_text("You win!")
    wait_until(lambda: phone.page.wait_for_timeout(10) or held)[0].continue_()
    expect(phone.page.locator(".p-lobby")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "players", "house_rules"),
    [
        ("heartbeat11", 6, {"pawns": 2, "quick_start": True}),
        ("strive", 2, {"target": 3}),
        ("heartbeats", 12, {"rounds": 2}),
    ],
)
def test_long_names_push_nothing_off_the_screen(room, game, players, house_rules):
    table = Table(room, game, LONG_NAMES[:players], **house_rules)
    table.play_out()
    tv = room.tv(table.code, language="de")
    phone = table.phone(1, hosting=True, size=(320, 568), language="de")
    public = [each["code"] for each in table.awards() if each["code"] != "favourite"]
    expect(tv.page.locator(".p-awards > li")).to_have_count(len(public))
    assert codes(tv) == public
    phone.page.locator(".p-awards.own").wait_for()
    tv.page.locator(".p-board").evaluate("board => board.hidden = true")
    assert small_texts(tv) == []
    phone.check_axe()
    for text in ("normal", "large"):
        for device, kind in ((tv, "tv"), (phone, "phone")):
            if text == "large":
                make_large(device)
            device.shot(f"ending-{game}-{kind}-{text}")
            assert device.page.evaluate(CUT_OFF, device is tv) == [], (kind, text)
        buttons = phone.page.locator(".p-end-next .button")
        expect(buttons).to_have_count(5 if game == "heartbeats" else 6)
        for button in buttons.all():
            expect(button).to_be_in_viewport(ratio=1)
        phone.check_targets(".p-end-next .button")
