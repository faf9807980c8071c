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


# Code that a Pico runs, and what the simulator and the page say that they lack.
ONLY_ON_THE_BOARD = {
    "from machine import Pin, RTC; RTC().datetime()": "machine.RTC",
    "from machine import *; time_pulse_us(Pin(2), 1)": "machine.time_pulse_us",
    "import rp2; rp2.asm_pio(set_init=rp2.PIO.OUT_LOW)": "rp2.asm_pio",
    "from dht import DHT11; DHT11(2)": "dht.DHT11",
    "import _thread; _thread.start_new_thread(print, ())": "_thread.start_new_thread",
    "import machine; machine.mem32[0x40000000]": "machine.mem32[0x40000000]",
    "import machine; machine.mem8[0] = 1": "machine.mem8",
    "import uasyncio; uasyncio.Event()": "asyncio.Event",
    "from machine import *; I2C(1, sda=Pin(2), scl=Pin(3)).scan()": "I2C.scan",
    "from machine import *; I2C(1, sda=Pin(2), scl=Pin(3)).writeto(39, b'')": "An I2C part at 0x27",
    "from machine import *; SPI(0, sck=Pin(2), mosi=Pin(3))": "SPI to a part of your own",
}
ONE_OF_EACH = """
import neopixel
from machine import ADC, PWM, Pin, Timer
led, switch, knob = Pin("LED", Pin.OUT), Pin(2, Pin.IN, Pin.PULL_UP), ADC(26)
switch.irq(lambda pin: led(not pin()))
dimmer = PWM(Pin(16), freq=440)
timer = Timer(period=50, callback=lambda timer: dimmer.duty_u16(knob.read_u16()))
strip = neopixel.NeoPixel(Pin(0), 2)
strip[1] = (255, 128, 0)
strip.write()
"""
