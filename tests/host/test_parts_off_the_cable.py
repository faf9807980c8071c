"""Cells, USB, light sleep, the sensors' switch and the clock chip, as small programs meet them.

Most run on the simulator and on the emulated chip, which must agree.
"""

from datetime import datetime

import pytest

from tama import pins
from tama_host.chip import ChipDevice
from tama_host.lcd import LcdViolation
from tama_host.parts.supply import PowerViolation
from tama_host.sim import Simulator
from tests.chips import micropython_image, run_until

WIRING = pins.STANDARD | {"sensor_power": 8}

# It waits for Play, so that a test can first pull the cable. `say` waits for the cable to be back.
PRELUDE = """
import machine, sys, time
from machine import ADC, I2C, PWM, SPI, Pin
vbus, feed, play = Pin(24, Pin.IN), Pin(11, Pin.IN, Pin.PULL_UP), Pin(12, Pin.IN, Pin.PULL_UP)
def say(*values):
    while not vbus():
        time.sleep_ms(5)
    time.sleep_ms(30)
    print("said", *values)
def slept(ms):
    began = time.ticks_ms()
    machine.lightsleep(ms)
    return time.ticks_diff(time.ticks_ms(), began)
while play():
    time.sleep_ms(1)
"""

LCD = """
spi = SPI(0, {hz}, sck=Pin(18), mosi=Pin(19), miso=None)
ce, dc, rst = (Pin(n, Pin.OUT, value=1) for n in (17, 20, 21))
rst(0); rst(1); ce(0); dc(0)
machine.lightsleep(5)
{cure}
spi.write(b"\\0")
say()
"""


def simulated(program, **options):
    sim = Simulator(wiring=WIRING, **options)
    sim.write_file("/main.py", (PRELUDE + program).encode())
    return sim


@pytest.fixture(params=["sim", pytest.param("chip", marks=pytest.mark.chip)])
def board(request):
    def make(program):
        if request.param == "sim":
            return simulated(program)
        return ChipDevice(micropython_image(), {"/main.py": (PRELUDE + program).encode()}, WIRING)

    return make


def start(device, cells=3.0, usb=False):
    device.cells(cells)
    device.power_on()
    device.wait(150)
    device.usb(usb)
    device.wait(5)
    device.down("play")
    return device


def said(device, after_ms=100):
    device.wait(after_ms)
    device.usb(True)
    run_until(device, lambda: any(line.startswith("said") for line in device.console), 1000)
    return next(line for line in device.console if line.startswith("said")).split()[1:]


@pytest.mark.parametrize(("usb", "vsys"), [(True, 4.7), (False, 2.7)])
def test_vbus_shows_the_cable_and_vsys_the_higher_supply_less_its_diode(board, usb, vsys):
    vbus, third = said(start(board("say(vbus(), ADC(Pin(29)).read_u16())"), usb=usb))
    assert (int(vbus), int(third) / 65535 * 9.9) == (usb, pytest.approx(vsys, abs=0.01))


def test_light_sleep_is_counted_and_the_ticks_go_on(board):
    device = start(board("say(slept(200) + slept(300))"))
    assert int(*said(device, 600)) == pytest.approx(500, abs=4)
    assert (device.light_sleeps, device.light_sleep_ms) == (2, pytest.approx(500, abs=1))


def test_an_edge_ends_a_light_sleep_and_its_handler_waits_until_interrupts_are_enabled(board):
    program = """
seen = [0]
def note(pin):
    seen[0] = 1
feed.irq(note, hard=True)
state = machine.disable_irq()
ms, early = slept(500), seen[0]
machine.enable_irq(state)
say(ms, early, seen[0])
"""
    device = start(board(program))
    device.wait(50)
    device.down("feed")
    ms, early, late = map(int, said(device))
    assert (ms, early, late) == (pytest.approx(50, abs=3), 0, 1)


@pytest.mark.parametrize(("guard", "expected_ms"), [("machine.disable_irq()", 0), ("0", 200)])
def test_an_edge_before_the_call_is_slept_through_unless_it_is_kept_pending(
    board, guard, expected_ms
):
    program = f"""
feed.irq(lambda pin: None, hard=True)
state = {guard}
while feed():
    time.sleep_us(100)
time.sleep_us(100)
ms = slept(200)
machine.enable_irq(state)
say(ms)
"""
    device = start(board(program))
    device.wait(5)
    device.down("feed")
    assert int(*said(device, 300)) == pytest.approx(expected_ms, abs=2)


@pytest.mark.parametrize(("cure", "hz"), [("", 1e6 * 125 / 48), ("machine.freq(125000000)", 1e6)])
def test_the_lcd_bus_follows_the_peripheral_clock(board, cure, hz):
    device = start(board(LCD.format(hz=1_000_000, cure=cure)))
    said(device)
    assert device.lcd.clock_hz == pytest.approx(hz, abs=1)


def test_a_bus_that_is_too_quick_after_waking_fails(board):
    with pytest.raises(LcdViolation, match="5,208,333 Hz"):
        said(start(board(LCD.format(hz=2_000_000, cure=""))))


@pytest.mark.parametrize(
    ("program", "supply", "complaint"),
    [
        ("slept(20)", {"usb": True}, "VBUS present"),
        ("slept(500)", {}, "after VBUS came"),
        ("p = PWM(Pin(9), freq=440, duty_u16=999); slept(20)", {}, "middle of a note"),
        ("open('note', 'w').close()", {"cells": 2.15}, "1.85 V could brown out"),
    ],
)
def test_what_a_real_board_would_suffer_fails(board, program, supply, complaint):
    with pytest.raises(PowerViolation, match=complaint):
        said(start(board(program), **supply))


def test_a_board_without_a_supply_is_off_and_one_on_cells_is_silent_until_the_cable_comes(board):
    device = board("print('lost'); say('heard')")
    device.usb(False)
    device.power_on()
    assert not device.powered
    device.cells(2.4)
    device.down("play")
    assert said(device, 200) == ["heard"]
    device.usb(False)
    assert device.powered
    device.cells(2.0)
    assert not device.powered


def test_switched_modules_float_while_off_and_need_a_moment(board):
    program = """
power, sound = Pin(8, Pin.OUT, value=0), Pin(15, Pin.IN, Pin.PULL_UP)
light = Pin(14, Pin.IN, Pin.PULL_UP)
levels = [light(), sound()]
power(1)
for _ in range(2):
    time.sleep_ms(6)
    levels += [light(), sound()]
power(0)
say(*levels)
"""
    device = board(program)
    device.light(True)
    device.sound(False)
    assert said(start(device)) == list("110001")
    assert device.sensor_power.on_ms == pytest.approx(12, abs=1)


def test_the_clock_chip_shares_the_bus_with_an_oled_and_counts_without_power(board):
    program = """
i2c = I2C(0, sda=Pin(4), scl=Pin(5), freq=400_000, timeout=6000)
i2c.writeto(0x3C, b"\\x80\\xaf")
i2c.writeto_mem(0x68, 7, b"\\x2a")
say(i2c.readfrom_mem(0x68, 0, 3).hex(), i2c.readfrom_mem(0x68, 7, 1).hex())
"""
    device = board(program)
    device.fit_display("ssd1306")
    device.fit_clock(datetime(2030, 1, 2, 7, 58, 9))
    device.wait(3_600_000)
    assert said(start(device)) == ["095808", "2a"]
    assert device.oled.on


@pytest.mark.parametrize(("fault", "number"), [({"connected": False}, 5), ({"jammed": True}, 110)])
def test_a_faulty_clock_chip_gives_an_error_and_then_recovers(board, fault, number):
    program = """
i2c = I2C(0, sda=Pin(4), scl=Pin(5), freq=400_000, timeout=6000)
try:
    i2c.readfrom_mem(0x68, 6, 1)
except OSError as error:
    number = error.errno
time.sleep_ms(100)
say(number, i2c.readfrom_mem(0x68, 6, 1).hex())
"""
    device = board(program)
    vars(device.fit_clock(datetime(2030, 1, 2))).update(fault)
    start(device).wait(50)
    device.rtc.connected, device.rtc.jammed = True, False
    assert said(device) == [str(number), "30"]


def test_a_w_cannot_see_the_cable_and_its_led_starts_the_radio():
    program = "print(sys.implementation._machine, vbus(), slept(20)); Pin('LED', Pin.OUT)"
    sim = start(simulated(program, model="Pico W"), usb=True)
    with pytest.raises(PowerViolation, match="starts the radio"):
        sim.wait(100)
    assert sim.console == ["Raspberry Pi Pico W with RP2040 0 20"]


def test_events_off_the_cable_are_overheard_and_count_once(sim):
    sim.cells(3.0)
    sim.boot()
    sim.wait(3000)
    sim.usb(False)
    lines, events = len(sim.console), len(sim.events)
    sim.press("speed")
    assert (len(sim.console), len(sim.events), sim.status["day_hours"]) == (lines, events + 1, 12)
    sim.usb(True)
    sim.wait(3000)
    assert [event["event"] for event in sim.events[events:]].count("speed") == 1


def test_a_crash_off_the_cable_is_overheard_too(sim):
    sim.crashes_expected = True
    sim.cells(3.0)
    sim.usb(False)
    sim.boot()
    sim.scene.update = lambda elapsed_ms: 1 // 0
    sim.wait(1500)
    assert sim.status["error"].startswith("ZeroDivisionError")
    assert any("Traceback" in line for line in sim.console)
