"""Our OLED driver against the two models, and the models against micropython-lib's driver."""

import hashlib
import random

import pytest

from tama_host import paths
from tama_host.lcd import LcdViolation
from tama_host.parts.oled import CHIPS, Ssd1306
from tama_host.picture import Picture
from tama_host.sim import Simulator

CLIENT = paths.cache_dir() / "ssd1306.py"
CLIENT_SHA256 = "b9f5331c75297774bced61bdfd12c37d4363336d064d7cf58967c88d807efbe5"


def powered(chip):
    """A board whose main.py has not run, and its bus."""
    sim = Simulator(display=chip)
    sim.power_on()
    sim.clock.limit_us = 10**12
    machine = sim.interpreter.load("machine")
    return sim, machine.I2C(0, sda=machine.Pin(4), scl=machine.Pin(5))


def lit(sim):
    glass = sim.oled.glass()
    return {(x, y) for x in range(128) for y in range(64) if glass.pixel(x, y)}


def drawn(surface, width, height, left=0, top=0):
    return {(left + x, top + y) for x in range(width) for y in range(height) if surface.pixel(x, y)}


def scribble(surface, seed=1):
    surface.buffer[:] = random.Random(seed).randbytes(len(surface.buffer))
    surface.show()


@pytest.fixture(params=CHIPS)
def ours(request):
    sim, bus = powered(request.param)
    oled = sim.interpreter.load("tama_drivers.oled").OLED(bus)
    oled.set_chip(request.param)
    return sim, oled


def theirs(chip):
    if not CLIENT.exists():
        pytest.skip(f"no {CLIENT}: .ci/run fetches it from micropython-lib")
    source = CLIENT.read_bytes()
    assert hashlib.sha256(source).hexdigest() == CLIENT_SHA256
    sim, bus = powered(chip)
    sim.write_file("/lib/ssd1306.py", source)
    return sim, sim.interpreter.load("ssd1306").SSD1306_I2C(128, 64, bus)


def test_the_ssd1306_model_shows_what_an_independent_driver_draws():
    sim, client = theirs("ssd1306")
    assert not lit(sim)
    scribble(client)
    picture = drawn(client, 128, 64)
    assert lit(sim) == picture
    client.contrast(17)
    client.invert(1)
    assert (sim.oled.level, len(lit(sim)), lit(sim) & picture) == (17, 8192 - len(picture), set())
    client.invert(0)
    client.rotate(False)
    assert lit(sim) == {(x, 63 - y) for x, y in picture}  # columns turn only when written again
    client.show()
    assert lit(sim) == {(127 - x, 63 - y) for x, y in picture}
    client.poweroff()
    assert not lit(sim)


def test_the_sh1106_model_has_no_horizontal_mode_so_that_driver_leaves_noise_below_a_line():
    noise = CHIPS["sh1106"]().ram
    sim, _ = theirs("sh1106")
    assert sim.oled.ram[:132] != noise[:132] and sim.oled.ram[132:] == noise[132:]
    assert len(lit(sim)) > 3000


def test_the_sh1106_model_shows_pages_sent_through_that_driver_from_column_two():
    sim, client = theirs("sh1106")
    client.buffer[:] = random.Random(2).randbytes(1024)
    client.write_cmd(0x40)
    for page in range(8):
        for command in (0xB0 | page, 0x02, 0x10):
            client.write_cmd(command)
        client.write_data(client.buffer[page * 128 : (page + 1) * 128])
    assert lit(sim) == drawn(client, 128, 64)


@pytest.mark.parametrize("data", [b"\x01\xaf", b"\x00\x20\x03", b"\x00\xff", b"\x80\x18\x40\x00"])
def test_the_model_refuses_misuse(data):
    oled = Ssd1306()
    oled.start(0x3C, 400_000)
    with pytest.raises(LcdViolation):
        for value in data:
            oled.receive(value)


def test_the_picture_is_in_the_middle_either_way_up(ours):
    sim, oled = ours
    scribble(oled)
    picture = drawn(oled, 84, 48, 22, 8)
    assert lit(sim) == picture
    oled.rotate(True)
    assert lit(sim) == {(127 - x, 63 - y) for x, y in picture}


def test_only_changes_are_sent(ours):
    sim, oled = ours
    chance = random.Random(3)
    for _ in range(30):
        before = sim.oled.data_bytes_received
        spots = {(chance.randrange(84), chance.randrange(48)) for _ in range(chance.randrange(20))}
        for x, y in spots:
            oled.pixel(x, y, not oled.pixel(x, y))
        oled.show()
        pieces = {(x // 12, y // 8) for x, y in spots}
        assert sim.oled.data_bytes_received - before == 12 * len(pieces)
        assert sim.screen() == Picture(bytes(oled.buffer))


@pytest.mark.parametrize("upside_down", [False, True])
def test_it_drifts_a_pixel_a_minute_and_leaves_nothing_behind(ours, upside_down):
    sim, oled = ours
    oled.rotate(upside_down)
    oled.rect(0, 0, 84, 48, 1)
    oled.show()
    corners = []
    for _ in range(17):
        left, top = min(lit(sim))
        assert lit(sim) == drawn(oled, 84, 48, left, top)
        assert sim.screen() == Picture(bytes(oled.buffer))
        corners.append((left, top))
        sim.clock.sleep_us(60_000_000)
        oled.refresh()
    assert set(corners) == {(22 + step, 8 + step) for step in range(-4, 5)}
    assert corners[-1] == corners[0]


@pytest.mark.parametrize("guess", CHIPS)
@pytest.mark.parametrize("upside_down", [False, True])
def test_only_the_right_chip_lights_both_edges_and_the_wrong_one_shows_no_noise(
    ours, guess, upside_down
):
    sim, oled = ours
    oled.rotate(upside_down)
    oled.set_chip(guess)
    assert not lit(sim)
    oled.mark_edges(True)
    sides = {x // 64 for x, _ in lit(sim)}
    assert len(sides) == (2 if isinstance(sim.oled, CHIPS[guess]) else 1)


def test_six_refreshes_mend_a_panel_that_lost_its_supply_unnoticed(ours):
    sim, oled = ours
    scribble(oled)
    picture = lit(sim)
    sim.oled.lose_setup()
    for _ in range(6):
        oled.refresh()
    assert lit(sim) == picture


def test_nothing_allocates_on_micropython(micropython):
    output = micropython(
        """
import micropython
from breadboard import time
from machine import Pin
from tama_drivers.oled import OLED
from tama_drivers.pcd8544 import PCD8544

class Bus:
    sent = 0
    def write(self, data):
        Bus.sent += len(data)
    def writeto(self, address, data):
        self.write(data)

def main():
    for lcd in (OLED(Bus()), PCD8544(Bus(), Pin(1), Pin(2), Pin(3))):
        lcd.rotate(True)
        Bus.sent = 0
        micropython.heap_lock()
        for frame in range(200):
            lcd.pixel(frame % 84, frame % 48, 1)
            lcd.show()
            lcd.backlight(frame % 2 == 1)
            lcd.refresh()
            time.sleep_ms(1000)
        micropython.heap_unlock()
        print(Bus.sent > 200 * 84)
main()
"""
    )
    assert output.split() == ["True", "True"]
