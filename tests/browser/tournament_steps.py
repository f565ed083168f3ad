"""What people do at a tournament, on their phones."""

import re

from playwright.sync_api import expect

from tests.browser.text_fit import misfits

SETTLED = "[data-online=true] main > div:not([data-settling])"
LINES = """() => [...document.querySelectorAll(".t-standings tbody tr")].map(row => ({
  names: [...row.querySelectorAll("bdi")].map(name => name.textContent),
  place: row.querySelector(".t-place").textContent,
  points: Number(row.querySelector(".t-points").textContent),
  own: row.matches("[aria-current]"),
}))"""


def open_hall(host, game, name="Ann"):
    """From the home page. The host plays along unless `name` is None."""
    host.open()
    host.do("tournament", f"tournament-{game}")
    host.code = host.page.locator(".t-hall .p-code").inner_text()
    if name:
        host._sit(host.page.locator(".p-seats"), name)
    return host.code


def guests(room, code, names, **options):
    phones = [room.phone(**options) for _ in names]
    for phone, name in zip(phones, names, strict=True):
        phone.join(code, name)
    return phones


def add_people(room, code, names):
    """People with no browser. Gives their tokens."""
    path = f"/api/_client/tables/{code}/people"
    return [
        room.http.post(path, json={"name": n}).raise_for_status().json()["token"] for n in names
    ]


def set_number(host, name, value):
    """`name` is "rounds" or "minutes"."""
    with host.page.expect_response("**/tournament") as answer:
        host.page.locator(f"select[name={name}]").last.select_option(str(value))
    assert answer.value.ok


def wait_at_table(phone, round_number):
    """Gives the number and the code of the table that the phone has been taken to."""
    where = phone.page.locator(".t-where p")
    expect(where).to_contain_text(re.compile(rf"^\w+ {round_number}, "))
    code = phone.page.locator(f"{SETTLED}.play").get_attribute("data-table")
    return int(re.findall(r"\d+", where.inner_text())[1]), code


def wait_in_hall(phone, phase):
    phone.page.locator(f"{SETTLED}.t-hall[data-phase={phase}]").wait_for()


def standings(phone):
    return phone.page.evaluate(LINES)


def check_screen(device, name, names=()):
    """People's `names` may break anywhere."""
    device.shot(f"tournament-{name}")
    device.check_fits()
    device.check_targets()
    device.check_axe()
    assert misfits(device, free=names) == []
