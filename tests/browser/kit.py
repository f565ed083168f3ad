"""Phones and TVs for the browser tests, driven as people would drive them."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

import httpx
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.server import wait_until

HOSTNAME = "parlour.test"
PATIENCE_MS = int(os.environ.get("PARLOUR_PATIENCE", "90")) * 1000
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
#: What a browser logs by itself when the server refuses a request, or is being restarted.
NETWORK_NOISE = re.compile(
    r"WebSocket connection to|net::ERR_|status of (401|403|409|413|422|429)"
    r"|status of 404.*/api/|establish a connection|was interrupted|Cross-Origin-Opener-Policy"
)
SMALL_TARGETS = """selector => [...document.querySelectorAll(selector)]
  .filter(each => each.checkVisibility({visibilityProperty: true}) && !each.closest("[inert]"))
  .map(each => [each.closest("label") ?? each, each.outerHTML.slice(0, 120)])
  .map(([each, html]) => [each.getBoundingClientRect(), html])
  .filter(([box]) => Math.min(box.width, box.height) < 43.5)
  .map(([box, html]) => `${Math.round(box.width)}x${Math.round(box.height)} ${html}`)"""
#: As in a browser that blocks all cookies.
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, {get() { throw new DOMException("No", "SecurityError"); }})"""
STATE = "() => ({...document.querySelector('.play')?.dataset})"
#: A driver taps faster than any person. So to the page each press comes ten seconds after the last,
#: or, within `Device.double_tap`, `tapPause` ms after it, however slow the machine is.
TAP_CLOCK = """{
  let now = 0;
  addEventListener("pointerdown", () => (now += window.tapPause ?? 10000), true);
  const stamp = event => Object.defineProperty(event, "timeStamp", {value: now});
  for (const type of ["pointerdown", "pointerup", "click"]) addEventListener(type, stamp, true);
}"""


class Room:
    """The devices around one server. On leaving, it fails on any error that a page had."""

    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.url = f"http://{HOSTNAME}:{server.port}/"
        self.devices = []
        self.problems = []
        #: Further hosts that pages may call.
        self.allowed_hosts = {HOSTNAME}
        #: Parts of further lines that pages may log as errors.
        self.allowed_errors = []
        self.http = httpx.Client(base_url=server.url, trust_env=False, timeout=60)

    def phone(
        self, size=(390, 844), language="en", dark=False, motion=False, touch=True, display=()
    ):
        """`display` names the settings that it has on: "large-text" and "high-contrast"."""
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
            has_touch=touch,
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(TAP_CLOCK)
        for name in display:
            context.add_init_script(f"try {{ localStorage['parlour.{name}'] ??= true }} catch {{}}")
        self.devices.append(Device(self, context.new_page()))
        return self.devices[-1]

    def tv(self, code, size=(1920, 1080), **options):
        device = self.phone(size, touch=False, **options)
        device.code = code
        device.open(f"#/{code}/tv")
        device.wait_online()
        return device

    def wait_for_downloads(self):
        """Before an outage: a download that is cut off makes its page reload later on."""
        open_page = next(each.page for each in self.devices if not each.page.is_closed())

        def downloads():
            return [(device.downloads_begun, len(device.downloading)) for device in self.devices]

        def is_quiet():
            before = downloads()
            # Playwright tells of requests only while it is being called.
            open_page.wait_for_timeout(300)
            return downloads() == before and not any(under_way for _, under_way in before)

        wait_until(is_quiet, "the pages to finish loading")

    def kill_server(self):
        self.wait_for_downloads()
        self.server.kill()

    def restart_server(self):
        """As after a crash."""
        self.kill_server()
        self.server.start()

    def state(self, code):
        """What the server tells a spectator."""
        return self.http.get(f"/api/tables/{code}").raise_for_status().json()

    def next_mover(self, devices):
        """The first device that may move, once all show the latest version; None at the end."""

        def look():
            state = self.state(devices[0].code)
            for device in devices:
                device.wait_version(state["version"])
            if state["result"]:
                return [None]
            for device in devices:
                if device.covered():
                    device.uncover()
                if device.my_turn() and device.version() == state["version"]:
                    return [device]
            return None

        return wait_until(look, "somebody's turn")[0]

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        for device in self.devices:
            device.page.context.close()
        self.http.close()
        if failure is None:
            assert not self.problems, "\n".join(self.problems)


class Device:
    def __init__(self, room, page):
        self.room = room
        self.page = page
        self.code = None
        self.downloads_begun, self.downloading = 0, set()
        page.on("pageerror", self._failed)
        page.on("console", self._heard)
        page.on("request", self._requested)
        page.on("requestfinished", lambda request: self.downloading.discard(request))
        page.on("requestfailed", lambda request: self.downloading.discard(request))
        page.on("domcontentloaded", lambda _: self.downloading.clear())
        page.on("close", lambda _: self.downloading.clear())

    def _failed(self, error):
        # Firefox reports a socket that it could not open as an error of the page.
        if "establish a connection" not in str(error) and "was interrupted" not in str(error):
            self.room.problems.append(f"{error}\n{error.stack}")

    def _heard(self, message):
        line = f"{message.text} {message.location.get('url', '')}"
        allowed = any(part in line for part in self.room.allowed_errors)
        if message.type == "error" and not allowed and not NETWORK_NOISE.search(line):
            self.room.problems.append(line)

    def _requested(self, request):
        url = urlsplit(request.url)
        if url.path.endswith((".js", ".css", ".json")):
            self.downloads_begun += 1
            self.downloading.add(request)
        if url.scheme.startswith("http") and url.hostname not in self.room.allowed_hosts:
            self.room.problems.append(f"A request to another host: {request.url}")

    def open(self, route=""):
        self.page.goto(self.room.url + route)

    def button(self, name):
        """The shell's button for this `data-do`, in the topmost dialog if one is open."""
        covered = "body:has(dialog[open]) #app *, dialog:has(~ dialog[open]) *"
        return self.page.locator(f'[data-do="{name}"]:not({covered})')

    def do(self, *names):
        for name in names:
            self.button(name).click()

    def double_tap(self, target, between=lambda: None, pause=300, slip=(0, 0), mouse=False):
        """Two taps on a locator or an (x, y), `pause` ms and `slip` px apart.

        No other taps count as a double tap. `between` waits for what the first one brings.
        """
        if not isinstance(target, (tuple, list)):
            target.click(trial=True)
            box = target.bounding_box()
            target = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        tap = self.page.mouse.click if mouse else self.page.touchscreen.tap
        tap(*target)
        between()
        self.page.evaluate("pause => { window.tapPause = pause; }", pause)
        tap(target[0] + slip[0], target[1] + slip[1])
        self.page.evaluate("delete window.tapPause")

    def host(self, game, name="Ann"):
        """Opens a table from the home page, sits down unless `name` is None, and gives the code."""
        self.open()
        self.page.locator(f"[data-box={game}]").click()
        self.do("host")
        self.code = self.page.locator(".p-code").inner_text()
        if name:
            self._sit(self.page.locator(".p-seats"), name)
        return self.code

    def solo(self, game, level="casual"):
        self.open()
        self.page.locator(f"[data-box={game}]").click()
        self.page.locator("dialog[open] [data-do=rules]").wait_for()
        if self.button("solo").count():
            self.do("solo", f"bot-{level}")
        else:
            self.do(level)
        self.wait_version(1)
        self.code = self.page.url.split("#/")[1]
        return self.code

    def join(self, code, name):
        self.code = code
        self.open(f"#/{code}")
        self.page.locator(".p-join [name=name]").fill(name)
        self.do("join")
        self.wait_online()

    def add_player(self, name):
        """Another person on this device."""
        self.do("add-player")
        self._sit(self.page.locator("dialog"), name)

    def _sit(self, within, name):
        within.locator("[name=name]").fill(name)
        self.do("sit")
        expect(self.person(name).locator("[data-do=person]")).to_be_visible()
        self.wait_online()

    def person(self, name):
        return self.page.locator(".p-person").filter(has=self.page.get_by_text(name, exact=True))

    def add_bot(self, level="casual"):
        seated = self.page.locator("[data-person]")
        before = seated.count()
        self.do("add-bot", f"bot-{level}")
        expect(seated).to_have_count(before + 1)

    def set_rule(self, option, value):
        if self.page.locator("details[open] > [data-do=house-rules]").count() == 0:
            self.do("house-rules")
        word = str(value).lower() if isinstance(value, bool) else value
        choice = self.page.locator(f'[data-rule="{option}"] [data-do="value-{word}"]')
        choice.click()
        expect(choice).to_have_attribute("aria-pressed", "true")

    def start(self, sound="links"):
        """Where the lobby has yet to be told, it answers how songs sound, and "no children"."""
        self.do("start")
        go = "[data-do=start-adults], [data-do=start-sound]"
        self.page.locator(f".play, {go}").first.wait_for()
        if self.page.locator(go).count():
            if self.page.locator("dialog [name=sound]").count():
                self.page.locator(f"dialog [name=sound][value={sound}]").check()
            self.page.locator(go).click()
        self.wait_version(1)

    def reload(self):
        self.page.reload()
        self.wait_online()

    def wait_online(self):
        self.page.locator("[data-online=true] main").wait_for(state="attached")

    def wait_version(self, version):
        """Until this version or a later one is shown, and its animation has ended."""
        self.page.locator(".play").wait_for()

        def shown():
            state = self.page.evaluate(STATE)
            return int(state.get("version", -1)) >= version and state.get("busy") == "false"

        wait_until(shown, f"version {version}; problems so far: {self.room.problems}")

    def version(self):
        return int(self.page.evaluate(STATE)["version"])

    def seat(self):
        seat = self.page.evaluate(STATE)["seat"]
        return None if seat == "none" else int(seat)

    def my_turn(self):
        return self.page.evaluate(STATE).get("turn") == "yours"

    def is_over(self):
        return self.page.evaluate(STATE).get("over") == "true"

    def covered(self):
        return self.page.locator("[data-do=uncover]").count() > 0

    def uncover(self):
        self.do("uncover")
        self.page.locator(".play[data-turn=yours][data-busy=false]").wait_for()

    def shot(self, name, **options):
        """Saves a screenshot in the folder that PARLOUR_SHOTS names, if it is set."""
        if folder := os.environ.get("PARLOUR_SHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png", **options)

    def check_axe(self):
        options = {"runOnly": WCAG, "resultTypes": ["violations"], "preload": False}
        if self.room.browser.browser_type.name == "firefox":
            # There it misses the shapes behind SVG text, and compares with the page's colour.
            options["rules"] = {"color-contrast": {"enabled": False}}
        found = Axe().run(self.page, options=options).response["violations"]
        lines = [
            f"{rule['id']}: {node['html'][:160]} {node['failureSummary']}"
            for rule in found
            for node in rule["nodes"]
        ]
        assert not lines, "\n".join(lines)

    def check_targets(self, selector="button, a.button, input, select, summary, [role=button]"):
        small = self.page.evaluate(SMALL_TARGETS, selector)
        assert not small, "\n".join(small)

    def check_fits(self, down=True):
        """The page scrolls neither sideways nor, unless `down` is false, downward."""
        wide, tall = self.page.evaluate(
            "[document.documentElement.scrollWidth - innerWidth,"
            " document.documentElement.scrollHeight - innerHeight]"
        )
        assert wide <= 0, f"{wide} px too wide"
        assert tall <= 0 or not down, f"{tall} px too tall"
