"""The key lock."""

import random

import pytest

from tama.pet import tuning
from tama.pins import BUTTONS
from tama_host.navigation import hold_ends, unlock
from tests.support import HOUR, MINUTE, boot_with, names, power_cycle

GROWN = {"age_days": 5}


def locked(sim, pet=None, **fields):
    sim.light(True)
    boot_with(sim, GROWN | (pet or {}), **{"form": "owl"} | fields)
    hold_ends(sim)
    assert sim.screen_name == "lock"
    return sim


@pytest.mark.parametrize(("first", "second"), [("reset", "speed"), ("speed", "reset")])
def test_both_ends_lock_it_and_do_nothing_else_however_long_they_are_held(sim, first, second):
    boot_with(sim, GROWN, form="owl")
    before = len(sim.events)
    sim.down(first)
    sim.wait(100)
    sim.press(second, 3000)
    sim.up(first)
    sim.press("play")
    assert (names(sim, before), sim.screen_name) == (["screen"], "lock")


@pytest.mark.parametrize("language", ["en", "es"])
def test_it_says_how_to_unlock_it_and_that_works(sim, golden, language):
    locked(sim, settings={"language": language}).wait(5000)
    golden(f"lock-{language}", sim.screen())
    sim.press("feed")
    golden(f"lock-hint-{language}", sim.screen())
    hold_ends(sim, 1200)
    golden(f"lock-held-{language}", sim.screen())
    before = len(sim.events)
    sim.press("play")
    assert (names(sim, before), sim.screen_name) == (["screen"], "pet")


@pytest.mark.parametrize(
    "slip",
    [
        lambda sim: hold_ends(sim, 700),
        lambda sim: (hold_ends(sim, 1200), sim.wait(4500)),
        lambda sim: (hold_ends(sim, 1200), sim.press("feed")),
        lambda sim: (hold_ends(sim, 1200), sim.press("play", 1000)),
        lambda sim: hold_ends(sim, 6000),
        lambda sim: (sim.down("feed"), hold_ends(sim, 1200), sim.up("feed"), sim.wait(50)),
        lambda sim: (sim.down("reset"), sim.down("speed"), sim.wait(1200)),
    ],
    ids=["short", "late", "other", "long tap", "leant on", "neighbour", "not let go"],
)
def test_a_near_miss_leaves_it_locked(sim, slip):
    slip(locked(sim))
    sim.press("play")
    assert sim.screen_name == "lock"


def test_a_pocket_does_nothing_and_lights_nothing(sim):
    chance, before = random.Random(18), len(locked(sim).events)
    for _ in range(80):
        start = chance.randrange(4)
        pressed = BUTTONS[start : start + chance.randint(1, 4)]
        for act in (sim.down, sim.up):
            for button in chance.sample(pressed, len(pressed)):
                act(button)
                sim.wait(chance.choice((0, 30, 200)))
            sim.wait(chance.choice((30, 300, 2500)))
            assert not sim.backlight
    assert names(sim, before) == []


def test_it_outlasts_a_power_cut_until_it_is_undone(sim):
    locked(sim).wait(2500)
    power_cycle(sim)
    assert sim.screen_name == "lock"
    unlock(sim)
    sim.wait(2500)
    power_cycle(sim)
    assert sim.screen_name == "pet"


def test_the_pet_sleeps_on_show(sim):
    locked(sim).light(False)
    sim.fast_forward(4 * MINUTE)
    assert (sim.status["state"], sim.screen_name) == ("asleep", "lock")
    assert sim.shows("zZ")


def test_a_death_stays_locked_and_the_grave_is_kept(sim, golden):
    locked(sim, {"hearts": [1, 16 * 3000]}).wait(6000)
    sim.press("reset")
    sim.wait(4500)
    assert (sim.status["state"], sim.screen_name) == ("dead", "lock")
    golden("lock-grave", sim.screen())
    unlock(sim)
    assert sim.shows("Goodbye") and sim.status["state"] == "dead"


def test_growing_waits_to_be_seen(sim):
    days, age_ms = divmod(tuning.ADULT_AT_MIN * MINUTE - 3000, 24 * HOUR)
    locked(sim, {"age_days": days, "age_ms": age_ms}, form="teen").wait(6000)
    assert "grew" in names(sim)
    unlock(sim)
    sim.wait(2000)
    assert sim.shows("Look, I grew!")
