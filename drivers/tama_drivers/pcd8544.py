"""The PCD8544, as in the Nokia 5110's screen: a FrameBuffer that sends only what changed."""

import time

import framebuf
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import SPI, Pin

    from tama_drivers.turned import Turned

WIDTH = const(84)
HEIGHT = const(48)
MIN_CONTRAST = const(49)  # Vop: 3.06 V + 0.06 V a step, and the panel is rated 6.0 to 8.5 V
MAX_CONTRAST = const(90)

_BANKS = const(6)
_PIECE = const(12)  # columns that are compared and sent together
_PIECES = const(7)

_FUNCTION = const(0x20)
_POWER_DOWN = const(0x04)
_EXTENDED = const(0x01)
_NORMAL = const(0x0C)
_INVERSE = const(0x0D)
_SET_Y = const(0x40)
_SET_X = const(0x80)
_TEMPERATURE_2 = const(0x06)
_BIAS_4 = const(0x14)
_SET_VOP = const(0x80)


def _cut(buffer: bytearray, size: int) -> "list[memoryview]":
    view = memoryview(buffer)
    return [view[start : start + size] for start in range(0, len(buffer), size)]


class PCD8544(framebuf.FrameBuffer):
    """Draw on it, then call `show`. Nothing allocates after the constructor.

    The bus must be SPI mode 0 at 4 MHz or less. All pins must be outputs, with `ce` high.
    """

    def __init__(
        self,
        spi: "SPI",
        ce: "Pin",
        dc: "Pin",
        rst: "Pin",
        backlight: "Pin | None" = None,
        contrast: int = 63,
    ) -> None:
        self.buffer = bytearray(WIDTH * _BANKS)
        super().__init__(self.buffer, WIDTH, HEIGHT, framebuf.MONO_VLSB)
        self._write = spi.write
        self._ce = ce
        self._dc = dc
        self._backlight = backlight
        # Slicing allocates, so every view that `show` needs is cut here.
        self._sent = bytearray(len(self.buffer))
        self._sent_banks = _cut(self._sent, WIDTH)
        self._sent_pieces = _cut(self._sent, _PIECE)
        self._turned: Turned | None = None
        self._send_from(self.buffer)
        self._whole = _Slices()[:]
        self._address = bytearray(2)
        self._setup = bytearray((0, _TEMPERATURE_2, _BIAS_4, 0, 0, _NORMAL))
        self._power = 0
        self._next_refresh = 0
        rst(0)
        time.sleep_us(10)  # at least 100 ns
        rst(1)
        self.contrast(contrast)
        for _ in range(_BANKS):  # the RAM starts undefined
            self.refresh()

    def contrast(self, vop: int) -> None:
        """Set the panel's voltage, kept within its rating."""
        self._setup[3] = _SET_VOP | max(MIN_CONTRAST, min(MAX_CONTRAST, vop))
        self._send_setup()

    def invert(self, on: bool) -> None:
        self._setup[5] = _INVERSE if on else _NORMAL
        self._send_setup()

    def power(self, on: bool) -> None:
        """Power the panel down or up. The picture comes back with it."""
        if not on:  # the datasheet's low current needs a RAM of zeros
            self._sent[:] = bytes(len(self._sent))
            for _ in range(_BANKS):
                self.refresh()
        self._power = 0 if on else _POWER_DOWN
        self._send_setup()
        self.show()

    def backlight(self, on: bool, active_high: bool = True) -> None:
        if self._backlight:
            self._backlight(on == active_high)

    def rotate(self, upside_down: bool) -> None:
        """Turn the picture from the next `show` on. A change allocates."""
        if upside_down and not self._turned:
            from tama_drivers.turned import Turned

            self._turned = Turned(self.buffer)
            self._send_from(self._turned.buffer)
        elif self._turned and not upside_down:
            self._turned = None
            self._send_from(self.buffer)

    def _send_from(self, source: bytearray) -> None:
        self._source = source
        self._banks = _cut(source, WIDTH)
        self._pieces = _cut(source, _PIECE)

    def show(self) -> None:
        """Send the parts that differ from what the panel holds."""
        if self._turned:
            self._turned.update()
        if self._source == self._sent or self._power:
            return
        write, pieces, sent = self._write, self._pieces, self._sent_pieces
        self._ce(0)
        for bank in range(_BANKS):
            if self._banks[bank] == self._sent_banks[bank]:
                continue
            first = bank * _PIECES
            following = -1  # the piece at which the chip's address stands
            for index in range(first, first + _PIECES):
                piece = pieces[index]
                if piece != sent[index]:
                    if index != following:
                        self._move_to((index - first) * _PIECE, bank)
                    write(piece)
                    following = index + 1
        self._finish()
        self._sent[self._whole] = self._source

    def refresh(self) -> None:
        """Send the set-up and the next bank again, for a chip that lost them at a loose contact.

        Six calls mend the whole picture. They repeat what is there, so nothing flickers.
        """
        bank = self._next_refresh
        self._next_refresh = (bank + 1) % _BANKS
        self._send_setup()
        self._ce(0)
        self._move_to(0, bank)
        self._write(self._sent_banks[bank])
        self._finish()

    def _move_to(self, x: int, bank: int) -> None:
        address = self._address
        address[0] = _SET_X | x
        address[1] = _SET_Y | bank
        self._dc(0)
        self._write(address)
        self._dc(1)

    def _finish(self) -> None:
        self._dc(0)
        self._write(self._address)  # some panels drop the last byte unless a command follows
        self._ce(1)

    def _send_setup(self) -> None:
        setup = self._setup
        setup[0] = _FUNCTION | self._power | _EXTENDED
        setup[4] = _FUNCTION | self._power
        self._dc(0)
        self._ce(0)
        self._write(setup)
        self._ce(1)


class _Slices:
    """MicroPython cannot call `slice()`; this hands back the object that `[a:b]` makes."""

    def __getitem__(self, key: slice) -> slice:
        return key
