"""Plays Heartbeat11 as people do: by tapping the board, or with the keyboard alone."""

import re

from playwright.sync_api import expect

import parlour

READY = ".h11-table[data-state=ready]"
CENTRE = """selector => {
  const box = document.querySelector(selector).getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}"""
FINISH_ZOOM = "document.querySelector('.h11-world').getAnimations().forEach(each => each.finish())"
#: The marks whose middle is outside the part of the screen that takes the board's taps.
OUT_OF_REACH = """() => [...document.querySelectorAll("[data-pawn], [data-spot], [data-tag]")]
  .filter(mark => {
    const {left, top, width, height} = mark.getBoundingClientRect();
    return !document.elementFromPoint(left + width / 2, top + height / 2)?.matches(".h11-board");
  }).map(mark => mark.outerHTML.slice(0, 60))"""
#: From sockets and from polls, since a page may come back from an outage with either.
KEEP_VIEWS = """const keepViews = message => (window.views = message.views ?? window.views);
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({data}) => keepViews(JSON.parse(data)));
  }
};
const readJson = Response.prototype.json;
Response.prototype.json = async function () {
  const answer = await readJson.call(this);
  if (this.url.endsWith("/poll/receive")) answer.messages?.forEach(keepViews);
  return answer;
};"""


def steps_of(move, seat, view):
    """A move's rank, and the key of each choice that is tapped after the card."""
    rank, rest = move.split(":")
    pawns = view["pawns"]
    all_home = sum(isinstance(place, str) for place in pawns[seat]) == view["house_rules"]["pawns"]
    mover = (seat + len(pawns) // 2) % len(pawns) if all_home else seat

    def key(place):
        if place.startswith("h"):
            return f"{mover}-{place}"
        return f"{next(each for each, own in enumerate(pawns) if int(place) in own)}-{place}"

    if rest == "start":
        return rank, [f"{mover}-raft"]
    if rank == "J":
        keys = [key(field) for field in rest.split("x")]
        # A large board marks the own pawns first.
        return rank, sorted(
            keys, key=lambda each: len(pawns) > 6 and not each.startswith(f"{mover}-")
        )
    if rank != "7" or not any("+" in each for each in view["legal_moves"]):
        return rank, [key(rest)]
    first, steps, *second = re.split("[+,]", rest if "+" in rest else f"{rest}+7")
    return rank, [key(first), f"steps-{steps}", *map(key, second[:1])]


def centre_of(device, selector):
    """Where something on the board is, once the board stands still."""
    device.page.locator(f".h11-world:not([data-moving]) {selector}").wait_for(state="attached")
    device.page.evaluate(FINISH_ZOOM)
    return device.page.evaluate(CENTRE, selector)


def tap_on(device, selector):
    """Touches the middle of something on the board."""
    device.page.touchscreen.tap(*centre_of(device, selector))


def pending(device):
    """The key of the choice that waits for a second tap, if any."""
    return device.page.evaluate("document.querySelector('.h11-confirm')?.dataset.pending ?? null")


def tap_card(device, rank):
    device.page.locator(f'.h11-card[data-rank="{rank}"]').first.tap()


def tap_move(device, move, view, tap=tap_on):
    """Taps the card, and then the pawns and fields on the board."""
    device.page.locator(READY).wait_for()
    if move == "fold":
        device.page.locator(".h11-fold").tap()
        return
    rank, keys = steps_of(move, view["seat"], view)
    tap_card(device, rank)
    for key in keys:
        tap(device, f'[data-{"spot" if key.startswith("steps") else "pawn"}="{key}"]')
        if pending(device) == key:
            device.page.locator(".h11-confirm").tap()


def key_move(device, move, view):
    """The same with arrows and Enter, from wherever the screen left the focus."""
    page = device.page
    page.locator(READY).wait_for()

    def enter(selector, key):
        for _ in range(30):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
            page.keyboard.press(key)
        raise AssertionError(f"{key} does not lead to {selector}.")

    if move == "fold":
        return enter(".h11-fold", "Tab")
    rank, keys = steps_of(move, view["seat"], view)
    in_hand = page.evaluate("document.activeElement.matches('.h11-card')")
    enter(f'.h11-card[data-rank="{rank}"]', "ArrowRight" if in_hand else "Tab")
    for key in keys:
        enter(f'[data-choice="{key}"]', "ArrowRight")
        if pending(device):
            enter(".h11-confirm", "Tab")
    return None


def listen(device):
    """Keeps the views that a device is sent, for `play_turn`. Call it before the device joins."""
    device.page.add_init_script(KEEP_VIEWS)
    return device


def view_of(device, seat):
    return device.page.evaluate("views")[str(seat)]


def play_turn(device, act=tap_move):
    """Plays the casual bot's choice on a device that `listen`s, and waits until it has landed."""
    version = device.version()
    view = view_of(device, device.seat())
    move = parlour.bot("casual", seed=version).choose(view)
    act(device, move, view)
    device.wait_version(version + 1)
    return move


def shown_pawns(device):
    """Where the board has its pawns, as sorted "seat-place" names."""
    return sorted(
        device.page.evaluate(
            "[...document.querySelectorAll('.h11-pawn')].map(pawn => pawn.dataset.at)"
        )
    )


def check_pawns(device, view):
    count = view["house_rules"]["pawns"]
    expected = [
        f"{seat}-{place}"
        for seat, places in enumerate(view["pawns"])
        for place in [*places, *["raft"] * (count - len(places))]
    ]
    expect(device.page.locator(".h11-pawn")).to_have_count(len(expected))
    assert shown_pawns(device) == sorted(expected)
