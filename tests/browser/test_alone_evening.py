"""An evening alone, from the first game to the next day's rating."""

from random import Random

from playwright.sync_api import expect

from tests.browser import progress_steps, puzzle_steps, review_steps, strive_driver
from tests.browser.seeded_room import seeded_room


def lay_carelessly(device, chance):
    """Takes no point while it can lay elsewhere, so the game is lost however the cards lie."""
    version = device.version()
    cells = device.page.locator(f"{strive_driver.CELL}:not(.scores):not(.covers)")
    if not cells.count():
        strive_driver.tap_move(device, chance)
        return
    strive_driver.tap_cell(device, cells.first.get_attribute("data-cell"))
    device.wait_version(version + 1)


def test_lose_a_game_retry_a_mistake_solve_a_puzzle_and_find_the_rating_again(browser, tmp_path):
    with seeded_room(browser, tmp_path, 1, PARLOUR_BOT_PAUSE="0.05") as room:
        ann = room.phone()
        ann.solo("strive", "level4")
        seat = ann.seat()
        result = strive_driver.play_to_end(room, [ann], Random(1), lay_carelessly)
        assert result["winners"] == [1 - seat]
        assert "resigned" not in result
        rating = progress_steps.rating_shown(ann)
        ann.shot("alone-lost")

        review_steps.retry_costliest(ann)
        ann.shot("alone-retried")
        review_steps.leave_review(ann)

        puzzle = puzzle_steps.listed(room, "strive")[0]
        puzzle_steps.open_puzzle(ann, "strive", puzzle)
        puzzle_steps.solve(ann, "strive", puzzle)

        room.restart_server()
        ann.page.goto("about:blank")
        progress_steps.open_progress(ann, "strive")
        assert progress_steps.rating_shown(ann) == rating
        expect(progress_steps.listed_games(ann)).to_have_attribute("data-outcome", "lost")
        expect(ann.page.locator("[data-solved]")).to_have_attribute("data-solved", "1")
        ann.shot("alone-progress", full_page=True)
