"""Letters, words and pictures that must not be taken for something else."""

import unicodedata

import pytest

from tama.pet.diary import FORMS
from tama.words import keepsakes, status_adults
from tama_host.navigation import open_screen
from tama_host.picture import HEIGHT, WIDTH
from tama_host.translation.phrases import text_font
from tests.support import boot_with, state

GLYPHS = text_font().glyphs
SLOPES = {"\N{COMBINING ACUTE ACCENT}": 1, "\N{COMBINING GRAVE ACCENT}": -1}


def ink(canvas):
    return {(x, y) for x in range(WIDTH) for y in range(HEIGHT) if canvas.pixel(x, y)}


def test_acute_and_grave_accents_slant():
    for letter, glyph in GLYPHS.items():
        if slope := SLOPES.get(unicodedata.normalize("NFD", letter)[-1]):
            upper, lower = glyph.rows[1:3]
            assert upper.count("#") == lower.count("#") == 1, letter
            assert upper.index("#") - lower.index("#") == slope, letter


@pytest.mark.parametrize("pair", ["ft", "fl", "ít", "ía", "mí", "Él", "Ál"])
def test_two_letters_are_closer_than_two_words(pair):
    """Measured at the height of the small letters, where the eye looks for spaces."""
    left, right = (GLYPHS[letter].rows[2:7] for letter in pair)
    gaps = [
        len(a) - a.rindex("#") + b.index("#")
        for a, b in zip(left, right, strict=True)
        if "#" in a and "#" in b
    ]
    assert sum(gaps) / len(gaps) < GLYPHS[" "].width + 2


def test_no_keepsake_has_the_name_of_an_adult():
    for language in range(2):
        adults = {name[language] for name in status_adults.NAMES}
        assert not adults & {name[language] for name in keepsakes.NAMES}


def test_the_widest_hat_never_reaches_the_lamp(sim):
    sim.light(True)
    boot_with(sim, {"age_days": 5}, form="star", keeps=state()["keeps"] | {"hat": 6})
    lamp_x = sim.interpreter.load("tama.scenes.pet.view")._CORNERS[1][0]
    half = sim.interpreter.load("tama.gfx.mascot").of(sim.world.life).width // 2
    places = set()
    for _ in range(150):
        sim.wait(600)
        places.add(sim.scene.actor.x)
    assert len(places) > 3 and max(places) + half < lamp_x


def test_a_badge_is_not_under_the_mouth(sim):
    sim.power_on()
    mascot, pictures = sim.interpreter.load("tama.gfx.mascot"), []
    for badge in (-1, 0):
        canvas = sim.interpreter.load("tama.gfx.canvas").Canvas()
        figure = mascot.Mascot("child", badge=badge)
        figure.draw(canvas, 0, 0, mascot.CALM)
        pictures.append(ink(canvas))
    assert min(x for x, _ in pictures[1] - pictures[0]) > figure.width // 2


@pytest.mark.parametrize("form", FORMS[2::4])
def test_on_the_map_nothing_stands_behind_the_pets_body(sim, form):
    sim.light(True)
    stars = dict.fromkeys(["1-1", "1-2", "1-3", "2-1"], 3)
    boot_with(sim, form=form, records={"office": {"stars": stars}})
    open_screen(sim, "office")
    sim.wait(2000)
    street, pictures = sim.scene.page._street, []
    for pet in (street._pet, None):
        canvas = sim.interpreter.load("tama.gfx.canvas").Canvas()
        street._pet = pet
        street.draw(canvas, 1)
        pictures.append(ink(canvas))
    feet = max(y for _, y in pictures[0] - pictures[1])
    assert not [x for x, y in pictures[1] if abs(x - street.pet_x) < 7 and 0 <= feet - y < 8]
