"""Drawing a creature in the page, and sharing it."""

import io
import zipfile

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tama_host import paths
from tama_host.assets import groups
from tama_host.assets.catalogue import built_in
from tama_host.assets.png import encode, paint
from tama_host.assets.sheet import draw_sheet
from tama_host.pack import Pack
from tama_host.portable import creatures, drafts, links
from tama_host.web import document
from tests.host.creatures.support import CAT, DARK, EARLESS, cat, drawing
from tests.host.creatures.test_drafts import bodies, pack_of
from tests.host.creatures.test_links import VERSION_1, link
from tests.host.web import kept
from tests.host.web.face import UPRIGHT, events, in_view, until_firmware
from tests.host.web.test_looks import OVERFLOWING, resize

SITE = "https://pets.test/tama/"
PREVIEWS = "[...document.querySelectorAll('#previews canvas')].map((c) => c.toDataURL())"
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  cells.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def open_editor(page):
    page.click("#draw")
    page.wait_for_selector("#editor[open]")
    return page


def stored(page):
    return page.evaluate("async () => (await import('tama/drafts.js')).stored()")


def pose(page):
    return stored(page)[0]["forms"]["baby"]["poses"][0]


def ink(page):
    rows = enumerate(pose(page)["rows"])
    return {(x, y) for y, row in rows for x, cell in enumerate(row) if cell == "#"}


def points(page, cells):
    box = page.locator("#cells").bounding_box()
    pitch = box["width"] / 32
    return [
        {"x": box["x"] + (x + 0.5) * pitch, "y": box["y"] + (y + 0.5) * pitch} for x, y in cells
    ]


def by_mouse(page, *cells):
    first, *others = points(page, cells)
    page.mouse.move(**first)
    page.mouse.down()
    for point in others:
        page.mouse.move(**point)
    page.mouse.up()


def by_finger(page, *cells):
    session = page.context.new_cdp_session(page)
    for number, point in enumerate(points(page, cells)):
        kind = "touchMove" if number else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def drop(page, name, data):
    """The draft that it gives."""
    page.evaluate(DROP, [name, list(data)])
    expect(page.locator("#creature-name")).to_have_value(name.split(".")[0].removesuffix("-pack"))
    return stored(page)[0]


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value.suggested_filename, download.value.path().read_bytes()


def file_of(draft):
    return creatures.to_file(drafts.to_creature(draft))


def until_wearing(page, width):
    until_firmware(
        page, f"app and __import__('tama.gfx.mascot').gfx.mascot.Mascot('child').width == {width}"
    )


def test_a_finger_goes_from_a_blank_grid_to_feeding_its_creature_and_can_undo_it(visit):
    page = visit(**UPRIGHT | {"device_scale_factor": 1})
    kept.adopt(page, "Luna", {"age_days": 2})
    before = kept.saved(page)
    open_editor(page)
    assert all(in_view(page, part) for part in ("#previews", "#cells", "#tools", "#use"))
    by_finger(page, (14, 5), (5, 5), (5, 20), (25, 20), (25, 5), (17, 5))
    expect(page.locator("#advice")).to_contain_text("has a hole")
    page.tap("#use")
    assert kept.creature(page) is None
    page.tap("#close-gap")
    expect(page.locator("#advice")).to_contain_text("alive")
    shown = page.evaluate(PREVIEWS)
    assert len(set(shown)) == 4
    page.wait_for_function(f"(shown) => {PREVIEWS}[0] !== shown", arg=shown[0])
    page.tap("#use")
    until_wearing(page, 21)
    assert kept.creature(page) == file_of(stored(page)[0]), "CPython makes the same file"
    after = kept.saved(page)
    assert (after["name"], after["pet"]["age_days"]) == ("Luna", 2)
    assert all(after["keeps"][key] == before["keeps"][key] for key in ("coins", "owned", "hat"))
    until_firmware(page, "type(app.scene).__name__ == 'Home'")
    page.tap("#feed")
    until_firmware(page, "world.life.pet.feed_wait_ms > 0")
    assert events(page, "fed")

    kept.reload(page)
    until_wearing(page, 21)
    open_editor(page)
    expect(page.locator("#advice")).to_contain_text("alive")
    page.tap("#undo-look")
    until_wearing(page, 27)
    assert kept.creature(page) is None and len(stored(page)) == 1


def test_the_tools_work_by_mouse_and_by_keyboard_and_no_key_reaches_the_pet(tab):
    open_editor(tab).click("#mirror")
    by_mouse(tab, (15, 2), (13, 2), (13, 4), (15, 4))
    ring = {(x, y) for x in range(13, 18) for y in (2, 4)} | {(13, 3), (17, 3)}
    assert ink(tab) == ring
    tab.click("#fill")
    by_mouse(tab, (15, 3))
    assert ink(tab) - ring == {(14, 3), (15, 3), (16, 3)}
    by_mouse(tab, (11, 11), (9, 10))
    assert pose(tab)["marks"] == [[9, 10], [21, 10], [15, 14]]
    tab.click("#undo")
    tab.keyboard.press("Control+z")
    assert (ink(tab), pose(tab)["marks"][0]) == (ring, [11, 11])
    tab.click("#mirror")

    for focus, keys in {
        "#eraser": ["Enter"],
        "#cells": ["Space", "ArrowUp", "ArrowUp", "Shift+ArrowLeft", "f", "s"],
        "#mouth": ["ArrowDown", "ArrowRight"],
    }.items():
        tab.focus(focus)
        for key in keys:
            tab.keyboard.press(key)
    assert ring - ink(tab) == {(15, 4), (15, 2), (14, 2)} and pose(tab)["marks"][2] == [16, 15]
    assert not events(tab, "fed", "played", "refused", "speed")

    tab.click("#starts >> text=Owl")
    tab.click("#more summary")
    tab.select_option("#form", "teen")
    tab.click("#cheering")
    tab.check("#no_sprout")
    by_mouse(tab, (0, 0))
    owl, first = stored(tab)
    assert list(owl["forms"]) == ["baby", "teen"] and len(first["forms"]) == 1
    assert [each["rows"][0][0] for each in owl["forms"]["teen"]["poses"]] == [".", "#"]
    assert owl["forms"]["teen"]["options"] == ["no_sprout"]
    tab.click("#resting")
    tab.click("#forget-picture")
    assert list(stored(tab)[0]["forms"]) == ["baby"]


def test_a_link_and_its_qr_code_show_the_creature_and_ask_first(visit, page_file):
    import zxingcpp

    def serve(page):
        page.route(SITE, lambda route: route.fulfill(path=page_file))

    name = "<img src=x>🐱"
    page = open_editor(visit(SITE, before=serve, site=True))
    drop(page, "cat.png", encode(paint(CAT), 8))
    page.fill("#creature-name", name)
    page.click("#share")
    url = page.input_value("#link")
    assert url == f"{SITE}#{link(cat(name))}" and len(url) < 600
    code = Image.open(io.BytesIO(page.locator("#creature-qr").screenshot()))
    assert zxingcpp.read_barcode(code).text == url

    page.goto("about:blank")
    page.goto(f"{SITE}#{VERSION_1}")
    page.evaluate("async () => { window.main = await import('tama/main.js') }")
    expect(page.locator("#invitation-title")).to_have_text("Meet Ñu <b>🐱")
    page.click("#decline")
    assert (kept.creature(page), len(stored(page)), page.url) == (None, 1, SITE)
    for fragment, why in (
        (VERSION_1[:-20], "missing or damaged"),
        (links.encode("creature", b"\x09"), "newer tama"),
        (VERSION_1 + "A" * 50_000, "missing or damaged"),
    ):
        page.goto(f"{SITE}#{fragment}")
        expect(page.locator("#invitation-text")).to_contain_text(why)
        assert not page.is_visible("#accept")
        page.keyboard.press("Escape")
    page.goto(f"{SITE}#{VERSION_1}")
    page.click("#accept")
    until_wearing(page, 17)
    assert [draft["name"] for draft in stored(page)] == ["Ñu <b>🐱", name]
    page.click("#undo-look-now")
    until_wearing(page, 27)


def test_from_disk_it_goes_as_text_a_file_or_a_pack_and_comes_back(tab, tmp_path):
    open_editor(tab).fill("#pasted", f" {link(cat())} ")
    tab.keyboard.press("Enter")
    tab.click("#alter")
    tab.click("#share")
    assert tab.input_value("#link") == link(cat()) and not tab.is_visible("#creature-qr")
    tab.keyboard.press("Escape")

    draft = drop(tab, "sheet.png", encode(draw_sheet(built_in()["bodies"]), 2))
    ours = bodies(paths.device_sources()[groups.ARCHIVE].read_bytes())
    assert bodies(file_of(draft)) == ours
    tab.click("#share")
    assert not tab.is_visible("#link") and "send the file" in tab.inner_text("#how-to-share")
    _, text = downloaded(tab, "#as-file")
    name, pack = downloaded(tab, "#as-pack")
    (tmp_path / name).write_bytes(pack)
    assert bodies(Pack(tmp_path / name).sources[groups.ARCHIVE].read_bytes()) == ours
    tab.keyboard.press("Escape")
    drop(tab, "Michi.bin", creatures.to_file(cat()))
    drop(tab, "sheet.txt", text.decode().replace("\n", "\r\n").encode("utf-16"))
    assert drop(tab, "again-pack.zip", pack)["forms"] == draft["forms"]


def test_pictures_and_packs_open_and_a_bad_file_is_refused_by_name(tab):
    open_editor(tab)
    folder = io.BytesIO()
    with zipfile.ZipFile(folder, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, rows in enumerate((EARLESS, DARK), 1):
            archive.writestr(f"Mine/Art/Body-{number}.PNG", encode(paint(rows), 3))
        archive.writestr("Mine/art/tomato.txt", "= tomato\n##")
    both = creatures.Creature("mine", {"baby": [drawing(EARLESS), drawing(DARK)]})
    drop(tab, "mine.zip", folder.getvalue())
    tab.click("#use")
    until_wearing(tab, 17)
    assert kept.creature(tab) == creatures.to_file(both)

    large = Image.new("RGB", (701, 500), "lightyellow")
    ImageDraw.Draw(large).ellipse((90, 40, 600, 460), outline="navy", width=3)
    drop(open_editor(tab), "paint.png", encode(large))
    expect(tab.locator("#advice")).to_contain_text("alive")
    for name, data, why in (
        ("white.png", encode(Image.new("RGB", (9, 9), "white")), "no dark lines"),
        ("<b>.png", b"nonsense", "not a picture"),
        ("cut.zip", folder.getvalue()[:-40], "damaged"),
        ("notes.txt", b"hello", "missing or damaged"),
        ("art.txt", b"= all\n+ face\n#x", "art.txt:3"),
        ("huge.png", encode(Image.new("1", (5000, 4000))), "too large"),
    ):
        tab.evaluate(DROP, [name, list(data)])
        expect(tab.locator("#start-outcome")).to_contain_text(name)
        assert why in tab.inner_text("#start-outcome")
    assert len(stored(tab)) == 2


def test_a_pages_own_pack_opens_and_the_creature_that_it_replaces_becomes_a_draft(visit, tmp_path):
    pack = pack_of(tmp_path / "michi", "body.png", encode(paint(CAT)))
    (tmp_path / "michi.html").write_bytes(document.make(pack))
    page = open_editor(visit((tmp_path / "michi.html").as_uri()))
    fetched = list(creatures.to_file(cat("Fetched")))
    page.evaluate("(bytes) => main.keeper.dress(new Uint8Array(bytes))", fetched)
    page.click("#starts >> text=michi")
    page.click("#use")
    page.wait_for_selector("#new-look")
    assert kept.creature(page) == creatures.to_file(cat("michi"))
    assert [draft["name"] for draft in stored(page)] == ["Fetched"]


@pytest.mark.parametrize("locale", ["en-GB", "es-MX"])
def test_it_fits_every_screen_and_says_when_a_draft_cannot_be_stored(visit, locale):
    page = open_editor(visit(locale=locale))
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    for width, height in ((320, 568), (390, 664), (844, 340), (820, 1100), (1366, 620)):
        resize(page, width, height)
        assert page.evaluate(OVERFLOWING) == [], width
        assert in_view(page, "#cells") and in_view(page, "#pencil"), width
    by_mouse(page, (1, 1))
    expect(page.locator("#draft-unstored")).to_be_visible()
    assert ink(page) == {(1, 1)}
