"""The score book over three evenings, and the button that prints the box."""

from random import Random

import pypdfium2
from playwright.sync_api import expect

from tests.browser import heartbeats_taps


def chosen_book(host):
    return host.page.locator("select[name=book] option:checked")


def test_a_group_finds_its_book_again_and_strangers_get_a_new_one(room):
    ann, bob = room.phone(), room.phone(size=(360, 640), dark=True)
    for evening in (1, 2):
        bob.join(ann.host("heartbeats", "Ann"), "<b>Bob</b>")
        if evening == 2:
            expect(chosen_book(ann)).to_have_text("Ann, <b>Bob</b>")
            ann.shot("book-lobby", full_page=True)
        heartbeats_taps.answer(ann, "rounds", 1)
        ann.start()
        heartbeats_taps.play_to_end(room, [ann, bob], Random(evening))
        for device in (ann, bob):
            expect(device.button("book")).to_be_visible()

    bob.do("book")
    expect(bob.page.locator(".bk-cover")).to_contain_text("2 games")
    expect(bob.page.locator(".bk-chart .bk-heart")).to_have_count(2)
    bob.check_axe()
    bob.check_targets()
    bob.check_fits(down=False)
    bob.shot("book-phone", full_page=True)
    with bob.page.expect_download() as saving:
        bob.do("csv")
    assert saving.value.path().read_text("utf-8-sig").count("<b>Bob</b>") == 2

    bob.do("share")
    key = bob.page.locator("dialog input").input_value().split("#")[1]
    friend = room.phone(size=(1280, 720), language="nl")
    friend.open(f"#{key}")
    friend.do("rename")
    friend.page.locator("dialog input").fill("Vrijdag")
    friend.page.keyboard.press("Enter")
    expect(friend.page.locator(".bk-cover h2")).to_have_text("Vrijdag")
    friend.check_axe()
    friend.shot("book-laptop", full_page=True)

    friend.join(ann.host("strive", "Ann"), "Cas")
    expect(chosen_book(ann)).to_have_text("A new book")
    ann.check_axe()


def test_the_host_prints_the_box_in_their_language(room):
    ann = room.phone(language="de")
    ann.host("heartbeats", "Ann")
    ann.do("print")
    ann.page.locator("[name=service]").select_option("apple")
    ann.check_axe()
    ann.shot("print")
    with ann.page.expect_download() as saving:
        ann.do("make-pdf")
    guide = pypdfium2.PdfDocument(saving.value.path())[0].get_textpage().get_text_bounded()
    assert "90 Songs" in guide
    assert "Apple Music" in guide
