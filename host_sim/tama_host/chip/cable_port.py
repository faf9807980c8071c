"""The emulated chip's end of the cable to a friend: a UART, if its pins are given to it."""

from collections import deque
from collections.abc import Callable, Mapping
from functools import partial

from rp2040py.peripherals.uart import RPUART
from rp2040py.rp2040 import RP2040

from tama import pins
from tama_host.portable import gpio

_BYTE_NANOS = 10 * 1e9 / 38_400  # with a start bit and a stop bit


class CablePort:
    """Bytes come in at the cable's speed, so a firmware that reads too late loses some."""

    def __init__(
        self, mcu: RP2040, wiring: Mapping[str, int], on_send: Callable[[bytes], None]
    ) -> None:
        tx, rx = pins.cable_pins(dict(wiring))
        self._tx, self._rx = mcu.gpio[tx], mcu.gpio[rx]
        self._uart = mcu.uart[pins.uart_bus(tx)]
        self._uart.on_byte = self._sent
        for uart in mcu.uart:
            uart.check_interrupts = partial(_check_interrupts, uart)  # type: ignore[method-assign]
        self._on_send = on_send
        self._coming: deque[int] = deque()
        self._next = mcu.clock.create_alarm(self._arrive)

    def receive(self, data: bytes) -> None:
        if data and not self._coming:
            self._next.schedule(_BYTE_NANOS)
        self._coming += data

    def _arrive(self) -> None:
        value = self._coming.popleft()
        if self._uart.enabled and self._rx.function_select == gpio.UART:
            self._uart.feed_byte(value)
        if self._coming:
            self._next.schedule(_BYTE_NANOS)

    def _sent(self, value: int) -> None:
        if self._tx.function_select == gpio.UART:
            self._on_send(bytes((value,)))


def _check_interrupts(uart: RPUART) -> None:
    """rp2040py keeps the transmit interrupt raised, and MicroPython would serve it for ever.

    A real one is raised only as the FIFO drains past its level, and this FIFO never fills.
    """
    uart.rp2040.set_interrupt(uart.irq, bool(uart._interrupt_status & uart._interrupt_mask))
