"""Plays puzzles in a browser, with the server's hints as the test's own crib."""

from playwright.sync_api import expect

from tests.browser import heartbeat11_driver, strive_driver

ROUTE = "/api/_client/puzzles"


def listed(room, game):
    return room.http.get(f"{ROUTE}/{game}").raise_for_status().json()["puzzles"]


def daily(room, game, day):
    return room.http.get(f"{ROUTE}/{game}/daily/{day}").raise_for_status().json()


def step(room, game, puzzle, moves=()):
    body = {"moves": list(moves), "hint": True}
    return room.http.post(f"{ROUTE}/{game}/{puzzle['id']}", json=body).raise_for_status().json()


def solution(room, game, puzzle):
    moves = []
    while hint := step(room, game, puzzle, moves)["hint"]:
        moves.append(hint)
    return moves


def wrong_move(room, game, puzzle, moves=()):
    legal = step(room, game, puzzle, moves)["view"]["legal_moves"]
    return next(m for m in legal if step(room, game, puzzle, [*moves, m])["status"] == "missed")


def set_clock(device, moment):
    """To a time of day in the browser's own zone."""
    device.page.clock.set_fixed_time(device.page.evaluate("at => +new Date(at) / 1000", moment))


def open_puzzle(device, game, puzzle):
    device.open(f"#/puzzles/{game}/{puzzle['id']}")
    device.page.locator(".pz-panel").wait_for()
    device.wait_version(1)


def tap(device, game, move, view):
    if game == "heartbeat11":
        return heartbeat11_driver.tap_move(device, move, view)
    offer = next(each for each in view["cells"] if move in [m["move"] for m in each["moves"]])
    strive_driver.tap_cell(device, offer["cell"])
    if len(offer["moves"]) > 1:
        device.page.locator(f'.sv-choose [data-move="{move}"]').tap()
    return None


def play(device, game, puzzle, moves, after=(), act=tap):
    """Makes these moves on the board, which shows the position `after` those."""
    for number, move in enumerate(moves):
        version = device.version()
        view = step(device.room, game, puzzle, [*after, *moves[:number]])["view"]
        act(device, game, move, view)
        device.wait_version(version + 1)


def solve(device, game, puzzle, act=tap):
    play(device, game, puzzle, solution(device.room, game, puzzle), act=act)
    expect_phase(device, "solved")


def press(device, name):
    """A button of the panel that leads to another position."""
    version = device.version()
    device.do(name)
    device.wait_version(version + 1)


def expect_phase(device, phase):
    expect(device.page.locator(".pz-panel")).to_have_attribute("data-phase", phase)


def tile(device, puzzle):
    return device.page.locator(f'[data-puzzle="{puzzle["id"]}"]')
