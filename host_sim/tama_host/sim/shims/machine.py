"""MicroPython's `machine`: pins, buses, PWM, ADC, timers and sleep on the virtual breadboard."""

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

from tama_host.sim.breadboard import Breadboard
from tama_host.sim.processor import Processor, start_radio
from tama_host.sim.wires import FALLING, RISING

_USB_FRAME = 0x50110048
_RADIO_PINS = ("LED", "WL_GPIO0", "WL_GPIO1", "WL_GPIO2", 23)  # the last is its supply


class Pin:
    IN, OUT = 0, 1
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = FALLING, RISING
    board: Breadboard
    processor: Processor

    def __init__(
        self, id: int | str, mode: int | None = None, pull: int | None = None, *, value: Any = None
    ) -> None:
        if self.board.has_radio and id in _RADIO_PINS:
            start_radio(id)
        if id not in self.board.wires:
            raise ValueError("invalid pin")
        self.id = id
        self._wire = self.board.wires[id]
        self.init(mode, pull, value=value)

    def init(self, mode: int | None = None, pull: int | None = None, *, value: Any = None) -> None:
        if mode == self.OUT:
            self._wire.write(bool(self._wire.output if value is None else value))
        elif mode == self.IN:
            self._wire.output = None
            self._wire.pull_up = pull == self.PULL_UP

    def value(self, level: Any = None) -> int | None:
        if level is None:
            return int(self._wire.level())
        if self._wire.output is not None:
            self._wire.write(bool(level))
        return None

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    def irq(
        self,
        handler: Callable[["Pin"], None] | None,
        trigger: int = FALLING | RISING,
        hard: bool = False,
    ) -> SimpleNamespace:
        self._wire.set_interrupt(partial(handler, self) if handler else None, trigger)
        return SimpleNamespace(trigger=self._wire.set_trigger)


class SPI:
    def __init__(
        self, id: int, baudrate: int = 1_000_000, *, polarity: int = 0, phase: int = 0,
        sck: Pin, mosi: Pin, miso: Pin | None = None,
    ) -> None:  # fmt: skip
        for name, pin, role in (("SCK", sck, 2), ("MOSI", mosi, 3)):
            if not isinstance(pin.id, int) or pin.id % 4 != role or pin.id >> 3 & 1 != id:
                raise ValueError(f"bad {name} pin")
        self._send = partial(sck.board.clock_out, sck.id, mosi.id)
        self._mode = 2 * polarity + phase
        self._processor = sck.processor
        self.init(baudrate=baudrate)

    def init(self, baudrate: int) -> None:
        self._divider = self._processor.peripheral_hz / baudrate

    def write(self, data: bytes | bytearray | memoryview) -> None:
        self._send(round(self._processor.peripheral_hz / self._divider), self._mode, bytes(data))


class I2C:
    def __init__(
        self, id: int, *, scl: Pin, sda: Pin, freq: int = 400_000, timeout: int = 50_000
    ) -> None:
        for name, pin, role in (("SCL", scl, 1), ("SDA", sda, 0)):
            if not isinstance(pin.id, int) or pin.id % 4 != 2 * id + role:
                raise ValueError(f"bad {name} pin")
        bus = (int(sda.id), int(scl.id)), freq, timeout
        self._send = partial(sda.board.i2c_write, *bus)
        self._fetch = partial(sda.board.i2c_read, *bus)

    def writeto(
        self, address: int, data: bytes | bytearray | memoryview, stop: bool = True
    ) -> None:
        self._send(address, bytes(data))

    def writevto(self, address: int, pieces: list[bytes]) -> None:
        self._send(address, b"".join(pieces))

    def writeto_mem(self, address: int, register: int, data: bytes | bytearray) -> None:
        self._send(address, bytes((register, *data)))

    def readfrom(self, address: int, count: int) -> bytes:
        return self._fetch(address, count)

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        buffer[:] = self._fetch(address, len(buffer))

    def readfrom_mem(self, address: int, register: int, count: int) -> bytes:
        self._send(address, bytes((register,)))
        return self._fetch(address, count)

    def readfrom_mem_into(self, address: int, register: int, buffer: bytearray) -> None:
        buffer[:] = self.readfrom_mem(address, register, len(buffer))


class ADC:
    def __init__(self, pin: Pin) -> None:
        if pin.id not in (26, 27, 28, 29):
            raise ValueError("Pin doesn't have ADC capabilities")
        self._pin = pin

    def read_u16(self) -> int:
        return round(65535 * self._pin.board.percent(self._pin.id) / 100)


class Timer:
    """Periodic only."""

    board: Breadboard

    def __init__(self, id: int = -1) -> None:
        self._plan = 0  # an alarm of an earlier plan is void

    def init(self, *, period: int, callback: Callable[["Timer"], None]) -> None:
        self.deinit()
        clock, plan = self.board.clock, self._plan

        def ring() -> None:
            if plan == self._plan:
                clock.at(max(clock.now_us + period * 1000, clock.frozen_until_us), ring)
                if not clock.frozen:
                    clock.interrupt(partial(callback, self))

        clock.at(clock.now_us + period * 1000, ring)

    def deinit(self) -> None:
        self._plan += 1


class PWM:
    def __init__(self, pin: Pin, *, freq: int = 1000, duty_u16: int = 0) -> None:
        self._pin = pin
        self._hz = freq
        self.duty_u16(duty_u16)

    def freq(self, hz: int) -> None:
        if hz < 8:
            raise ValueError("freq too small")
        self._hz = hz
        self.duty_u16(self._duty)

    def duty_u16(self, duty: int) -> None:
        self._duty = duty
        self._pin.board.tone_duty = duty or self._pin.board.tone_duty
        self._pin.board.set_tone(self._pin.id, self._hz if duty else 0)


class _Registers:
    """`mem32`, of which the firmware reads one word."""

    def __init__(self, usb_frame: Callable[[], int]) -> None:
        self._usb_frame = usb_frame

    def __getitem__(self, address: int) -> int:
        if address != _USB_FRAME:
            raise NotImplementedError(f"the simulator has no register at {address:#x}")
        return self._usb_frame()


def create(board: Breadboard, usb_frame: Callable[[], int] = lambda: 0) -> SimpleNamespace:
    processor = Processor(board)
    pin = type("Pin", (Pin,), {"board": board, "processor": processor})
    timer = type("Timer", (Timer,), {"board": board})
    return SimpleNamespace(
        Pin=pin, SPI=SPI, I2C=I2C, PWM=PWM, ADC=ADC, Timer=timer, mem32=_Registers(usb_frame),
        freq=processor.freq, lightsleep=processor.lightsleep,
        disable_irq=processor.disable_irq, enable_irq=processor.enable_irq,
    )  # fmt: skip
