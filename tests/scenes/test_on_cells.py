"""On cells: their charge and their settings, the warning, and the calmer pet."""

import pytest

from tama_host.navigation import go_to, hold_ends, open_screen, skip_to_the_parts
from tests.support import MINUTE, boot_with

GOOD_VOLTS, LOW_VOLTS = 2.85, 2.33
languages = pytest.mark.parametrize("language", ["en", "es"])


def start(sim, volts=GOOD_VOLTS, pet=None, language="en", **fields):
    sim.cells(volts)
    sim.usb(False)
    sim.light(not (pet or {}).get("asleep"))
    boot_with(
        sim, {"age_days": 5} | (pet or {}), form="owl", settings={"language": language}, **fields
    )
    sim.wait(1000)
    return sim


def bottom(sim):
    return sim.screen().text().split()[40:]


def changes(sim, real_ms):
    """The times between one picture and the next."""
    gaps, last = [0], sim.screen()
    for _ in range(real_ms // 100):
        sim.wait(100)
        gaps[-1] += 100
        if sim.screen() != last:
            last = sim.screen()
            gaps.append(0)
    return gaps


def test_the_charge_comes_and_goes_with_the_cable(sim, golden):
    sim.light(True)
    boot_with(sim, {"age_days": 5}, form="owl").cells(GOOD_VOLTS)
    on_usb = bottom(sim)
    sim.usb(False)
    sim.wait(3000)
    golden("cells-pet", sim.screen())
    assert bottom(sim) != on_usb
    sim.usb(True)
    sim.wait(3000)
    assert bottom(sim) == on_usb


@languages
def test_settings_takes_their_number_and_kind(sim, golden, language):
    open_screen(start(sim, 3.8, language=language), "cells")
    assert sim.world.charge == 100 and "batteries" not in sim.scene.rows
    for button in ("play", "speed", "play"):
        sim.press(button)
    sim.wait(1100)
    settings = sim.world.settings
    assert (settings["cells"], settings["cell_kind"]) == (3, "nimh") and sim.world.charge < 70
    golden(f"cells-{language}", sim.screen())
    sim.press("reset")
    assert sim.scene.rows[sim.scene.chosen] == "cells"


@languages
def test_only_a_w_is_asked_what_it_runs_on(sim, golden, language):
    boot_with(sim, settings={"language": language}).world.parts.wireless = True
    open_screen(sim, "cells")
    sim.press("feed")
    golden(f"cells-w-{language}", sim.screen())
    sim.press("play")
    assert sim.world.settings["batteries"] is True


@pytest.mark.parametrize("screen", ["pet", "lock"])
@pytest.mark.parametrize(("volts", "warned"), [(GOOD_VOLTS, False), (LOW_VOLTS, True)])
def test_low_cells_are_told_even_while_it_is_calm(sim, screen, volts, warned):
    start(sim, volts, {"asleep": True})
    if screen == "lock":
        hold_ends(sim)
        sim.wait(4500)
        assert sim.shows("Change the AA cells") == warned
    else:
        sim.wait(15_000)
        assert any(sim.wait(1000) or sim.shows("Change the AA") for _ in range(20)) == warned


@languages
def test_the_picture_for_empty_cells(sim, golden, language):
    start(sim, language=language).cells(2.22)
    sim.wait(20_000)
    golden(f"cells-empty-{language}", sim.screen())


@pytest.mark.parametrize(
    ("pet", "screen", "most"), [({}, "pet", 120), ({"asleep": True}, "pet", 47), ({}, "lock", 46)]
)
def test_left_alone_it_moves_seldom_but_never_stands_still(sim, pet, screen, most):
    go_to(start(sim, pet=pet, keeps={"owned": 0x3F00}), screen)
    sim.wait(15_000)
    gaps = changes(sim, 3 * MINUTE)  # on USB there would be over 360
    assert len(gaps) <= most and max(gaps) <= 4100


def test_a_press_brings_back_its_speed(sim):
    start(sim).wait(20_000)
    sim.press("feed")
    assert max(changes(sim, 8000)) <= 800


@languages
def test_the_wiring_check_judges_them(sim, golden, language):
    open_screen(start(sim, language=language), "wiring")
    skip_to_the_parts(sim)
    for name, volts in (("good", GOOD_VOLTS), ("high", 4.4), ("low", LOW_VOLTS)):
        sim.cells(volts)
        sim.wait(17_000)
        golden(f"wiring-cells-{name}-{language}", sim.screen())
    sim.usb(True)
    sim.wait(1500)
    assert sim.screen_name == "menu"


def test_no_frame_of_the_clock_the_charge_or_the_lock_allocates(micropython):
    script = """
import gc
from tama.gfx.canvas import Canvas
from tama.scenes import lock, pet
from tama.world import World

class Chip:
    def __init__(self):
        self.minutes = 0

class Parts:
    rtc = Chip()

canvas, world = Canvas(), World(lambda event, extra: None)
world.parts, world.charge, world.cells_low = Parts, 12, True
world.last_seen = (world.life.generation, "baby", True)

def allocated(scene):
    scene.update(1)
    scene.draw(canvas)
    gc.collect()
    before = gc.mem_alloc()
    for minutes in range(1440):
        world.parts.rtc.minutes = minutes
        world.now_ms += 3000
        scene.update(scene.frame_ms())
        scene.draw(canvas)
    return gc.mem_alloc() - before

for world.calm in (False, True):
    print(allocated(pet.SCENE(world)))
print(allocated(lock.SCENE(world)))
"""
    assert micropython(script).split() == ["0"] * 3
