"""The cable to a friend's Pico: a UART that carries lines. It exists only while Friends is open."""

import sys

from machine import UART, Pin, mem32

from tama import const, pins

_BAUD = const(38_400)
_LONGEST_LINE = const(40)  # more than any message
_NO_FUNCTION = const(31)  # what a pin has after a reset (RP2040 datasheet, 2.19.2)
_CONTROL = 0x40014004  # the register GPIO0_CTRL; those of the next pins are 8 bytes apart
_CONTROL_RP2350 = 0x40028004


class Cable:
    """Raises OSError if something else has one of the pins, and then touches neither."""

    def __init__(self, wiring: "dict[str, int]") -> None:
        tx, rx = self._pair = pins.cable_pins(wiring)
        taken = [gpio for wire, gpio in wiring.items() if wire not in ("tx", "rx")]
        for gpio in self._pair:
            # Only a Pin's description tells whether a plugin or the owner's main.py has set it up.
            if gpio in taken or not str(Pin(gpio)).endswith("pull=PULL_DOWN, alt=31)"):
                raise OSError
        # The pull-up keeps an open wire quiet.
        self._port = UART(pins.uart_bus(tx), _BAUD, tx=Pin(tx), rx=Pin(rx, Pin.IN, Pin.PULL_UP))
        self.write = self._port.write
        self._line = b""

    def readline(self) -> "bytes | None":
        """The next whole line, without waiting for one. Noise may come as a line too."""
        if waiting := self._port.any():
            self._line = self._line[-_LONGEST_LINE:] + (self._port.read(waiting) or b"")
        end = self._line.find(b"\n")
        if end < 0:
            return None
        line, self._line = self._line[:end], self._line[end + 1 :]
        return line

    def close(self) -> None:
        """Leave the pins as a reset does."""
        self._port.deinit()
        control = _CONTROL_RP2350 if "RP2350" in str(sys.implementation) else _CONTROL
        for gpio in self._pair:
            if "UART" in str(Pin(gpio)):  # or a plugin has taken it meanwhile
                Pin(gpio, Pin.IN, Pin.PULL_DOWN)
                mem32[control + 8 * gpio] = _NO_FUNCTION  # which `Pin` refuses to set
