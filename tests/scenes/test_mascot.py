"""The pet's looks: eyes, hats, the sprout, and what it takes after."""

import itertools

import pytest

from tama.pet import shop
from tama.pet.diary import ADULTS, FORMS
from tama.pictures import hats, traits
from tama_host.gallery import looks
from tests.support import is_loaded


@pytest.fixture
def mascot(sim):
    sim.boot()
    return sim.interpreter.load("tama.gfx.mascot")


@pytest.fixture
def drawn(sim, mascot):
    """Draws a figure, and checks that it keeps to its box."""
    canvas = sim.interpreter.load("tama.gfx.canvas").Canvas()

    def draw(figure, mood=mascot.CALM, sway=0, ink=1):
        canvas.fill(1 - ink)
        empty = bytes(canvas.buffer)
        figure.draw(canvas, 20, 8, mood, sway, 0, ink)
        picture = bytes(canvas.buffer)
        canvas.fill_rect(20, 8, figure.width, figure.height, 1 - ink)
        assert bytes(canvas.buffer) == empty
        return picture

    return draw


@pytest.mark.parametrize("form", FORMS)
def test_every_hat_and_stage_shows_sways_and_fits_under_the_gauges(mascot, drawn, form):
    outfits = [(hat, hat % 4) for hat in range(shop.HATS)] + [(-1, stage) for stage in range(4)]
    pictures = []
    for hat, stage in outfits:
        figure = mascot.Mascot(form, hat, stage)
        assert figure.width <= 31 and figure.height <= 29
        pictures += [drawn(figure, mascot.HAPPY), drawn(figure, mascot.HAPPY, sway=1)]
        pictures += [drawn(figure, mascot.SAD, sway, ink=0) for sway in (0, 1)]
    assert len(set(pictures)) == len(pictures)


def test_a_hat_does_not_hide_the_sprouts_stage(mascot, drawn):
    outfits = list(itertools.product(range(shop.HATS), range(4)))
    assert len({drawn(mascot.Mascot("baby", *outfit)) for outfit in outfits}) == len(outfits)


@pytest.mark.parametrize("form", ["baby", "child", "teen", "cloud"])
def test_an_heir_shows_who_its_parent_was(sim, mascot, drawn, form):
    life, pictures = sim.world.life, set()
    life.diary.care = [1, 0, 0, 0]
    for life.diary.parent in ADULTS:
        pictures.add(drawn(mascot.of(life, form)))
    assert len(pictures) == len(ADULTS)


@pytest.mark.parametrize("adult", ADULTS)
def test_glasses_stay_on_while_it_is_content(mascot, drawn, adult):
    own, plain = mascot.Mascot("child", eyes=ADULTS.index(adult)), mascot.Mascot("child")
    moods = ("CALM", "BLINKING", "HAPPY", "PLEASED", "CHEWING", "BORED", "HUNGRY", "ASLEEP")
    shown = [
        name
        for name in moods
        if drawn(own, getattr(mascot, name)) != drawn(plain, getattr(mascot, name))
    ]
    assert shown == list(moods[: 5 if adult in ("sage", "chief") else 1])


def test_the_present_pet_is_made_anew_only_when_its_looks_change(sim, mascot, drawn):
    life = sim.world.life
    plain = mascot.of(life)
    assert mascot.of(life) is plain
    life.keeps.hat = 4
    assert drawn(mascot.of(life)) == drawn(mascot.Mascot("baby", 4)) != drawn(plain)
    assert drawn(mascot.of(life, hat=-1)) == drawn(plain)
    assert not is_loaded(sim, hats.HAT) and not is_loaded(sim, traits.EYES)


def test_the_pet_screen_shows_each_hat_leaning_and_parent():
    shots = dict(looks.shots("en"))
    assert {f"teen, leaning to {adult}" for adult in ADULTS} <= set(shots)
    assert len(set(shots.values())) == len(shots)
