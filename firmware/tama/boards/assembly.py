"""Sets up a Pico's parts from a pin map. It is loaded for that, and then dropped."""

import os
import sys
import time

import machine
from machine import ADC, I2C, SPI, Pin

from tama import const, pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.boards.pico import Pico
    from tama_drivers.ds3231 import DS3231
    from tama_drivers.oled import OLED
    from tama_drivers.pcd8544 import PCD8544

_SPI_HZ = const(1_000_000)  # a quarter of the panel's limit, for long jumper wires
_I2C_HZ = const(400_000)
_I2C_TIMEOUT_US = const(10_000)  # for a whole transfer: an OLED's page takes 7 ms with no pull-ups
_VBUS = const(24)
_SETTLE_MS = const(30)
_CLOCK_CHIP = const(0x68)
_EIO = const(5)  # nothing answered


def fit(board: "Pico") -> "dict[str, Any]":
    """Give the board its parts. Returns its input pins, by name."""
    wiring = board.wiring
    board.disable_irq, board.enable_irq = machine.disable_irq, machine.enable_irq
    board.seed = int.from_bytes(os.urandom(2), "little")
    found = inputs(wiring)
    board.photoresistor = found["light"] if "photoresistor" in wiring else None
    running: Any = sys.implementation
    board.wireless = " W with" in running._machine
    if not board.wireless:  # a W's VBUS goes to its radio, which must stay off
        # A Pico's own resistors outweigh either pull. Up keeps a look-alike that lacks them awake,
        # and down helps an RP2350's input to fall (erratum E9).
        pull = Pin.PULL_DOWN if "with RP2350" in running._machine else Pin.PULL_UP
        found["usb"] = Pin(_VBUS, Pin.IN, pull)
        board.usb = found["usb"].value
    i2c = i2c_bus(wiring)
    board.rtc = rtc(i2c) if i2c else None  # first, as it may hold the bus
    board.oled = oled(wiring, i2c) if i2c else None
    board.lcd = board.oled or nokia(wiring)
    return found


def inputs(wiring: "dict[str, int]") -> "dict[str, Any]":
    """The pin of each button, and of each sensor that is fitted."""
    pull = Pin.PULL_DOWN if "buttons" in wiring else Pin.PULL_UP
    found: dict[str, Any] = {name: Pin(wiring[name], Pin.IN, pull) for name in pins.BUTTONS}
    for name in ("light", "sound"):
        if name in wiring:
            found[name] = Pin(wiring[name], Pin.IN, Pin.PULL_UP)
    if "photoresistor" in wiring:
        from tama_drivers.photoresistor import Photoresistor

        found["light"] = Photoresistor(ADC(Pin(wiring["photoresistor"])))
    if "sensor_power" in wiring:
        Pin(wiring["sensor_power"], Pin.OUT, value=1)
        time.sleep_ms(_SETTLE_MS)
    return found


def i2c_bus(wiring: "dict[str, int]") -> "I2C | None":
    bus = pins.i2c_pins(wiring)
    if not bus:
        return None
    sda, scl = bus
    i2c: I2C = I2C(  # type: ignore[call-overload]  # the stubs lack `timeout`
        pins.i2c_bus(sda), sda=Pin(sda), scl=Pin(scl), freq=_I2C_HZ, timeout=_I2C_TIMEOUT_US
    )
    return i2c


def rtc(i2c: I2C) -> "DS3231 | None":
    """A DS3231 that answers, or that may be what jams the bus."""
    for _ in range(2):  # a failed read frees a chip that was cut off in the middle of a byte
        try:
            i2c.readfrom_mem_into(_CLOCK_CHIP, 0, bytearray(1))
            break
        except OSError as error:
            absent = error.args[0] == _EIO
    else:
        if absent:
            return None
    from tama_drivers.ds3231 import DS3231, GONE

    chip = DS3231(i2c, time)
    return None if chip.trouble == GONE else chip


def oled(wiring: "dict[str, int]", i2c: I2C) -> "OLED | None":
    """One that answers, or one that the map declares, which may answer later."""
    if "lcd_clk" in wiring and not (_answers(i2c, 0x3C) or _answers(i2c, 0x3D)):
        return None
    from tama_drivers.oled import OLED

    return OLED(i2c)


def _answers(i2c: I2C, address: int) -> bool:
    try:
        i2c.writeto(address, b"\x80\xe3")  # an OLED's no-op
    except OSError:
        return False
    return True


def nokia(wiring: "dict[str, int]") -> "PCD8544":
    from tama_drivers.pcd8544 import PCD8544

    spi = SPI(
        pins.spi_bus(wiring["lcd_clk"]),
        baudrate=_SPI_HZ,
        sck=Pin(wiring["lcd_clk"]),
        mosi=Pin(wiring["lcd_din"]),
        miso=None,  # or the bus claims its default pin
    )
    return PCD8544(
        spi,
        ce=Pin(wiring["lcd_ce"], Pin.OUT, value=1),
        dc=Pin(wiring["lcd_dc"], Pin.OUT, value=0),
        rst=Pin(wiring["lcd_rst"], Pin.OUT, value=0),
        backlight=Pin(wiring["backlight"], Pin.OUT, value=0) if "backlight" in wiring else None,
    )
