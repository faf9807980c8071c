"""Presses that were meant for a screen that has just gone."""

from datetime import datetime

import pytest

from tama_host.navigation import open_screen, wait_for_screen
from tests.scenes.test_pet_screen import doing, start
from tests.support import DAY, HOUR, names


def timed_out(sim, name):
    start(sim)
    open_screen(sim, name)
    wait_for_screen(sim, "pet", 61_000)


@pytest.mark.parametrize("name", ["shop", "menu", "status", "duet"])
def test_after_a_timeout_speed_waits_for_two_seconds_without_a_press(sim, name):
    timed_out(sim, name)
    for button in ("speed", "speed", "feed", "speed", "speed"):
        sim.wait(1700)
        sim.press(button)
    assert "speed" not in names(sim) and "fed" in names(sim)
    sim.wait(2000)
    sim.press("speed")
    assert sim.status["day_hours"] == 12


def test_a_hold_of_speed_still_opens_the_menu_and_taps_move_in_it(sim):
    timed_out(sim, "shop")
    open_screen(sim, "album")
    assert sim.screen_name == "album"


def test_speed_works_at_once_after_going_back_by_a_button(sim):
    start(sim)
    open_screen(sim, "menu")
    sim.wait(5000)
    sim.press("reset")
    sim.press("speed")
    assert sim.status["day_hours"] == 12


def after_a_day_away(sim, **fields):
    sim.fit_clock(datetime(2040, 6, 1, 12))
    start(sim, {"hearts": [2, 16 * HOUR // 4]}, **fields)
    sim.world.life.pet.feed_wait_ms = sim.world.life.pet.play_wait_ms = HOUR
    sim.wait(2500)
    sim.power_off()
    sim.wait(DAY)
    sim.boot()
    assert (sim.screen_name, sim.status["health"]) == ("away", 1)


@pytest.mark.parametrize(
    ("button", "event", "act"), [("feed", "fed", "EAT"), ("play", "played", "PLAY")]
)
def test_after_a_day_away_the_waits_are_over_and_the_card_takes_the_press(sim, button, event, act):
    after_a_day_away(sim)
    sim.press(button)
    assert (sim.screen_name, doing(sim)) == ("pet", act)
    assert names(sim).count(event) == 1 and "refused" not in names(sim)


def test_locked_keys_do_not_feed_it_through_that_card(sim):
    after_a_day_away(sim, settings={"locked": True})
    sim.press("feed")
    assert sim.screen_name == "lock" and "fed" not in names(sim)


def test_speed_waits_too_when_that_card_ends_by_itself(sim):
    after_a_day_away(sim)
    wait_for_screen(sim, "pet", 11_000)
    sim.press("speed")
    assert "speed" not in names(sim)
