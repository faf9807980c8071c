"""The strict simulator's eye for ink that touches, and the font that keeps clear of it."""

import pytest

from tama_host import paths
from tama_host.assets.fonts import read_font
from tests.strict import StrictSimulator

GLYPHS = read_font(paths.FIRMWARE.parent / "assets" / "fonts" / "text.txt").glyphs
LETTERS = [letter for letter in map(chr, range(256)) if letter.isalpha()]


def touching(draw):
    sim = StrictSimulator()
    sim.boot()
    canvas = sim.interpreter.load("tama.gfx.canvas").Canvas()
    draw(canvas, sim.interpreter.load("tama.gfx.widgets"))
    canvas.clear()
    sim.power_off()
    return {text for text, _, _ in sim.touching}


@pytest.mark.parametrize(
    ("draw", "touches"),
    [
        (lambda c, w: c.write("ñ", 9, -1), True),
        (lambda c, w: (c.write("ñ", 9, 7), c.hline(0, 7, 84, 1)), True),
        (lambda c, w: (c.write("ñ", 9, 9), c.hline(0, 16, 84, 1)), True),
        (lambda c, w: (c.write("ñ", 9, 9), c.vline(8, 0, 48, 1)), True),
        (lambda c, w: (c.write("ñ", 9, 9), c.vline(12, 0, 48, 1)), True),
        (lambda c, w: (c.fill_rect(0, 10, 84, 9, 1), c.write("ñ", 9, 9, 0)), True),
        (lambda c, w: (c.number(7, 9, 9), c.vline(12, 0, 48, 1)), True),
        (lambda c, w: (c.write("ñ", 9, 7), c.hline(0, 6, 84, 1)), False),
        (lambda c, w: (c.write("ñ", 9, 9), c.pixel(8, 9, 1)), False),
        (lambda c, w: (c.write("ñ", 0, 9), c.vline(83, 0, 48, 1)), False),
        (lambda c, w: (c.write("ñ", 9, 9), w.panel(c, 10, 0, 30, 30)), False),
    ],
)
def test_ink_that_touches_is_noticed(draw, touches):
    assert bool(touching(draw)) == touches


def test_no_letter_touches_a_title_a_chosen_row_or_a_bubble():
    def draw(canvas, widgets):
        for start in range(0, len(LETTERS), 12):
            text = "".join(LETTERS[start : start + 12])
            widgets.title(canvas, text)
            widgets.list_row(canvas, 0, text, True)
            widgets.list_row(canvas, 1, text, False)
            widgets.panel(canvas, 0, 30, 84, 11)
            canvas.write(text, 2, 31)
            canvas.clear()

    assert not touching(draw)


def test_the_font_has_every_latin_1_letter_below_an_empty_row():
    assert set(LETTERS) <= set(GLYPHS)
    assert not [letter for letter, glyph in GLYPHS.items() if "#" in glyph.rows[0]]


def test_0_and_8_are_plainly_different():
    zero, eight = ("".join(GLYPHS[digit].rows) for digit in "08")
    assert sum(a != b for a, b in zip(zero, eight, strict=True)) >= 5
