"""Reviews a game in a browser, with the server's own summary as the test's crib."""

from playwright.sync_api import expect

from tests.browser import puzzle_steps
from tests.browser.puzzle_steps import press as press

ROUTE = "/api/_client/replay"


def saved_game(room, code):
    """The text of a table's last finished game."""
    return room.http.get(f"/api/_client/tables/{code}/replay").raise_for_status().text


def ask(room, job, text, **query):
    return room.http.post(f"{ROUTE}/{job}", params=query, content=text).raise_for_status().json()


def summary(room, text, seat, until="done"):
    while not (found := ask(room, "summary", text, seat=seat))[until]:
        pass
    return found


def mistakes(room, text, seat):
    return summary(room, text, seat, until="play")["play"]["mistakes"]


def judged(room, text, mistake, *moves):
    return ask(room, "retry", text, number=mistake["number"], move=list(moves))


def lay_without_guessing(device, cards):
    """In Strive against a bot. To skip the free guess is a mistake that the coach will find."""
    for _ in range(cards):
        device.page.locator(".play[data-turn=yours][data-busy=false]").wait_for()
        version = device.version()
        device.page.locator("button[data-cell]").first.press("Enter")
        device.wait_version(version + 1)


def open_file(device, text):
    """Opens a saved game's replay."""
    device.open("#/replay")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": text.encode()}
    device.page.locator("input[type=file]").set_input_files(file)
    device.page.locator('[data-move="0"][data-busy=false]').wait_for()


def open_review(device, seat=None):
    """From an end screen or a replay. `seat` is picked where the page has to ask."""
    device.do("review")
    if seat is not None:
        device.do(f"seat-{seat}")
    wait_for_summary(device)


def wait_for_summary(device):
    device.page.locator(".rv-body[data-done=true]").wait_for()


def card(device, mistake):
    return device.page.locator(f'a[data-mistake="{mistake["number"]}"]')


def open_mistake(device, mistake):
    card(device, mistake).click()
    wait_for_mistake(device, mistake)


def wait_for_mistake(device, mistake):
    device.page.locator(f'.play[data-mistake="{mistake["number"]}"][data-busy=false]').wait_for()


def try_move(device, move, view, act=puzzle_steps.tap):
    """Makes a move on the board that shows `view`, and waits for the verdict."""
    version = device.version()
    if view["game"] == "strive" and move.startswith(("guess", "pass")):
        device.page.locator(f'.sv-tray [data-move="{move}"]').tap()
    else:
        act(device, view["game"], move, view)
    device.wait_version(version + 1)


def solve(device, mistake, act=puzzle_steps.tap):
    """Plays the better move."""
    try_move(device, mistake["better"], mistake["view"], act)
    expect_phase(device, "solved")


def retry_costliest(device):
    """From the end screen: reviews the game, and finds the better move for the costliest one.

    It ends on the board. `leave_review` goes back to the end screen.
    """
    mistake = mistakes(device.room, saved_game(device.room, device.code), device.seat())[0]
    open_review(device)
    open_mistake(device, mistake)
    solve(device, mistake)
    return mistake


def leave_review(device):
    """From a mistake's board, by way of the summary."""
    device.do("back")
    wait_for_summary(device)
    device.do("leave")


def expect_phase(device, phase):
    expect(device.page.locator(".rv-panel")).to_have_attribute("data-phase", phase)


def drawn(device, kind):
    """Where the board has a move, a threat or a chance: each mark's cell or last field."""
    marks = device.page.locator(f"[data-sketch={kind}]")
    return set(marks.evaluate_all("all => all.map(each => each.dataset.to)"))
