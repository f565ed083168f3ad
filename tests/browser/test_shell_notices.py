"""Hints and notices have a place of their own, clear of the instruction and the players."""

import pytest
from playwright.sync_api import expect

from parlour._core.words import catalogue
from parlour._games import BUILT_IN
from tests.browser.shell_tables import lay_card, table_of_two
from tests.browser.test_endings import Table
from tests.browser.text_fit import misfits

NOTIFY = "text => import('./web/lib/notices.js').then(({notify}) => notify(text))"
#: The notice's words that lie outside it, and the things named that it lies over.
COVERED = """selector => {
  const line = document.querySelector("#notice p"), notice = line.getBoundingClientRect();
  const isUnder = box => box.width && box.left < notice.right - 1 && box.right > notice.left + 1
    && box.top < notice.bottom - 1 && box.bottom > notice.top + 1;
  const hidden = notice.top < 0 || notice.bottom > innerHeight
    || line.scrollHeight > line.clientHeight + 2
    || (!line.closest("dialog") && document.elementFromPoint(notice.x + 9, notice.y + 9) !== line);
  return [...document.querySelectorAll(selector)]
    .filter(each => isUnder(each.getBoundingClientRect()))
    .map(each => each.getAttribute("class")).concat(hidden ? ["the notice itself"] : []);
}"""
HINTS = [
    text.replace("$t(formation.{{formation}})", "Soldat").replace("{{unseen}}", "13")
    for game in ("heartbeat11", "strive")
    for key, text in catalogue(f"{game}-coach", "de").items()
    # What a mistake overlooked is told in the review, never as a hint.
    if not key.startswith(("reason.missed_", "reason.allows_", "reason.habit_"))
]
LONGEST_HINT = max((hint.replace("{{total}}", "48") for hint in HINTS), key=len)
LOOKS = {
    "small": {"size": (360, 640)},
    "smallest": {"size": (320, 568)},
    "large-text": {"size": (320, 568), "display": ["large-text"]},
    "on-its-side": {"size": (640, 360)},
}


def covered_by_hint(device, selector, shot):
    device.page.evaluate(NOTIFY, LONGEST_HINT)
    covered = device.page.evaluate(COVERED, selector)
    cut = misfits(device, skipped=":not(#notice p)")
    device.shot(f"notice-{shot}")
    return covered + cut


def board_box(device):
    return device.page.locator(".p-board").bounding_box()


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("game", BUILT_IN)
def test_the_longest_hint_covers_nothing_that_is_needed(room, game, look):
    ann = room.phone(language="de", **LOOKS[look])
    ann.host(game)
    ann.add_bot()
    assert covered_by_hint(ann, ".p-lobby-body, .p-go, [data-do=back]", f"lobby-{look}") == []
    ann.start()
    assert covered_by_hint(ann, ".p-prompt, .p-bar .p-icon, .p-board", f"{game}-{look}") == []
    ann.do("menu")
    ann.button("home").wait_for()
    assert covered_by_hint(ann, "dialog", f"menu-{look}") == []
    ann.open(f"#/learn/{game}")
    ann.page.locator(".p-lesson[data-version='1']").wait_for()
    if game == "strive":
        ann.page.locator(".p-summons").wait_for()
    assert covered_by_hint(ann, ".p-coach, .p-board", f"lesson-{look}") == []


@pytest.mark.parametrize("look", ["small", "on-its-side"])
def test_a_notice_leaves_an_ending_readable_and_its_buttons_in_place(room, look):
    table = Table(room, "strive", ["Ann", "Bob"])
    table.resign(1)
    ann = table.phone(0, hosting=True, **LOOKS[look])
    before = ann.button("rematch").bounding_box()
    assert covered_by_hint(ann, ".p-end-body, .button", f"ending-{look}") == []
    assert ann.button("rematch").bounding_box() == before
    ann.do("peek")
    assert covered_by_hint(ann, ".p-prompt, .p-board", f"peek-{look}") == []


@pytest.mark.parametrize("look", ["small", "smallest"])
def test_the_board_stays_where_it_is(room, look):
    ann = room.phone(language="de", **LOOKS[look])
    ann.host("strive")
    ann.add_bot()
    ann.start()
    before = board_box(ann)
    ann.page.evaluate(NOTIFY, LONGEST_HINT)
    assert board_box(ann) == before


def test_a_very_long_notice_keeps_its_room_until_the_next_move(room):
    ann, _bob = table_of_two(room)
    before = board_box(ann)
    ann.page.evaluate(NOTIFY, LONGEST_HINT * 3)
    pushed = board_box(ann)
    assert pushed["y"] > before["y"]
    ann.page.locator("#notice p").tap()
    expect(ann.page.locator("#notice")).to_be_empty()
    assert board_box(ann) == pushed
    ann.wait_version(lay_card(ann) + 1)
    assert board_box(ann) == before


def test_a_hint_goes_when_its_move_is_made(room):
    ann, _bob = table_of_two(room)
    ann.page.evaluate(NOTIFY, "word " * 60)
    ann.wait_version(lay_card(ann) + 1)
    assert ann.page.locator("#notice").text_content() == ""


def test_a_notice_is_in_sight_far_down_a_long_page(room):
    ann = room.phone((360, 640))
    ann.open("#/rules/strive")
    ann.page.locator(".prose .ruling").first.wait_for()
    ann.page.evaluate("scrollTo(0, 1000)")
    ann.page.evaluate(NOTIFY, LONGEST_HINT)
    expect(ann.page.locator("#notice p")).to_be_in_viewport(ratio=1)
