"""Positions of Strive, which reach its screen as a lesson of the test's own."""

import json

START = {"board": {}}
#: A card on 1,2 completes a farm and an athlete.
FORK = {"board": {"0,1": "0", "1,1": "0", "0,2": "0", "2,2": "1", "3,2": "0", "2,1": "1"}}
FARM, ATHLETE = "1,2 farm 0,1..1,2", "1,2 athlete 1,2..3,2"
GUESS = {"board": {"0,1": "0", "1,1": "1"}, "guessable": "1,1", "cards": {"1,1": "QH"}}
WIDE = {"board": {f"{x},{y}": "*" if y == 1 else "1" for x in range(-4, 6) for y in (1, 2)}}


def practise(device, position, *steps):
    """Each step is a list of the moves that the lesson lets through."""
    lesson = {
        "name": "own",
        "position": {
            "game": "strive",
            "house_rules": {},
            "to_move": 0,
            "scores": [0, 0],
            **position,
        },
        "steps": [{"say": "tray.lay", "seat": 0, "moves": moves} for moves in steps],
        "done": "tray.lay",
    }
    source = f"export const lessons = () => {json.dumps([lesson])};"
    device.page.route(
        "**/strive/lessons.js",
        lambda route: route.fulfill(body=source, content_type="text/javascript"),
    )
    device.open("#/learn/strive")
    device.wait_version(1)
    return device.page


def card(page, cell):
    return page.locator(f'[data-card="{cell}"]')
