"""Calling a friend from the page."""

import io

from PIL import Image
from playwright.sync_api import expect

from tama.pet import friends, guestbook
from tama_host.portable import calls, creatures, links
from tests.friends.test_codes import CODE_1, LINK_1
from tests.host.creatures.support import cat
from tests.host.web import kept
from tests.host.web.face import UPRIGHT, events, until_firmware
from tests.host.web.test_looks import OVERFLOWING

SITE = "https://pets.test/tama/"
GUEST_WIDTH = (
    "hasattr(getattr(app.scene, 'page', 0), 'plan') and "
    "__import__('sys').modules['tama.gfx.guest'].dress(app.scene.page.guest).width"
)


def open_friends(page):
    page.click("#friends")
    page.wait_for_selector("#calling[open]")


def call(page, text):
    page.fill("#their-code", text)
    page.keyboard.press("Enter")


def test_a_link_brings_the_name_and_the_drawing_to_another_page(visit, page_file):
    import zxingcpp

    def serve(page):
        page.route(SITE, lambda route: route.fulfill(path=page_file))
        page.add_init_script("window.trueSeed = true")

    caller = visit(SITE, before=serve, site=True, **UPRIGHT)
    kept.adopt(caller, "<b>Ñu", keeps={"owner": 1})
    drawn = list(creatures.to_file(cat()))
    caller.evaluate("(bytes) => main.keeper.dress(new Uint8Array(bytes))", drawn)
    open_friends(caller)
    assert caller.evaluate(OVERFLOWING) == []
    url, card = caller.input_value("#friend-link"), guestbook.card(1, "child", -1, -1)
    assert caller.text_content("#own-code").replace(" ", "") == friends.code(card)
    picture = Image.open(io.BytesIO(caller.locator("#friend-qr").screenshot()))
    assert zxingcpp.read_barcode(picture).text == url

    host = visit(SITE, before=serve, site=True)
    assert kept.saved(host)["keeps"]["owner"] > 1  # all but two seeds of 65,536
    host.goto(url)
    expect(host.locator("#knocking-title")).to_have_text("<b>Ñu is at the door")
    assert not events(host, "friend")
    host.click("#let-in")
    until_firmware(host, f"({GUEST_WIDTH}) == 17")
    assert kept.saved(host)["friends"] == f"{card} 1 <b>Ñu" and kept.creature(host) is None
    assert "<b>Ñu has come to see" in host.text_content("#news")

    host.reload()  # the drawing is kept, and a code brings it back
    host.evaluate("async () => { window.main = await import('tama/main.js') }")
    kept.until_running(host)
    open_friends(host)
    call(host, friends.code(card))
    until_firmware(host, f"({GUEST_WIDTH}) == 17")
    assert kept.saved(host)["friends"] == f"{card} 2 <b>Ñu"


def test_a_code_is_typed_loosely_and_a_wrong_one_is_kept(tab):
    open_friends(tab)
    for text, why in (
        (CODE_1[::-1], "Nobody there"),
        ("", "Nobody there"),
        (tab.text_content("#own-code"), "your own pet"),
    ):
        call(tab, text)
        expect(tab.locator("#call-outcome")).to_contain_text(why)
        assert tab.input_value("#their-code") == text
    call(tab, f" {CODE_1[:4]}-{CODE_1[4:]} ".replace("2", "Z").lower())
    until_firmware(tab, "type(getattr(app.scene, 'page', 0)).__name__ == 'Name'")
    assert not tab.is_visible("#calling")


def test_a_link_that_cannot_be_followed_says_why_and_changes_nothing(tab):
    open_friends(tab)
    for text, why in (
        (LINK_1[:-3], "missing or damaged"),
        (LINK_1 + "A" * 50_000, "missing or damaged"),
        (links.encode(calls.KIND, b"\x09"), "newer tama"),
        (tab.input_value("#friend-link"), "your own pet"),
    ):
        call(tab, text)
        expect(tab.locator("#knocking-text")).to_contain_text(why)
        assert not tab.is_visible("#let-in")
        tab.keyboard.press("Escape")
    kept.adopt(tab, "Mochi", {"hearts": [0, 1]})
    call(tab, LINK_1)
    expect(tab.locator("#knocking-text")).to_contain_text("Only a living pet")
    assert not events(tab, "friend")


def test_a_link_ends_the_tour(tab):
    tab.click("#tour")
    tab.evaluate("(link) => { location.hash = link }", LINK_1)
    tab.click("#let-in")
    until_firmware(tab, GUEST_WIDTH)
    assert [event["guest"] for event in events(tab, "friend")] == ["Ñoño"]
