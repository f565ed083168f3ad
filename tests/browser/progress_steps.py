"""A person's progress in a browser: solo games, their end screens, the page and the link."""

from playwright.sync_api import expect


def open_progress(device, game=""):
    """From the home page, as a person would."""
    device.open()
    device.do("progress")
    if game:
        device.do(f"progress-{game}")
        expect(device.button(f"progress-{game}")).to_have_attribute("aria-current", "page")
    device.page.locator(".pr-rating").wait_for()


def play_next(device):
    """Starts the game that the progress page or an end screen suggests, and gives its level."""
    level, before = device.button("play-next").get_attribute("data-next"), device.page.url
    device.do("play-next")
    device.page.wait_for_url(lambda url: url != before)
    device.page.locator(".play[data-over=false]").wait_for()
    device.wait_version(1)
    device.code = device.page.url.split("#/")[1]
    return level


def resign(device):
    device.do("menu", "resign", "confirm")
    device.page.locator(".pr-end").wait_for()


def lose_next(device, game):
    """Gives the rating that the end screen shows."""
    open_progress(device, game)
    play_next(device)
    resign(device)
    return rating_shown(device)


def rating_shown(device):
    """On an end screen or on the progress page. It waits until there is one."""
    return int(device.page.locator("[data-rating]").get_attribute("data-rating"))


def listed_games(device):
    """On the progress page, the latest first. Each has `data-outcome` and `data-marks`."""
    return device.page.locator(".pr-games li")


def private_link(device):
    """On the progress page."""
    device.do("progress-link", "show-link")
    link = device.page.locator("dialog input[readonly]").input_value()
    device.do("close")
    return link


def secret_of(device):
    return device.page.evaluate("JSON.parse(localStorage['parlour.progress'] ?? 'null')?.secret")
