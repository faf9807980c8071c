"""A save never fails for want of memory while a screen holds any, and each trouble has its name."""

import errno

import pytest

from tama_host.navigation import go_to, open_screen
from tests.support import boot_with, names, saved


def starve(sim, where, until=lambda: False):
    """Make a part of every save raise MemoryError, until the condition holds."""
    owner, name = {
        "state": (sim.world, "to_state"),
        "encoding": (sim.interpreter.load("tama.savefile"), "pieces"),
        "writing": (sim.interpreter.load("tama.storage"), "make_folder"),
    }[where]
    real = getattr(owner, name)

    def starved(*arguments):
        if not until():
            raise MemoryError
        return real(*arguments)

    setattr(owner, name, starved)


def unsaved(sim):
    return [(each["on"], each.get("cause")) for each in sim.events if each["event"] == "unsaved"]


@pytest.mark.parametrize("where", ["state", "encoding", "writing"])
@pytest.mark.parametrize("screen", ["pet", "shop", "numbers"])
def test_the_screens_give_way_to_a_save_and_the_open_one_comes_back(sim, screen, where):
    go_to(boot_with(sim), screen)
    sim.wait(3000)
    scene, came_from, seen = sim.scene, sim.world.came_from, len(sim.events)
    starve(sim, where, lambda: f"tama.scenes.{screen}" not in sim.interpreter.modules)
    sim.world.records["mark"] = 7
    sim.world.save_soon()
    sim.wait(4000)
    assert (saved(sim)["records"]["mark"], saved(sim)["out_of_memory"]) == (7, 1)
    assert sim.scene is not scene and type(sim.scene).__name__ == type(scene).__name__
    assert sim.world.came_from == came_from and not sim.screen().blank
    assert names(sim, seen) == []
    go_to(sim, "status")


def test_a_game_comes_back_as_it_was_stored(sim):
    open_screen(boot_with(sim, records={"numbers": {"round": 7, "score": 300}}), "numbers")
    sim.scene.run.score = 450
    starve(sim, "encoding", lambda: "tama.scenes.numbers" not in sim.interpreter.modules)
    sim.world.save_now()
    sim.wait(1500)
    assert (sim.scene.run.round, sim.scene.run.score) == (7, 450)


def test_a_heap_that_stays_full_is_told_as_that(sim):
    boot_with(sim)
    starve(sim, "encoding")
    sim.press("feed")
    sim.wait(5000)
    assert unsaved(sim) == [(True, "memory")] and sim.screen_name == "pet"


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "full"), (errno.EIO, "flash")])
def test_a_flash_that_refuses_is_told_as_that_and_costs_no_screen(sim, number, cause):
    def refuse(path):
        raise OSError(number, "no")

    scene = boot_with(sim).scene
    sim.flash.before_change = refuse
    sim.press("feed")
    sim.wait(3000)
    assert unsaved(sim) == [(True, cause)] and sim.scene is scene


def test_the_count_of_full_heaps_starts_again_at_power_up(sim):
    boot_with(sim, out_of_memory=3).press("feed")
    sim.wait(3000)
    assert "out_of_memory" not in saved(sim)
