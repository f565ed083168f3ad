"""The lesson runner. Each game's tests play that game's lessons through."""

import pytest
from playwright.sync_api import expect

from parlour._core.words import say
from tests.browser.shell_tour import lesson_steps

#: A game's screen, which also lets the test play a move that its board would not offer.
ANY_MOVE = """
import * as real from "./screen.js?real";
export * from "./screen.js?real";
export function mount(root, stage) {
  window.play = stage.play;
  return real.mount(root, stage);
}"""


def test_a_lesson_insists_on_its_move_and_leads_back_to_the_table(room):
    ann = room.phone()
    code = ann.host("strive")
    ann.do("learn")
    coach = ann.page.locator(".p-coach")
    ann.wait_version(1)
    ann.page.locator("[data-suggested]").click()
    expect(coach).not_to_have_attribute("data-step", "0.0")
    ann.do("skip")
    expect(coach).to_have_attribute("data-step", "1.0")
    ann.wait_version(3)
    wanted = ann.page.evaluate(
        "import('./web/games/strive/lessons.js')"
        ".then(({lessons}) => lessons({houseRules: {target: 7}})[1].steps[0].moves)"
    )
    offered = ann.page.locator("[data-cell]").evaluate_all("all => all.map(c => c.dataset.cell)")
    ann.page.locator(f'[data-cell="{min(set(offered) - set(wanted))}"]').click()
    expect(ann.page.locator("#notice")).to_contain_text("try the marked move")
    expect(coach).to_have_attribute("data-step", "1.0")
    ann.do("back")
    expect(ann.page.locator(".p-code")).to_have_text(code)


def test_an_address_without_a_game_leads_home(room):
    ann = room.phone()
    ann.open("#/learn/chess")
    expect(ann.page.locator(".p-shelf")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "move"), [("strive", "5,5"), ("heartbeat11", "5:14"), ("heartbeats", "guess 1")]
)
def test_an_illegal_move_gets_the_refusal_of_a_real_game(room, game, move):
    ann = room.phone(language="nl")
    ann.page.route(
        f"**/games/{game}/screen.js",
        lambda route: route.fulfill(body=ANY_MOVE, content_type="text/javascript"),
    )
    ann.open(f"#/learn/{game}")
    ann.wait_version(1)
    with ann.page.expect_response("**/practice") as asked:
        ann.page.evaluate("move => play(move)", move)
    refusal = asked.value.json()
    expected = say(f"{game}-rules", f"refusal.{refusal['code']}", refusal["params"], "nl")
    expect(ann.page.locator("#notice")).to_have_text(expected)
    expect(ann.page.locator(".p-coach")).to_have_attribute("data-step", "0.0")


def finish_lessons(device, game):
    device.open(f"#/learn/{game}")
    device.wait_version(1)
    while device.button("skip").count():
        version = device.version()
        device.do("skip")
        device.wait_version(version + 1)
    list(lesson_steps(device))
    device.do("finish")


def test_lets_play_offers_that_game_against_a_bot_or_with_friends(room):
    ann = room.phone((320, 568))
    finish_lessons(ann, "strive")
    expect(ann.button("host")).to_be_in_viewport()
    ann.shot("lesson-lets-play")
    ann.do("solo", "bot-casual")
    expect(ann.page.locator(".play:not(.p-lesson) .game-strive")).to_be_visible()


def test_lets_play_opens_the_lobby_of_a_game_that_needs_company(room):
    ann = room.phone()
    finish_lessons(ann, "heartbeats")
    expect(ann.page.locator(".p-lobby .lobby-heartbeats")).to_be_attached()
