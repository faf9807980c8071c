"""The loop: when it wakes, and how it shares an event loop and a USB port."""

import itertools

import pytest

from tama_host.navigation import open_screen
from tests.support import boot_with, names, saved

# Somebody else's program, which notes the longest time for which the game kept it waiting.
GUEST = b"""
import asyncio, time
from tama import boot, pins
from tama.board import Board

async def mine():
    game = asyncio.create_task(boot.run(Board(pins.STANDARD)))
    longest = 0
    for _ in range(800):
        before = time.ticks_ms()
        await asyncio.sleep_ms(10)
        longest = max(longest, time.ticks_diff(time.ticks_ms(), before))
    game.cancel()
    await asyncio.sleep_ms(10)
    print("longest", longest, game.done())

asyncio.run(mine())
"""


def verdict(sim):
    sim.wait(9000)
    _, longest_ms, done = sim.console[-1].split()
    return int(longest_ms) <= 15, done


def test_under_another_event_loop_not_even_a_crash_blocks(sim):
    sim.crashes_expected = True
    sim.write_file("/main.py", GUEST)
    sim.write_file("/lib/tama/scenes/menu.py", b"raise ValueError")
    sim.boot()
    sim.press("speed", 800)
    assert verdict(sim) == (True, "True")
    assert names(sim) == ["boot", "screen", "crash", "boot", "screen"]
    assert saved(sim)["pet"]["age_ms"] > 3500  # cancelling it saved the pet


def test_under_another_event_loop_a_held_reset_ends_only_the_game(sim):
    sim.write_file("/main.py", GUEST)
    sim.down("reset")
    sim.power_on()
    assert verdict(sim) == (True, "True")
    assert names(sim) == []


def test_a_still_screen_wakes_only_to_refresh_the_panel_and_to_read_the_room(sim):
    sim.light(True)
    boot_with(sim)
    open_screen(sim, "menu")
    sim.wait(11_000)  # past the backlight
    asyncio, sleeps_ms = sim.interpreter.shims["asyncio"], []
    sleep_ms = asyncio.sleep_ms
    asyncio.sleep_ms = lambda ms: sleeps_ms.append(ms) or sleep_ms(ms)
    sim.wait(30_000)
    assert 30_000 // 1500 <= len(sleeps_ms) <= 30_000 // 1500 + 30_000 // 5000


@pytest.mark.parametrize("reading", [True, False])
def test_a_sleeping_computer_does_not_stall_the_game(device, reading):
    device.light(True)
    device.boot()
    open_screen(device, "menu")
    device.host_reading = reading  # if not, the port is full by the time that it sleeps
    for turn in range(4):
        device.host_awake = turn < 2 - reading
        menu = device.screen()
        device.down("reset")
        device.wait(60)
        assert device.screen() != menu
        device.up("reset")
        device.press("speed", 800)
    device.host_awake = device.host_reading = True
    device.wait(2000)
    assert names(device).count("screen") == 2 + 8
    assert len(device.events) == len(device.console)


def test_a_crash_is_not_held_up_by_a_sleeping_computer(sim):
    sim.crashes_expected = True
    sim.write_file("/lib/tama/scenes/menu.py", b"raise ValueError('x' * 900)")
    sim.boot()
    sim.host_awake = False
    sim.press("speed", 720)
    sim.wait(4000)
    assert sim.scene.world.life.pet.alive


@pytest.mark.parametrize("nth_change", range(3))
def test_more_ctrl_c_does_not_cut_the_last_save_short(sim, nth_change):
    boot_with(sim)
    sim.press("feed")
    changes = itertools.count()

    def interrupt(path):
        if next(changes) in (nth_change, nth_change + 2):
            raise KeyboardInterrupt

    sim.flash.before_change = interrupt
    sim.interrupt()
    assert not sim.running
    assert saved(sim)["pet"]["feed_wait_ms"] > 0


@pytest.mark.parametrize(
    ("file", "pace", "language"),
    [
        (None, "relaxed", "en"),
        (b'{"pace": "classic", "language": "es"}', "classic", "es"),
        (b'{"language": "es"}', "relaxed", "es"),
        (b'{"pace": ["brisk"], "language": 7}', "relaxed", "en"),
        (b"[", "relaxed", "en"),
        (b"\xff[]", "relaxed", "en"),
    ],
)
def test_a_first_pet_follows_the_first_run_file(sim, file, pace, language):
    del sim.flash.files["/first-run.json"]
    if file:
        sim.write_file("/first-run.json", file)
    sim.boot()
    assert (names(sim), sim.status["pace"]) == (["boot", "screen"], pace)
    assert sim.world.settings["language"] == language


def test_a_saved_pet_ignores_the_first_run_file(sim):
    sim.write_file("/first-run.json", b'{"pace": "relaxed", "language": "es"}')
    boot_with(sim)
    assert (sim.status["pace"], sim.world.settings["language"]) == ("classic", "en")
