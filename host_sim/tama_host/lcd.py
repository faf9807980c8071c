"""A model of the PCD8544 that decodes SPI bytes and the DC, CE and RST pins.

It knows nothing of our driver, and raises `LcdViolation` on what the datasheet forbids.
"""

import random

from tama_host.picture import WIDTH, Picture

BANKS = 6
MAX_CLOCK_HZ = 4_000_000
MAX_VOP = 90  # 3.06 V + 0.06 V * 90 is the last step under the 8.5 V rating
MIN_VOP = 49  # the first step at 6.0 V

_BLANK, _ALL_ON, _NORMAL, _INVERSE = 0x08, 0x09, 0x0C, 0x0D
_INVERT = bytes(255 - value for value in range(256))


class LcdViolation(BaseException):
    """The chip was misused. Not an Exception, or the firmware's crash handler would hide it."""


class Lcd:
    """One panel, just powered: it has had no reset and its RAM holds noise."""

    def __init__(self) -> None:
        self.bytes_received = 0
        self.data_bytes_received = 0
        self.ends_with_command = True
        self.clock_hz = 0.0  # of the last byte
        self._dc = False
        self._ce = True
        self._rst = True
        self._was_reset = False
        self.lose_setup()

    def lose_setup(self) -> None:
        """What a loose contact does: registers as after a reset, noise in the RAM."""
        self.ram = bytearray(random.Random(self.bytes_received).randbytes(BANKS * WIDTH))
        self._reset_registers()

    def _reset_registers(self) -> None:
        self.powered_down = True
        self._vertical = self._extended = False
        self._mode = _BLANK
        self._x = self._y = 0
        self.vop = self.bias = self.temperature_coefficient = 0

    def set_dc(self, high: bool) -> None:
        self._dc = high

    def set_ce(self, high: bool) -> None:
        self._ce = high

    def set_rst(self, high: bool) -> None:
        self._rst = high
        if not high:
            self._was_reset = True
            self._reset_registers()

    def receive(self, data: bytes, clock_hz: float, mode: int = 0) -> None:
        """Bytes on DIN, at an SPI clock rate and mode. They are ignored while CE is high."""
        if self._ce:
            return
        if not self._was_reset:
            raise LcdViolation("bytes were sent before the reset pulse")
        if not self._rst:
            raise LcdViolation("bytes were sent while RST was low")
        if clock_hz > MAX_CLOCK_HZ:
            raise LcdViolation(f"the clock is {clock_hz:,.0f} Hz; the limit is {MAX_CLOCK_HZ:,}")
        if mode not in (0, 3):
            raise LcdViolation(f"SPI mode {mode} does not present data on the rising edge")
        self.clock_hz = clock_hz
        self.bytes_received += len(data)
        self.ends_with_command = not self._dc
        if self._dc:
            self.data_bytes_received += len(data)
            for value in data:
                self._store(value)
        else:
            for value in data:
                self._command(value)

    def _store(self, value: int) -> None:
        self.ram[self._y * WIDTH + self._x] = value
        if self._vertical:
            self._y = (self._y + 1) % BANKS
            if self._y == 0:
                self._x = (self._x + 1) % WIDTH
        else:
            self._x = (self._x + 1) % WIDTH
            if self._x == 0:
                self._y = (self._y + 1) % BANKS

    def _command(self, value: int) -> None:
        if value == 0:  # no operation
            return
        if value & 0xF8 == 0x20:
            self.powered_down = bool(value & 4)
            self._vertical = bool(value & 2)
            self._extended = bool(value & 1)
        elif self._extended:
            self._extended_command(value)
        elif value & 0x80:
            if value & 0x7F >= WIDTH:
                raise LcdViolation(f"X address {value & 0x7F} is past the last column")
            self._x = value & 0x7F
        elif value & 0xF8 == 0x40:
            if value & 7 >= BANKS:
                raise LcdViolation(f"Y address {value & 7} is past the last bank")
            self._y = value & 7
        elif value in (_BLANK, _ALL_ON, _NORMAL, _INVERSE):
            self._mode = value
        else:
            raise LcdViolation(f"command 0x{value:02X} is reserved with H=0")

    def _extended_command(self, value: int) -> None:
        if value & 0x80:
            if value & 0x7F > MAX_VOP:
                raise LcdViolation(f"Vop {value & 0x7F} is above the rated 8.5 V")
            self.vop = value & 0x7F
        elif value & 0xF8 == 0x10:
            self.bias = value & 7
        elif value & 0xFC == 0x04:
            self.temperature_coefficient = value & 3
        else:
            raise LcdViolation(f"command 0x{value:02X} is reserved with H=1")

    def picture(self) -> Picture:
        """What a person would see."""
        if self.powered_down or self.vop < MIN_VOP or self._mode == _BLANK:
            return Picture(bytes(len(self.ram)))
        if self._mode == _ALL_ON:
            return Picture(b"\xff" * len(self.ram))
        return Picture(bytes(self.ram.translate(_INVERT) if self._mode == _INVERSE else self.ram))
