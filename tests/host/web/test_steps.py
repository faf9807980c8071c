"""The breadboard's steps on the page."""

from urllib.parse import unquote

from tama_host.pack import load
from tama_host.web import contents
from tama_host.wiring.cards import cards


def test_a_phone_shows_the_same_steps_in_letters_that_can_be_read(visit):
    tab = visit(locale="en-GB", viewport={"width": 360, "height": 640})
    tab.locator("#steps").wait_for()
    for language in ("en", "es"):
        folds = tab.locator("#steps details").all()
        for fold, card in zip(folds, cards(language), strict=True):
            fold.evaluate("(fold) => { fold.open = true }")
            image = fold.get_by_alt_text(card.text)
            assert fold.locator("summary").inner_text() == card.title
            assert unquote(image.get_attribute("src").split(",")[1]) == card.svg
            box = image.bounding_box()
            assert box["x"] + box["width"] <= 360
            assert 17 * box["width"] / 400 >= 12  # the size of its text, in CSS pixels
        tab.click("#language")


def test_a_pack_with_its_own_pins_gets_no_steps(tmp_path):
    (tmp_path / "pins.txt").write_text("feed = 5")
    assert contents.gather(load(tmp_path), None)["built"]["steps"] == ""
