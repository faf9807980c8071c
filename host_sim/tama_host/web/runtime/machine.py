"""The firmware's `machine`: a Pico on USB, wired the standard way."""

import errno
import sys
from time import gmtime

from tama import clockset
from tama.pins import STANDARD
from tama_host.portable import gpio, peripherals, unsimulated
from tama_host.web.runtime import time
from tama_host.web.runtime.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_CLOCK_CHIP = 0x68
_VBUS, _VSYS = 24, 29
_VSYS_PERCENT = 47.3  # a third of 4.7 V, of 3.3 V

panel = Panel()
wall: "list[int]" = []  # seconds since 1970 and the UTC offset; empty for no clock chip


class _Bank(gpio.Bank):
    def now_us(self) -> int:
        return time.now_us

    def at(self, when_us: int, handler: "Callable[[], None]") -> None:
        time.alarms.append((when_us, handler))

    def report(self, error: Exception) -> None:
        sys.print_exception(error)  # type: ignore[attr-defined]


bank = _Bank({number: gpio.Gpio() for number in range(gpio.COUNT)})
_made = peripherals.create(bank)
Pin, ADC, PWM, Timer, UART = (_made[name] for name in ("Pin", "ADC", "PWM", "Timer", "UART"))


def wire(name: str) -> gpio.Gpio:
    return bank.wires[STANDARD[name]]


bank.wires[_VBUS].drive(True)
bank.wires[_VSYS].percent = _VSYS_PERCENT


class SPI:
    def __init__(self, id: int, *setup: int, sck: object = None, **named: "Any") -> None:
        if sck != Pin(STANDARD["lcd_clk"]):
            unsimulated.refuse("SPI to a part of your own")

    def write(self, data: bytes) -> None:
        if not wire("lcd_ce").latch:
            (panel.store if wire("lcd_dc").latch else panel.obey)(data)


class I2C:
    """The bus has one part: a DS3231 that shows the computer's time, and cannot be set."""

    def __init__(self, id: int = 0, **setup: "Any") -> None:
        pass

    def readfrom_mem_into(self, address: int, register: int, buffer: bytearray) -> None:
        unsimulated.check_address(address)
        if address != _CLOCK_CHIP or not wall:
            raise OSError(errno.EIO)
        seconds, utc_offset = wall
        try:
            data = clockset.encode(list(gmtime(seconds + utc_offset)[:6]), utc_offset, 0)
        except ValueError:  # the computer's date is one that no such chip can hold
            raise OSError(errno.EIO)
        buffer[:] = (data + bytes(3))[register : register + len(buffer)]  # the last 3 may be 0

    def writeto(self, address: int, *anything: "Any") -> None:
        unsimulated.check_address(address)
        raise OSError(errno.EIO)

    writeto_mem = writeto


mem32 = peripherals.Registers(bank, lambda: 0)  # no computer sends USB frames
unsimulated.fill_in("I2C", I2C)
unsimulated.fill_in("SPI", SPI)


def disable_irq() -> int:
    """Inputs change only between turns, so there is nothing to keep out."""
    return 0


def enable_irq(state: int) -> None:
    pass
