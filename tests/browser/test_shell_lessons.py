"""The lesson runner. Each game's tests play that game's lessons through."""

from playwright.sync_api import expect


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
        "import('./web/games/strive/lessons.js').then(({lessons}) => lessons[1].steps[0].moves)"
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
