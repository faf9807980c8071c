"""Works the pins while tests/scripts/beginner.py runs, and notes all that can be seen of it."""

from pathlib import Path

from tests.chips import run_until

SCRIPT = (Path(__file__).parents[2] / "scripts" / "beginner.py").read_bytes()
FILES = {
    "/beginner.py": SCRIPT,
    "/main.py": b"""
import time, beginner
from machine import Pin
go = Pin(10, Pin.IN, Pin.PULL_UP)
time.sleep_ms(50)
for step, _ in enumerate(beginner.book()):
    print("stop", step)
    while go() != step % 2:
        time.sleep_ms(1)
""",
}
STOPS = 16
# By the stop at which it is done: a level or None for a pin, or volts as a float.
DRIVES = {
    1: {6: False, 7: True, 8: True},
    2: {6: None, 7: False, 8: None},
    4: {6: False},
    5: {26: 1.0, 27: 3.3, 28: True},
}


def pins_at_each_stop(device, run_to):
    seen = []
    for stop in range(STOPS):
        run_to(stop)
        seen.append(device.spare_pins())
        for number, level in DRIVES.get(stop, {}).items():
            (device.set_voltage if isinstance(level, float) else device.drive_pin)(number, level)
        device.wait(50)
    return seen


def read_on(device):
    """What it printed, and the spare pins at each stop."""

    def run_to(stop):
        device.drive("reset", stop % 2 == 0)
        run_until(device, lambda: f"stop {stop}" in device.console)

    for path, data in FILES.items():
        device.write_file(path, data)
    device.power_on()
    seen = pins_at_each_stop(device, run_to)
    return [line for line in device.console if not line.startswith("stop ")], seen
