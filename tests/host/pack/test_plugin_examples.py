"""The manual's plugins and the starter's three, run as they are written."""

import re
from datetime import datetime

import pytest

from tama import savefile
from tama_host import cli, paths
from tama_host.board import packs
from tama_host.navigation import open_screen
from tama_host.pack import Pack
from tests.bench import route
from tests.bench.wasm import wasm_device
from tests.chips import installed_chip, run_until
from tests.host.pack.support import example_plugins
from tests.host.pack.test_guard import set_aside
from tests.host.pack.test_manual import code
from tests.support import DAY, HOUR, MINUTE, boot_with, names, saved

PAGE = (paths.MANUAL / "making" / "plugins.md").read_text(encoding="utf-8")
FIRST, LED, STORY = re.findall(r"```\w+\n(.*?)```", PAGE, re.DOTALL)
TUNE_HZ = 2093


@pytest.fixture(params=["sim", pytest.param("chip", marks=pytest.mark.chip)])
def device_with(request, folder, sim_with):
    """Makes an unpowered device with a pack of these files."""
    if request.param == "sim":
        return lambda files: sim_with(folder(files))
    return lambda files: installed_chip(packs.board_files(Pack(folder(files))))


def walk(device, steps):
    for level in (False, None) * steps:
        device.drive_pin(6, level)
        device.wait(70)


def led_levels(device):
    levels = []
    for _ in range(4):
        device.wait(500)
        levels.append(device.spare_pins()[16][1])
    return levels


def test_the_first_examples_have_under_ten_lines(folder, sim_with):
    assert example_plugins()["plugins/last_heart.py"].decode() == LED
    assert all(len([line for line in text.splitlines() if line]) < 10 for text in (FIRST, LED))
    sim = sim_with(folder({"plugins/manners.py": FIRST}))
    sim.boot()
    sim.press("feed")
    assert sim.shows("Thank you, chef!")


def test_the_led_and_the_tilt_switch_work_under_slower_hunger(device_with):
    device = device_with(example_plugins() | {"rules.toml": "heart_hours = 16"})
    device.light(True)
    boot_with(device, {"age_ms": 1, "hearts": [2, 2500 * 16]})  # 2.5 s of a standard heart
    device.wait(1200)
    assert led_levels(device) == [0] * 4 and device.status["health"] == 2
    device.wait(2000)
    assert device.status["health"] == 1 and led_levels(device) in ([0, 1, 0, 1], [1, 0, 1, 0])
    device.press("feed")
    open_screen(device, "numbers")
    walk(device, 21)
    assert led_levels(device) == [0] * 4
    assert (saved(device)["records"]["steps"], saved(device)["keeps"]["coins"]) == (20, 11)
    assert not set_aside(device) and not {"crash", "unsaved"} & set(names(device))


@pytest.mark.chip
def test_on_the_chip_mistakes_are_named_and_the_guards_time_is_not_the_plugins(folder):
    tick = "def on_event(world, event, details):\n    world.every(200)\ndef on_tick(world):\n    "
    files = {
        "plugins/busy.py": tick + "for _ in range(80_000): pass",
        "plugins/fine.py": tick + "world.life.keeps.coins += 1; world.records['fine'] = 1",
        "plugins/taken.py": "from machine import *\nADC(26), Pin(16)\nPin(11, Pin.OUT)",
        "plugins/spoilt.py": tick + "world.records['spoilt'] = {1}",
        "plugins/glow.py": "from machine import PWM\npwm = PWM(2, freq=50, duty_u16=9)\n"
        + "def on_event(world, event, details):\n    if event == 'fed': pwm.deinit()",
    }
    chip = installed_chip(packs.board_files(Pack(folder(files))))
    chip.cells(3.0)
    boot_with(chip, records=route.LARGEST_GAMES)
    chip.wait(4000)
    assert dict(set_aside(chip)) == {
        "taken.py:3": "ValueError: the game uses GP11 for feed",
        "spoilt.py": "TypeError: records cannot hold set",
        "busy.py": "RuntimeError: over 50 ms, three times",
    }
    chip.usb(False)
    for _ in range(3):
        chip.press("play")
        chip.wait(400)
    assert not chip.light_sleeps
    chip.press("feed")
    chip.wait(3000)
    run_until(chip, lambda: chip.read_file(savefile.SAVE), 2000)  # it may be between two renames
    assert chip.light_sleeps and saved(chip)["keeps"]["coins"] > 25


def test_they_run_on_the_pages_micropython(folder):
    files = example_plugins() | {"plugins/taken.py": "import machine\nmachine.Pin(11)"}
    files["plugins/pay.py"] = (
        "def on_event(world, event, details):\n"
        "    if event == 'boot': world.every(100); world.records['pay'] = 1\n"
        "def on_tick(world):\n    world.life.earn(1, 'pay')"
    )
    with wasm_device(packs.board_files(Pack(folder(files)))) as page:
        page.boot()
        page.wait(1050)
    assert set_aside(page) == [("taken.py:2", "ValueError: the game uses GP11 for feed")]
    assert names(page).count("coins") == 10


def test_the_alarm_wakes_the_pet_and_rings_once_a_day(folder, sim_with):
    sim = sim_with(folder(example_plugins() | {"rules.toml": "wait_on_last_heart = true"}))
    sim.fit_clock(datetime(2030, 1, 7, 7, 20))
    sim.boot()
    sim.fast_forward(9 * MINUTE)
    assert sim.status["state"] == "asleep"
    while sim.status["state"] == "asleep":
        sim.wait(50)
    assert sim.world.parts.rtc.minutes == 7 * 60 + 30
    assert sim.board.tone_hz == TUNE_HZ and sim.shows("Ring, ring!")
    sim.fast_forward(DAY - HOUR)
    assert names(sim).count("woke") == 1
    sim.fast_forward(2 * HOUR)
    assert names(sim).count("woke") == 2


def test_with_no_clock_chip_the_alarm_is_silent(folder, sim_with):
    sim = sim_with(folder(example_plugins()))
    sim.boot()
    sim.fast_forward(HOUR)
    assert "woke" not in names(sim) and not set_aside(sim)


def test_the_manuals_story_passes(folder, tmp_path):
    (tmp_path / "try.txt").write_text(STORY, encoding="utf-8")
    assert (
        cli.main(["replay", str(tmp_path / "try.txt"), "--pack", str(folder(example_plugins()))])
        == 0
    )


def test_the_reference_has_every_name_and_its_examples_run(folder, sim_with):
    listed = code("Plugins", 0)
    hooks = [line for line in listed if line.startswith("def ")]
    examples = [line for line in listed if line not in hooks]
    source = f"{hooks[0]}\n    {'; '.join(examples)}\n"
    source += "".join(
        f"{hook}\n    print('called', {hook.split()[1][:6]!r})\n" for hook in hooks[1:]
    )
    sim = sim_with(folder({"plugins/all.py": source}))
    sim.boot()
    sim.wait(600)
    walk(sim, 1)
    assert {"called on_tic", "called on_pin"} <= set(sim.console) and sim.shows("Hello!")
    own = vars(sim.interpreter.load("tama.plugins").PluginWorld)
    shown = set(re.findall(r"world\.(\w+)", " ".join(examples))) - {"life"}
    assert shown == {name for name in own if not name.startswith("_")}
