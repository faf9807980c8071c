"""The emulated board itself, with small programs in place of the firmware."""

import subprocess
import sys

import pytest

from tama_host.chip import CLOCK_HZ, ChipDevice
from tama_host.device import Pulses
from tama_host.lcd import LcdViolation
from tests.chips import blank_chip, micropython_image, run_until

pytestmark = pytest.mark.chip

LCD = """
spi = SPI(0, {hz}, polarity={polarity}, phase={phase}, sck=Pin(18), mosi=Pin({din}), miso=None)
ce, dc, rst = (Pin(n, Pin.OUT, value=1) for n in (17, 20, 21))
rst(0); rst(1); ce(0); dc(0)
spi.write(b"\\x21\\xbf\\x20\\x0c\\x40\\x80")
dc(1)
spi.write(bytes(range(252)) * 2)
"""

COUNT_EDGES = """
edges = [0]
def count(pin):
    edges[0] += 1
pin = Pin(15, Pin.IN, Pin.PULL_UP)
pin.irq(count, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
"""


def chip_with(program):
    source = f"import time\nfrom machine import SPI, Pin\ntime.sleep_ms(50)\n{program}\n"
    chip = ChipDevice(micropython_image(), {"/main.py": source.encode()})
    chip.power_on()
    return chip


def at_prompt(chip):
    run_until(chip, lambda: any("help()" in line for line in chip.console))
    return chip


def lcd_program(hz=1_000_000, polarity=0, phase=0, din=19):
    return LCD.format(hz=hz, polarity=polarity, phase=phase, din=din)


def ask(chip, expression):
    seen = len(chip.console)
    chip.send(expression.encode() + b"\r")
    run_until(chip, lambda: len(chip.console) >= seen + 2)
    return chip.console[seen + 1]


def test_spi_bytes_reach_the_lcd_at_the_bus_rate():
    chip, times = chip_with(lcd_program()), []
    chip.on_lcd_byte = lambda: times.append(chip.now_ms)
    at_prompt(chip)
    assert chip.lcd.ram == bytes(range(252)) * 2
    assert len(times) == 510
    assert times[-1] - times[-501] == pytest.approx(500 * 0.008)


@pytest.mark.parametrize(
    ("setup", "complaint"),
    [({"hz": 6_000_000}, "6,000,000 Hz"), ({"phase": 1}, "mode 1"), ({"polarity": 1}, "mode 2")],
)
def test_the_lcd_sees_a_wrong_rate_or_mode(setup, complaint):
    with pytest.raises(LcdViolation, match=complaint):
        at_prompt(chip_with(lcd_program(**setup)))


def test_data_on_another_pin_does_not_reach_the_lcd():
    assert at_prompt(chip_with(lcd_program(din=3))).lcd.bytes_received == 0


def test_a_run_does_not_depend_on_how_it_is_sliced():
    def run(slices):
        chip = chip_with(COUNT_EDGES + lcd_program())
        chip.sound(True)
        for _ in range(slices):
            chip.wait(200 / slices)
        return chip.cycles, chip.console, chip.lcd.bytes_received

    assert run(1) == run(40)


def test_cycles_count_only_time_awake():
    chip = at_prompt(chip_with(""))
    chip.wait(10)
    before = chip.cycles
    chip.wait(1000)
    assert chip.cycles - before < CLOCK_HZ // 1000
    chip.send(b"while 1: pass\r\r")
    chip.wait(20)
    before = chip.cycles
    chip.wait(10)
    assert chip.cycles - before == pytest.approx(CLOCK_HZ / 100, rel=0.01)


def test_every_edge_of_a_pulse_train_interrupts_and_a_repeated_level_does_not():
    chip = at_prompt(chip_with(COUNT_EDGES))
    for same in (True, None, True, True):
        chip.drive("sound", same)
        chip.wait(1)
    assert ask(chip, "edges") == "[0]"
    chip.drive("sound", Pulses(True, 1000, 200))
    chip.wait(19.5)
    chip.drive("sound", None)
    assert ask(chip, "edges, pin()") == "([40], 1)"


def test_a_stall_stops_the_core_while_edges_latch_and_the_timer_runs():
    chip = at_prompt(chip_with(COUNT_EDGES))
    started_ms = int(ask(chip, "time.ticks_ms()"))
    chip.stall(400)
    before = chip.cycles
    chip.sound(True)
    chip.wait(300)
    chip.sound(False)
    chip.wait(99)
    assert chip.cycles == before
    chip.wait(5)
    assert ask(chip, "edges") == "[1]"
    assert 400 <= int(ask(chip, "time.ticks_ms()")) - started_ms < 450


def test_callbacks_come_on_time_even_across_a_power_cut():
    chip, times = chip_with(""), []
    chip.at(5, chip.power_off)
    chip.at(7, lambda: chip.at(1, lambda: times.append(chip.now_ms)))
    chip.at(2.5, lambda: times.append(chip.now_ms))
    chip.wait(10)
    assert times == pytest.approx([2.5, 8], abs=0.001)
    assert chip.now_ms == pytest.approx(10, abs=0.001)


def test_a_host_that_does_not_read_blocks_print_until_it_does():
    chip = at_prompt(chip_with(""))
    chip.host_reading = False
    seen = len(chip.console)
    chip.send(b"t = time.ticks_ms(); print('x' * 2000); t = time.ticks_ms() - t\r")
    chip.wait(300)
    assert len(chip.console) == seen
    chip.host_reading = True
    chip.wait(50)
    assert "x" * 2000 in chip.console
    assert int(ask(chip, "t")) > 250


def test_files_and_inputs_outlast_a_power_cut():
    program = "with open('log', 'a') as f: f.write(str(Pin(11, Pin.IN, Pin.PULL_UP)()))"
    chip = at_prompt(chip_with(program))
    chip.down("feed")
    chip.power_off()
    chip.write_file("/data/note", b"kept")
    chip.console.clear()
    chip.power_on()
    at_prompt(chip)
    assert chip.read_file("/log") == b"10"
    assert ask(chip, "open('/data/note').read()") == "'kept'"
    assert chip.read_file("/absent") is None


def test_mpremote_copies_to_a_blank_chip_and_resets_it(tmp_path):
    (tmp_path / "main.py").write_text("import time\ntime.sleep_ms(50)\nprint('started')\n")
    chip = blank_chip()
    with chip.serial_port() as port:
        command = ["connect", port, "cp", "main.py", ":", "+", "reset"]
        subprocess.run(
            [sys.executable, "-m", "mpremote", *command], cwd=tmp_path, check=True, timeout=120
        )
    run_until(chip, lambda: any(line.endswith("started") for line in chip.console))


def test_a_chip_that_is_given_no_pace_asks_for_the_classic_one():
    chip = ChipDevice(micropython_image())
    chip.write_file("/main.py", b"import time; time.sleep(1); print(open('first-run.json').read())")
    chip.power_on()
    run_until(chip, lambda: any('"pace": "classic"' in line for line in chip.console))
    assert list(chip.files()) == ["/main.py"]
