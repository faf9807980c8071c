import random

import pytest

from tama.pins import BUTTONS
from tama.scenes import HOLD_MS, RESET, SPEED
from tama_host.navigation import open_screen
from tests.support import DAY, MINUTE, boot_with, names


def actions(device):
    by_itself = ("boot", "screen", "level", "coins", "wish", "said")
    return [name for name in names(device) if name not in by_itself]


def bounce(device, button, down, chance):
    for index in range(2 * chance.randrange(1, 6) + 1):
        (device.down if (index % 2 == 0) == down else device.up)(button)
        device.wait(chance.uniform(0.02, 1.5))


def test_bouncing_contacts_give_one_press(device):
    device.light(True)
    device.boot()
    chance = random.Random(4)
    for _ in range(6):
        bounce(device, "speed", True, chance)
        device.wait(chance.uniform(25, 120))
        bounce(device, "speed", False, chance)
        device.wait(chance.uniform(25, 120))
    device.wait(200)
    assert actions(device) == ["speed"] * 6


def test_a_short_press_is_not_lost_in_loud_noise(device):
    device.boot()
    device.sound(True, 4000)
    for pause_ms in (0, 13, 29, 47):
        device.wait(pause_ms)
        device.press("speed", 30)
    device.wait(200)
    assert actions(device) == ["speed"] * 4


@pytest.mark.parametrize(("button", "event"), [("feed", "fed"), ("speed", "speed")])
def test_a_short_press_is_not_lost_in_a_stall(device, button, event):
    device.boot()
    device.stall(1200)  # a save that erases three blocks
    device.wait(100)
    device.press(button, 30)
    assert actions(device) == []
    device.wait(1300)
    assert actions(device) == [event]


@pytest.mark.parametrize("down_at_ms", [1, 600, 1150])
def test_a_tap_counts_wherever_in_a_stall_it_begins(sim, down_at_ms):
    sim.boot()
    sim.stall(1200)
    sim.wait(down_at_ms)
    sim.press("speed", 100)
    sim.wait(1500)
    assert (actions(sim), sim.screen_name) == (["speed"], "pet")


@pytest.mark.parametrize("button", [SPEED, RESET])
def test_a_stall_does_not_make_a_hold_of_a_button_that_was_let_go_in_it(sim, button):
    sim.boot()
    sim.at(HOLD_MS[button] - 200, lambda: sim.stall(1200))
    sim.press(BUTTONS[button], HOLD_MS[button] - 100)
    sim.wait(1500)
    assert (actions(sim), sim.screen_name) == ([], "pet")


def test_buttons_pressed_together_all_count(device):
    device.boot()
    for change in (device.down, device.up):
        for button in BUTTONS:
            change(button)
        device.wait(150)
    assert sorted(actions(device)) == ["fed", "played", "speed"]


@pytest.mark.parametrize("from_the_start", [True, False])
def test_a_stuck_button_acts_at_most_once_and_leaves_the_others_working(sim, from_the_start):
    sim.light(True)
    if from_the_start:
        sim.down("feed")
    sim.boot()
    sim.down("feed")
    sim.wait(2 * MINUTE)
    sim.press("play")
    assert actions(sim) == ([] if from_the_start else ["fed"]) + ["played"]
    sim.up("feed")
    sim.wait(100)
    sim.press("feed")
    assert actions(sim)[-1] == ("fed" if from_the_start else "refused")


def test_a_button_stuck_in_the_menu_does_not_keep_it_open(sim):
    sim.boot()
    open_screen(sim, "menu")
    sim.down("feed")
    sim.wait(95_000)
    assert sim.screen_name == "pet"


def test_a_stuck_reset_makes_one_new_pet(sim):
    sim.boot()
    sim.press("reset", MINUTE)
    assert actions(sim) == ["reset"]


@pytest.mark.parametrize(
    ("real_ms", "outcome"), [(300, ("pet", ["speed"])), (690, ("pet", [])), (710, ("menu", []))]
)
def test_speed_is_a_tap_or_a_hold_and_never_both(sim, real_ms, outcome):
    sim.boot()
    sim.press("speed", real_ms)
    assert (sim.screen_name, actions(sim)) == outcome


def test_a_held_press_does_not_carry_into_the_next_screen(sim):
    sim.boot()
    sim.press("speed", 3000)
    assert sim.scene.chosen == 0
    sim.press("reset", 5000)
    assert (sim.screen_name, actions(sim)) == ("pet", [])


def test_holding_repeats_in_a_menu(sim):
    sim.boot()
    open_screen(sim, "menu")
    sim.press("speed", 350 + 2 * 110 + 50)
    assert sim.scene.chosen == 4


def test_a_button_left_alone_for_half_the_ticks_period_still_works(sim):
    boot_with(sim)
    for _ in range(7):
        sim.stall(DAY)
        sim.wait(DAY + 100)
    sim.press("reset")
    assert sim.status["event"] == "reset"


@pytest.mark.parametrize("game", ["numbers", "office"])
def test_a_button_held_in_a_game_keeps_the_pet_awake(sim, game):
    boot_with(sim, day_hours=1)
    open_screen(sim, game)
    sim.press("speed", 20_000)
    assert "slept" not in names(sim)
