"""The firmware's `machine`: a Pico on USB, wired the standard way."""

import errno
from time import gmtime

from tama import clockset
from tama.pins import STANDARD
from tama_host.web.runtime.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_CLOCK_CHIP = 0x68
_VSYS = 29
_VSYS_ON_USB = 31_000  # a third of 4.7 V, of 3.3 V's 65,535

panel = Panel()
tone = [0, 0]  # the buzzer's Hz and duty
wall: "list[int]" = []  # seconds since 1970 and the UTC offset; empty for no clock chip


class Wire:
    """A GPIO, and what `Pin.irq` returns."""

    def __init__(self, level: int) -> None:
        self.level = level
        self.edges = 0
        self.handler: Callable[[], None] | None = None

    def trigger(self, edges: int) -> None:
        self.edges = edges

    def drive(self, level: int) -> None:
        if level != self.level:
            self.level = level
            if self.handler and self.edges & (Pin.IRQ_RISING if level else Pin.IRQ_FALLING):
                self.handler()


_wires: "dict[int | str, Wire]" = {gpio: Wire(1) for gpio in range(30)}  # VBUS is high too
_wires["LED"] = Wire(0)


def wire(name: str) -> Wire:
    return _wires[STANDARD[name]]


class Pin:
    IN, OUT = 0, 1
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(self, id: "int | str", *setup: "Any", **named: "Any") -> None:
        if id not in _wires:
            raise ValueError("invalid pin")
        self.id = id
        self._wire = _wires[id]
        self.init(*setup, **named)

    def init(self, mode: int = IN, pull: "int | None" = None, value: "Any" = None) -> None:
        self.value(value)

    def value(self, level: "Any" = None) -> int:
        if level is not None:
            self._wire.level = int(bool(level))
        return self._wire.level

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    def irq(
        self,
        handler: "Callable[[Pin], None] | None",
        trigger: int = IRQ_FALLING | IRQ_RISING,
        hard: bool = False,
    ) -> Wire:
        self._wire.handler = (lambda: handler(self)) if handler else None
        self._wire.trigger(trigger)
        return self._wire


class SPI:
    def __init__(self, id: int, **setup: "Any") -> None:
        pass

    def write(self, data: bytes) -> None:
        if not wire("lcd_ce").level:
            (panel.store if wire("lcd_dc").level else panel.obey)(data)


class I2C:
    """The bus has one part: a DS3231 that shows the computer's time, and cannot be set."""

    def __init__(self, id: int, **setup: "Any") -> None:
        pass

    def readfrom_mem_into(self, address: int, register: int, buffer: bytearray) -> None:
        if address != _CLOCK_CHIP or not wall:
            raise OSError(errno.EIO)
        seconds, utc_offset = wall
        try:
            data = clockset.encode(list(gmtime(seconds + utc_offset)[:6]), utc_offset, 0)
        except ValueError:  # the computer's date is one that no such chip can hold
            raise OSError(errno.EIO)
        buffer[:] = (data + bytes(3))[register : register + len(buffer)]  # the last 3 may be 0

    def writeto(self, *anything: "Any") -> None:
        raise OSError(errno.EIO)

    writeto_mem = writeto


class ADC:
    def __init__(self, pin: Pin) -> None:
        self._reading = _VSYS_ON_USB if pin.id == _VSYS else 0

    def read_u16(self) -> int:
        return self._reading


class PWM:
    def __init__(self, pin: Pin, *, freq: int = 1000, duty_u16: int = 0) -> None:
        self._tone = tone if pin.id == STANDARD["buzzer"] else []
        self._tone[:] = [freq, duty_u16]

    def freq(self, hz: int) -> None:
        self._tone[0] = hz

    def duty_u16(self, duty: int) -> None:
        self._tone[1] = duty


class _Registers:
    """USB's frame number stays at 0, as with no computer to wait for."""

    def __getitem__(self, address: int) -> int:
        return 0


mem32 = _Registers()


def disable_irq() -> int:
    """Inputs change only between turns, so there is nothing to keep out."""
    return 0


def enable_irq(state: int) -> None:
    pass
