"""A TV's lobby, and the ways to it."""

import pytest
from playwright.sync_api import expect

from tests.browser.legibility import assert_tv_legible
from tests.browser.shell_tables import act, seat_strangers
from tests.browser.test_shell_looks import HIDDEN, LONG_NAMES

LAPTOP = (1366, 768)
NOTE_POPS = """window.popped = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...all) {
  if (this.dataset.person) popped.push(this.dataset.person);
  return animate.apply(this, all);
};"""
IS_UNCOVERED = """code => {
  const {left, right, top, bottom} = code.getBoundingClientRect();
  const corners = [left + 8, right - 8].flatMap(x => [top + 8, bottom - 8].map(y => [x, y]));
  return corners.every(([x, y]) => code.contains(document.elementFromPoint(x, y)));
}"""


def hosting_tv(room, game, **options):
    laptop = room.phone(LAPTOP, touch=False, **options)
    laptop.open(f"#/{laptop.host(game, None)}/tv")
    laptop.page.locator(".p-welcome").wait_for()
    return laptop


def test_a_face_pops_in_once_when_its_person_comes(room):
    ann = room.phone()
    tv = room.tv(ann.host("heartbeat11"), motion=True)
    tv.page.add_init_script(NOTE_POPS)
    tv.reload()
    seat_strangers(ann, ["Bob"])
    expect(tv.page.locator(".p-commentary")).to_have_text("Welcome, Bob!")
    act(ann, "order", people=[1, 0])
    expect(tv.page.locator("[data-person] b")).to_have_text(["Bob", "Ann"])
    assert tv.page.evaluate("popped") == ["Bob"]
    expect(tv.page.locator(".p-prompt")).to_have_text("Waiting for Ann to start…")
    tv.reload()
    expect(tv.person("Bob")).to_be_visible()
    assert tv.page.evaluate("popped") == []


def test_partners_stand_together(room):
    ann = room.phone()
    tv = room.tv(ann.host("heartbeat11"))
    seat_strangers(ann, ["Bob", "Cy"])
    act(ann, "configure", house_rules={"teams": True})
    teams = tv.page.locator(".p-team")
    expect(teams.first.locator("b")).to_have_text(["Ann", "Cy"])
    expect(teams.last.locator("li")).to_contain_text(["Bob", "Free seat"])
    tv.shot("tv-teams")
    # Five cannot play in pairs.
    seat_strangers(ann, ["Di", "Ed"])
    expect(tv.page.locator(".p-places > [data-person]")).to_have_count(5)


@pytest.mark.parametrize(("game", "most"), [("heartbeat11", 8), ("strive", 2), ("heartbeats", 12)])
def test_the_lobby_is_legible_and_whole_from_empty_to_full(room, game, most):
    laptop = hosting_tv(room, game, language="de")
    for names in ([], LONG_NAMES[:most]):
        seat_strangers(laptop, names)
        expect(laptop.page.locator("[data-person]")).to_have_count(len(names))
        laptop.shot(f"tv-lobby-{game}-{len(names)}")
        assert_tv_legible(laptop)
        assert laptop.page.evaluate(HIDDEN) == []
    laptop.check_axe()


def test_a_hosting_tv_adds_a_bot_reaches_the_settings_and_starts(room):
    laptop = hosting_tv(room, "strive")
    seat_strangers(laptop, ["Ann"])
    expect(laptop.person("Ann")).to_be_visible()
    laptop.add_bot()
    laptop.do("manage")
    expect(laptop.button("house-rules")).to_be_visible()
    laptop.page.go_back()
    laptop.page.locator(".p-welcome").wait_for()
    laptop.start()


@pytest.mark.parametrize("page", ["", "/tv"])
def test_a_request_leaves_the_qr_code_whole_on_a_laptop(room, page):
    laptop, spare = room.phone(LAPTOP, touch=False, language="de"), room.phone()
    code = laptop.host("heartbeats", None)
    seat_strangers(laptop, LONG_NAMES)
    laptop.open(f"#/{code}{page}")
    spare.open(f"#/{code}/me")
    spare.page.get_by_role("button", name=LONG_NAMES[4]).click()
    expect(laptop.button("agree")).to_be_in_viewport(ratio=1)
    laptop.shot(f"request-laptop{page.replace('/', '-')}")
    assert laptop.page.locator(".p-qr").evaluate(IS_UNCOVERED)
    if page:
        assert_tv_legible(laptop)


@pytest.mark.parametrize(
    ("language", "label", "kinds"),
    [
        ("nl", "Gebruik als tv", ["Pionnenrace", "Kaartduel", "Muziekspel"]),
        ("de", "Als TV nutzen", ["Laufspiel", "Kartenduell", "Musikspiel"]),
    ],
)
def test_the_home_page_names_the_tv_button_and_each_kind_of_game(room, language, label, kinds):
    phone = room.phone((320, 568), language=language)
    phone.open()
    expect(phone.page.locator(".p-box b")).to_have_text(kinds)
    expect(phone.button("tv")).to_have_text(label)
    phone.shot(f"home-320-{language}", full_page=True)
    phone.check_fits(down=False)
    phone.host("strive")
    phone.do("change")
    expect(phone.page.locator(".p-pick strong")).to_have_text(kinds)
    phone.shot(f"picker-320-{language}")
