"""What is on show: the layout, the screen's pixels, the words and the notices."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tama import savefile
from tama_host.picture import Picture
from tests import browser as chromium
from tests.host.web.face import UPRIGHT, in_view, until_screen
from tests.host.web.kept import until_running
from tests.support import state

# What sticks out of the page's width, or out of its own box.
OVERFLOWING = """() => [...document.querySelectorAll("button, p, li, label, img, canvas")]
  .filter((e) => e.checkVisibility() && !e.closest(".unseen, header") && e.clientWidth)
  .filter((e) => {
    const { left, right } = e.getBoundingClientRect();
    return left < 0 || right > document.documentElement.clientWidth
      || e.scrollWidth > e.clientWidth + 1;
  })
  .map((e) => e.id || e.textContent)"""


def resize(tab, width, height):
    """The page fits its canvases to the new size as it draws the next frame."""
    tab.set_viewport_size({"width": width, "height": height})
    tab.wait_for_function(f"() => innerWidth === {width}")
    tab.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


@pytest.mark.parametrize("locale", ["en-GB", "es-MX"])
def test_the_pet_its_buttons_and_the_help_fit_every_screen(visit, locale):
    for options, sizes in (
        (UPRIGHT, [(320, 568), (390, 664), (568, 300), (844, 340), (820, 1100), (1100, 820)]),
        ({}, [(700, 560), (900, 520), (1366, 620), (1920, 1000)]),
    ):
        tab = visit(locale=locale, **options)
        tab.evaluate("listening.hidden = false")  # as with the microphone on
        for width, height in sizes:
            resize(tab, width, height)
            assert tab.evaluate(OVERFLOWING) == [], (width, height)
            for part in ("#glass", "#reset", "#feed", "#play", "#speed", "#help", "#light"):
                box = tab.locator(part).bounding_box()
                assert min(box["width"], box["height"]) >= (20 if part == "#help" else 44)
                assert part == "#light" or 0 <= box["y"] <= height - box["height"], (part, width)


@pytest.mark.parametrize("ratio", [1.1, 2.625])
def test_each_dot_is_a_sharp_square_of_the_firmwares_picture(browser, page_file, ratio):
    # An emulated ratio would only magnify the page: a display's own is used to lay it out.
    flags = ["--disable-gpu", f"--force-device-scale-factor={ratio}", "--window-size=911,677"]
    with browser.browser_type.launch(executable_path=chromium.find(), args=flags) as launched:
        tab = launched.new_page(no_viewport=True, reduced_motion="reduce")
        tab.stepped = False
        tab.goto(page_file.as_uri())
        tab.evaluate("async () => { window.main = await import('tama/main.js') }")
        until_running(tab)
        tab.keyboard.press("m")
        until_screen(tab, "Menu")
        tab.evaluate("new Promise((done) => setTimeout(() => requestAnimationFrame(done), 100))")
        pixels = bytes(tab.evaluate("[...main.pico.evaluate('bytes(world.board.lcd.buffer)')]"))
        size = tab.evaluate("[grid.width, grid.height]")
        box = tab.locator("#glass").bounding_box()
        shot = Image.open(io.BytesIO(tab.screenshot())).convert("L")

    x, y, width, height = (box[side] * ratio for side in ("x", "y", "width", "height"))
    glass = shot.crop((x + 3 * ratio, y + 3 * ratio, x + width - 3 * ratio, y + height - 3 * ratio))
    seen = glass.point(lambda shade: 255 * (shade < 128))
    ink = Image.frombytes("L", (84, 48), Picture(pixels).dots()).point(lambda dot: 255 * dot)
    ink = ink.resize(size, Image.Resampling.NEAREST)
    assert seen.crop(seen.getbbox()).tobytes() == ink.crop(ink.getbbox()).tobytes()
    # Ink, and ink in a gap of the grid. A blurred edge would bring other shades.
    assert sum(map(bool, glass.histogram()[:128])) == 2


@pytest.mark.parametrize(
    ("locale", "language", "feed"), [("es-AR", "es", "Alimentar"), ("de-DE", "en", "Feed")]
)
def test_the_page_and_a_first_pet_speak_the_browsers_language(visit, locale, language, feed):
    tab = visit(locale=locale)
    assert tab.get_attribute("html", "lang") == language
    assert tab.get_by_role("button", name=feed, exact=True).count() == 1
    assert tab.evaluate("""main.pico.evaluate("world.settings['language']")""") == language
    assert tab.locator("#help li:not(:empty)").count() == 3


def test_both_languages_have_every_phrase_with_the_same_values(tab):
    phrases = tab.evaluate("""async () => {
      const names = ["words", "pet-words", "board-words", "save-words", "editor-words"];
      const modules = await Promise.all(names.map((name) => import(`tama/${name}.js`)));
      return modules.flatMap(Object.values).flatMap(Object.values);
    }""")
    assert len(phrases) > 100
    for english, spanish in phrases:
        assert english
        assert spanish
        assert set(re.findall(r"\{.?\}", english)) == set(re.findall(r"\{.?\}", spanish))


def choose(tab, name, data):
    with tab.expect_file_chooser() as chooser:
        tab.click("#load")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def test_a_file_is_refused_by_name_or_loaded_and_names_stay_text(tab):
    with tab.expect_download() as download:
        tab.click("#download")
    save = savefile.decode(download.value.path().read_bytes())

    assert "tama-pipo.sav" in tab.inner_text("#pet-outcome") and in_view(tab, "#pet-outcome")

    tab.evaluate("scrollTo(0, 0)")
    tab.set_input_files("#file", {"name": "<b>$&{1}.txt", "mimeType": "", "buffer": b"a list"})
    expect(tab.locator("#pet-outcome")).to_contain_text("<b>$&{1}.txt is not a pet's save")
    assert in_view(tab, "#pet-outcome")
    choose(tab, "mine.sav", savefile.encode(save | {"name": "<i>$&"}))
    expect(tab.locator("#news")).to_have_text("<i>$& is awake.")
    tab.get_by_role("button", name="Bring back Pipo").click()
    expect(tab.locator("#shelf b")).to_have_text("<i>$&")
    expect(tab.locator("#news")).to_have_text("Pipo is awake.")


@pytest.mark.parametrize(
    ("error", "notice"), [("SecurityError", "does not let"), ("QuotaExceededError", "is full")]
)
def test_a_pet_that_cannot_be_saved_is_said(visit, error, notice):
    fail = f"Storage.prototype.setItem = () => {{ throw new DOMException('', '{error}') }}"
    tab = visit(before=lambda page: page.add_init_script(fail))
    tab.evaluate("main.keeper.save()")
    expect(tab.locator("#notices")).to_contain_text(notice)
    choose(tab, "mine.sav", savefile.encode(state(name="Mochi")))
    expect(tab.locator("#pet-outcome.bad")).to_contain_text("could not store that change")


def test_a_second_tab_says_where_the_pet_is_until_it_comes(visit):
    first = visit()
    second = visit(beside=first)
    expect(second.locator("#notices")).to_contain_text("another tab")
    expect(second.locator("#load")).to_be_disabled()
    first.close()
    expect(second.locator("#keeping")).to_be_hidden()
    expect(second.locator("#news")).to_have_text("Pipo is awake.")
