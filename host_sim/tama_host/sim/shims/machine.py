"""MicroPython's `machine`: pins, buses, PWM, ADC, timers and sleep on the virtual breadboard."""

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace

from tama_host.portable import gpio, peripherals
from tama_host.portable.peripherals import ADC, PWM, Pin, Timer, number_of
from tama_host.portable.unsimulated import fill_in, refuse
from tama_host.sim.breadboard import Breadboard
from tama_host.sim.processor import Processor

__all__ = ["ADC", "I2C", "PWM", "SPI", "Pin", "Timer", "create"]


class SPI:
    _board: Breadboard
    _processor: Processor

    def __init__(
        self, id: int, baudrate: int = 1_000_000, *, polarity: int = 0, phase: int = 0,
        sck: Pin | None = None, mosi: Pin | None = None, miso: Pin | None = None, **others: int,
    ) -> None:  # fmt: skip
        if sck is None or mosi is None or miso or others:
            refuse("SPI to a part of your own")
        for name, pin, role in (("SCK", sck, 2), ("MOSI", mosi, 3)):
            if number_of(pin) % 4 != role or number_of(pin) >> 3 & 1 != id:
                raise ValueError(f"bad {name} pin")
        if number_of(sck) not in self._board.wiring.values():
            refuse("SPI to a part of your own")
        self._send = partial(self._board.clock_out, number_of(sck), number_of(mosi))
        self._mode = 2 * polarity + phase
        self.init(baudrate=baudrate)

    def init(self, baudrate: int) -> None:
        self._divider = self._processor.peripheral_hz / baudrate

    def write(self, data: bytes | bytearray | memoryview) -> None:
        self._send(round(self._processor.peripheral_hz / self._divider), self._mode, bytes(data))


class I2C:
    _board: Breadboard

    def __init__(
        self, id: int = 0, *, scl: Pin | None = None, sda: Pin | None = None,
        freq: int = 400_000, timeout: int = 50_000,
    ) -> None:  # fmt: skip
        if scl is None or sda is None:
            refuse("I2C to a part of your own")
        for name, pin, role in (("SCL", scl, 1), ("SDA", sda, 0)):
            if number_of(pin) % 4 != 2 * id + role:
                raise ValueError(f"bad {name} pin")
            self._board.wires[number_of(pin)].function = gpio.I2C
        bus = (number_of(sda), number_of(scl)), freq, timeout
        self._send = partial(self._board.i2c_write, *bus)
        self._fetch = partial(self._board.i2c_read, *bus)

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


def create(board: Breadboard, usb_frame: Callable[[], int] = lambda: 0) -> SimpleNamespace:
    processor = Processor(board)
    parts = {"_board": board, "_processor": processor}
    buses = {bus.__name__: type(bus.__name__, (bus,), parts) for bus in (SPI, I2C)}
    for name, bus in buses.items():
        fill_in(name, bus)
    return SimpleNamespace(
        **peripherals.create(board), **buses, mem32=peripherals.Registers(board, usb_frame),
        freq=processor.freq, lightsleep=processor.lightsleep,
        disable_irq=processor.disable_irq, enable_irq=processor.enable_irq,
    )  # fmt: skip
