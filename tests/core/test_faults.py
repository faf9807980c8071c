import random

import pytest

from tama.pins import BUTTONS
from tama_host.navigation import open_screen
from tama_host.sim.shims.time import PERIOD
from tests.chips import installed_chip, run_until
from tests.strict import StrictSimulator
from tests.support import DAY, HOUR, MINUTE, boot_with, names, power_cycle, saved

LOG = "/data/crash.log"
BROKEN_MENU = {"/lib/tama/scenes/menu.py": b"raise ValueError('no menu today')"}
FAILING_TASK = b"""
import asyncio
async def task(names):
    await asyncio.sleep_ms(300)
    names["world"].life.name = "Saved"
    raise ValueError("in another task")
"""


def crashes(device):
    return [event["final"] for event in device.events if event["event"] == "crash"]


def crashing(device, files):
    device.crashes_expected = True
    for path, data in files.items():
        device.write_file(path, data)
    device.light(True)
    device.boot()


def test_a_crash_saves_logs_shows_itself_and_restarts(device, golden):
    crashing(device, BROKEN_MENU)
    device.press("feed")
    device.press("speed", 800)
    device.wait(400)
    golden("crash", device.screen())
    assert b"ValueError: no menu today" in device.read_file(LOG)
    assert saved(device)["pet"]["age_ms"] >= 800
    device.wait(4500)
    assert names(device)[-3:] == ["crash", "boot", "screen"]
    device.press("feed")
    assert device.status["event"] == "refused"


def test_repeated_crashes_in_another_task_stop_at_the_screen(device, golden):
    crashing(device, {"/lib/aiorepl.py": FAILING_TASK})
    device.wait(15_000)
    assert crashes(device) == [False, False, True]
    assert saved(device)["name"] == "Saved"
    golden("crash-stopped", device.screen())


def test_rare_crashes_never_stop_the_game_and_the_log_stays_small(sim):
    crashing(sim, BROKEN_MENU)
    for _ in range(8):
        sim.press("speed", 800)
        sim.fast_forward(11 * MINUTE)
    assert crashes(sim) == [False] * 8
    log = sim.read_file(LOG)
    assert 2000 < len(log) <= 4096
    assert log.startswith(b"--- tama")
    assert log.endswith(b"ValueError: no menu today\n")


def test_a_broken_pet_screen_does_not_cost_the_pet(sim):
    boot_with(sim, name="Ada", settings={"language": "es"})
    sim.power_off()
    sim.crashes_expected = True
    sim.write_file("/lib/tama/world.py", b"def (")
    sim.power_on()
    sim.wait(10_000)
    assert crashes(sim) == [False, False, True]
    assert sim.shows("Un error")
    assert saved(sim)["name"] == "Ada"


def test_holding_reset_at_power_up_skips_the_game(device, golden):
    device.down("reset")
    device.power_on()
    device.wait(3000)
    golden("repl", device.screen())
    assert device.events == []
    assert device.read_file("/data/pet.sav") is None


def test_a_screen_that_lost_its_set_up_is_right_again_within_ten_seconds(device):
    device.boot()
    open_screen(device, "menu")
    picture = device.screen()
    for pause_ms in (50, 700):
        device.wait(pause_ms)
        device.lcd.lose_setup()
        assert device.screen().blank
        device.wait(10_000)
        assert device.screen() == picture


def test_a_computer_that_does_not_read_the_port_does_not_stall_the_game(device):
    device.light(True)
    device.boot()
    open_screen(device, "menu")
    device.host_reading = False
    for _ in range(3):  # each round is two event lines, more than the port holds
        menu = device.screen()
        device.down("reset")
        device.wait(30)
        assert device.screen() != menu
        device.up("reset")
        device.press("speed", 900)
    device.host_reading = True
    device.wait(1500)
    assert names(device).count("screen") == 2 + 6
    assert len(device.events) == len(device.console)


def test_lines_that_nobody_reads_are_dropped_whole_and_the_newest_kept(sim):
    sim.boot()
    sim.host_reading = False
    for _ in range(99):
        sim.press("speed")
    sim.host_reading = True
    sim.wait(600)
    assert len(sim.events) == len(sim.console) < 40
    assert sim.status["day_hours"] == 1


@pytest.mark.parametrize("first_tick_ms", [0, PERIOD // 2 - 5000, PERIOD - 5000])
def test_stalls_the_ticks_wrap_and_a_jumping_rtc_lose_no_time(first_tick_ms):
    sim = StrictSimulator(first_tick_ms=first_tick_ms)
    sim.light(True)
    boot_with(sim, day_hours=3)
    chance = random.Random(first_tick_ms)
    for _ in range(40):
        sim.stall(chance.choice([0, 45, 400, 1200, 30_000]))
        sim.interpreter.shims["time"].rtc_offset_s = chance.randrange(2**31)
        sim.wait(chance.randrange(30_001, 31_000) if sim.clock.frozen else 777)
    sim.press("feed")
    pressed_at_ms = sim.now_ms - 120
    sim.wait(2000)
    pet = saved(sim)["pet"]
    fed_at_age_ms = pet["age_ms"] - (HOUR - pet["feed_wait_ms"])
    assert fed_at_age_ms == 8 * (int(pressed_at_ms) - 3)  # the game starts 3 ms after power-up
    sim.check()


def test_a_press_across_the_ticks_wrap_is_one_press():
    sim = StrictSimulator(first_tick_ms=PERIOD - 400)
    sim.boot()
    sim.press("speed", 800)
    assert (sim.screen_name, names(sim).count("speed")) == ("menu", 0)


@pytest.mark.long
def test_400_game_days_of_random_inputs_and_power_cuts(sim):
    chance = random.Random(400)
    sim.boot()
    game_ms = 0
    while game_ms < 400 * DAY:
        for _ in range(chance.randrange(4)):
            sim.press(chance.choice(BUTTONS), chance.choice([30, 60, 60, 750]))
        sim.light(chance.random() < 0.5)
        sim.sound(chance.random() < 0.1)
        if chance.random() < 0.05:
            power_cycle(sim)
            assert sim.screen_name == "pet"
        step_ms = chance.choice([1000, 1000, HOUR, 12 * HOUR, DAY])
        real_ms = step_ms // sim.world.life.clock.speed
        sim.stall(real_ms)
        sim.wait(real_ms + 30)
        game_ms += step_ms
    assert sim.running
    assert {"fed", "played", "slept", "woke", "died", "reset", "grew"} <= set(names(sim))


GREEDY_MENU = b"""
from tama.scenes import Scene
hoard = None
class SCENE(Scene):
    def press(self, button):
        global hoard
        self.world.life.feed()
        for size in (2000, 200, 1):
            try:
                while True:
                    hoard = (hoard, bytes(size))
            except MemoryError:
                pass
        hoard = (hoard, bytes(2000))
"""


@pytest.mark.chip
def test_a_screen_that_takes_all_the_memory_does_not_cost_the_pet():
    chip = installed_chip()
    crashing(chip, {"/lib/tama/scenes/menu.py": GREEDY_MENU})
    open_screen(chip, "menu")
    chip.press("play")
    run_until(chip, lambda: names(chip).count("boot") == 2, 20_000)
    assert b"MemoryError" in chip.read_file(LOG)
    assert saved(chip)["pet"]["feed_wait_ms"] > 0
