"""Planting the seed, and the heir's page of Status."""

import pytest

from tama.pet import diary
from tama_host.navigation import go_to, open_screen
from tests.scenes.test_pet_screen import doing, start
from tests.support import names, power_cycle


def plant(sim, **fields):
    start(sim, {"age_days": 23}, name="Tofu", **{"form": "owl"} | fields)
    open_screen(sim, "album")
    for button in ("feed", "play", "play", "speed", "play"):
        sim.press(button)


def family(sim):
    go_to(sim, "status")
    sim.press("feed")
    sim.press("feed")


@pytest.mark.parametrize("form", diary.ADULTS)
def test_the_parent_says_goodbye_before_the_egg_hatches(sim, form):
    language = ("en", "es")[diary.ADULTS.index(form) % 2]
    plant(
        sim, form=form, keeps={"found": diary.ADULTS.index(form)}, settings={"language": language}
    )
    captions = set()
    while sim.screen_name == "album":
        assert sim.shows("Tofu")
        captions.add(sim.texts[-1])
        sim.press("play")  # which skips nothing
        sim.wait(580)
    assert len(captions) == 9
    assert doing(sim) == "HATCH" and names(sim).count("planted") == 1


@pytest.mark.parametrize("language", ["en", "es"])
def test_status_shows_the_parent_and_the_generation_even_after_a_cut(sim, golden, language):
    plant(sim, settings={"language": language})
    sim.wait(2000)
    golden(f"farewell-{language}", sim.screen())
    power_cycle(sim)
    family(sim)
    assert sim.shows("Tofu")
    golden(f"status-family-{language}", sim.screen())


def test_back_cuts_it_short(sim):
    plant(sim)
    sim.press("reset")
    assert (sim.screen_name, doing(sim)) == ("pet", "HATCH")


@pytest.mark.parametrize("generation", [0, 98, 99, 0xFFFFFF])
def test_a_pet_from_no_seed_has_no_parent(sim, generation):
    start(sim, generation=generation)
    family(sim)
    assert sim.shows("From an egg")
