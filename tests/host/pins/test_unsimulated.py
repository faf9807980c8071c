"""What the simulator lacks says so, and a real mistake is still a mistake."""

import pytest

from tama_host.chip import ChipDevice
from tama_host.portable import unsimulated
from tama_host.sim import Simulator
from tests.chips import micropython_image, run_until
from tests.host.pins.book import ONLY_ON_THE_BOARD


def printed_by(code):
    sim = Simulator()
    sim.write_file("/main.py", code.encode())
    sim.power_on()
    sim.wait(100)
    return sim.console


@pytest.mark.parametrize(("code", "what"), ONLY_ON_THE_BOARD.items())
def test_it_names_what_it_lacks(code, what):
    assert printed_by(code)[-1].endswith(f": {what} is not simulated, but will run on the board")


def test_the_radio_needs_a_w():
    assert printed_by("import network\nnetwork.WLAN()")[-1].endswith("will run on a Pico W")


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("import machin", "ImportError"),
        ("from machine import pin", "ImportError"),
        ("import machine; machine.Pin(2).toogle()", "AttributeError"),
    ],
)
def test_a_misspelt_name_is_not_promised_to_run(code, error):
    assert printed_by(code)[-1].startswith(error)


def test_a_handlers_mistake_is_printed_and_the_program_goes_on():
    lines = printed_by(
        "import machine, time\n"
        "timer = machine.Timer(period=20, callback=lambda timer: 1 / 0)\n"
        "time.sleep_ms(50); timer.deinit(); print('on')"
    )
    assert [line[:4] for line in lines if line[:2] in ("Ze", "on")] == ["Zero", "Zero", "on"]


@pytest.mark.chip
def test_every_name_that_the_chip_has_works_or_is_explained():
    owners = [name for name in unsimulated._MEMBERS if name not in ("asyncio", "I2C", "SPI")]
    classes = [f"machine.{name}" for name in ("Pin", "ADC", "PWM", "Timer", "I2C", "SPI")]
    start = f"import time, {', '.join(owners)}\ntime.sleep_ms(50)\n"
    listing = f"for owner in {owners + classes}:\n"
    listing += " for name in dir(eval(owner)): print(owner + '.' + name)\nprint('end')"
    chip = ChipDevice(micropython_image(), {"/main.py": (start + listing).encode()})
    chip.power_on()
    run_until(chip, lambda: "end" in chip.console)
    names = [name for name in chip.console[: chip.console.index("end")] if "__" not in name]
    assert len(names) > 150
    tries = f"for name in {names}:\n try: eval(name)\n except AttributeError: print(name)"
    assert printed_by(start + tries) == []
