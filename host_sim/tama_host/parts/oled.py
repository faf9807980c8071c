"""Models of the SSD1306 and the SH1106 behind a 128x64 glass, which decode I2C bytes.

They raise `LcdViolation` on what the chips forbid. Only `Oled.picture` knows of our firmware.
"""

import random
from dataclasses import dataclass

from PIL import Image

from tama_host import picture
from tama_host.lcd import LcdViolation
from tama_host.picture import Picture

WIDTH, HEIGHT = 128, 64
PAGES = 8
MAX_CLOCK_HZ = 400_000
GLOW, UNLIT = (150, 222, 255), (8, 10, 16)

_HORIZONTAL, _VERTICAL, _PAGE = 0, 1, 2
_NO_OP = 0xE3


@dataclass(frozen=True, repr=False)
class Glass:
    """A byte for each pixel, row by row: 1 is lit. `level` is the contrast, 0 to 255."""

    data: bytes
    level: int

    def pixel(self, x: int, y: int) -> bool:
        return bool(self.data[y * WIDTH + x])

    @property
    def colour(self) -> tuple[int, ...]:
        """Of a lit pixel: an estimate. Even the lowest contrast can be read."""
        strength = 0.35 + 0.65 * min(1.0, self.level / 128) ** 0.5
        return tuple(round(part * strength) for part in GLOW)

    def image(self, scale: int = 1) -> Image.Image:
        image = Image.frombytes("P", (WIDTH, HEIGHT), self.data)
        image.putpalette(UNLIT + self.colour)
        return image.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)


class Oled:
    """One module, just powered: it is switched off and its RAM holds noise.

    `connected` False is a loose data wire. `jammed` is one held low, so that transfers time out.
    """

    COLUMNS: int  # of RAM; the glass shows those in the middle
    # The commands that take arguments, and how many.
    ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)

    def __init__(self, address: int = 0x3C) -> None:
        self.address = address
        self.connected = True
        self.jammed = False
        self.bytes_received = self.data_bytes_received = 0
        self.lose_setup()

    def lose_setup(self) -> None:
        """What a loose supply does: registers as after a reset, noise in the RAM."""
        self.ram = bytearray(random.Random(self.bytes_received).randbytes(PAGES * self.COLUMNS))
        self.on = self._all_on = self._inverse = self._remapped = self._scan_reversed = False
        self.level = 0x80
        self._column = self._page = self._start_line = self._offset = 0
        self._rows, self._row_wiring = HEIGHT, 0x12
        self._pumping = False
        self._pending: list[int] = []
        self._control: int | None = None

    def start(self, address: int, clock_hz: float) -> bool:
        """A start condition and an address. Returns whether it is acknowledged."""
        if address != self.address or not self.connected:
            return False
        if clock_hz > MAX_CLOCK_HZ * 1.01:  # the Pico's divider rounds
            raise LcdViolation(f"the clock is {clock_hz:,.0f} Hz; the limit is {MAX_CLOCK_HZ:,}")
        self._control = None
        return True

    def receive(self, value: int) -> None:
        """One byte. After a control byte with its top bit set, another control byte follows."""
        self.bytes_received += 1
        control = self._control
        if control is None:
            if value & 0x3F:
                raise LcdViolation(f"0x{value:02X} is no control byte")
            self._control = value
            return
        if control & 0x40:
            self.data_bytes_received += 1
            self._store(value)
        else:
            self._pending.append(value)
            if len(self._pending) > self.ARGUMENTS.get(self._pending[0], 0):
                command, self._pending = self._pending, []
                self._command(*command)
        if control & 0x80:
            self._control = None

    def send(self) -> int:
        """The status byte, of which only the bit for a dark display is modelled."""
        return 0 if self.on else 0x40

    def _store(self, value: int) -> None:
        raise NotImplementedError

    def _command(self, code: int, *arguments: int) -> None:
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 15) << 4
        elif code & 0xC0 == 0x40:
            self._start_line = code & 63
        elif code & 0xF8 == 0xB0:
            self._page = code & 7
        elif code & 0xF0 == 0xC0:
            self._scan_reversed = bool(code & 8)
        elif code in (0xA0, 0xA1):
            self._remapped = bool(code & 1)
        elif code in (0xA4, 0xA5):
            self._all_on = bool(code & 1)
        elif code in (0xA6, 0xA7):
            self._inverse = bool(code & 1)
        elif code in (0xAE, 0xAF):
            self.on = bool(code & 1)
        elif code == 0x81:
            self.level = arguments[0]
        elif code == 0xA8:
            self._rows = (arguments[0] & 63) + 1
        elif code == 0xD3:
            self._offset = arguments[0] & 63
        elif code == 0xDA:
            self._row_wiring = arguments[0]
        elif code not in (_NO_OP, 0xAD, 0xD5, 0xD9, 0xDB):  # these change no pixel
            raise LcdViolation(f"command 0x{code:02X} is not one that the model knows")

    def glass(self) -> Glass:
        """What a person would see. The usual module is upright with 0xA1 and 0xC8."""
        if not (self.on and self._pumping):
            return Glass(bytes(WIDTH * HEIGHT), self.level)
        if (self._rows, self._row_wiring) != (HEIGHT, 0x12):
            raise LcdViolation("it is set up for some other glass than 128x64")
        left = (self.COLUMNS - WIDTH) // 2
        rows = []
        for y in range(HEIGHT):
            line = y if self._scan_reversed else HEIGHT - 1 - y
            page, bit = divmod((line + self._start_line + self._offset) % HEIGHT, 8)
            start = page * self.COLUMNS + left
            rows.append(self.ram[start : start + WIDTH].translate(_DOTS[self._inverse][bit])[::-1])
        return Glass(b"\1" * WIDTH * HEIGHT if self._all_on else b"".join(rows), self.level)

    def picture(self) -> Picture:
        """The 84x48 pixels where the firmware puts its picture, which drifts along a diagonal."""
        drift = (HEIGHT // 2 - self._start_line) % HEIGHT - HEIGHT // 2
        drift *= 1 if self._scan_reversed else -1
        left, top = (WIDTH - picture.WIDTH) // 2 + drift, (HEIGHT - picture.HEIGHT) // 2 + drift
        glass = self.glass()
        return Picture(
            bytes(
                sum(glass.pixel(left + x, (top + y + bit) % HEIGHT) << bit for bit in range(8))
                for y in range(0, picture.HEIGHT, 8)
                for x in range(picture.WIDTH)
            )
        )

    def _put(self, value: int) -> None:
        """`ram` is kept by segment, so a change of mapping mirrors only what is written later."""
        segment = self.COLUMNS - 1 - self._column if self._remapped else self._column
        self.ram[self._page * self.COLUMNS + segment] = value


class Ssd1306(Oled):
    """Three ways of addressing, and a charge pump that starts switched off."""

    COLUMNS = 128
    ARGUMENTS = Oled.ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}

    def lose_setup(self) -> None:
        super().lose_setup()
        self.level = 0x7F
        self._mode = _PAGE
        self._columns, self._pages = (0, WIDTH - 1), (0, PAGES - 1)

    def _command(self, code: int, *arguments: int) -> None:
        if code == 0x8D:
            self._pumping = bool(arguments[0] & 4)
        elif code == 0x20:
            self._mode = arguments[0] & 3
            if self._mode > _PAGE:
                raise LcdViolation("addressing mode 3 is invalid")
        elif code == 0x21:
            self._columns = (arguments[0] & 127, arguments[1] & 127)
            self._column = self._columns[0]
        elif code == 0x22:
            self._pages = (arguments[0] & 7, arguments[1] & 7)
            self._page = self._pages[0]
        else:
            super()._command(code, *arguments)

    def _store(self, value: int) -> None:
        if self._column >= WIDTH:
            raise LcdViolation(f"column {self._column} is past the last")
        self._put(value)
        column, page = _after(self._column, *self._columns), _after(self._page, *self._pages)
        if self._mode != _VERTICAL or page == self._pages[0]:
            self._column = column
        if self._mode == _VERTICAL or (self._mode == _HORIZONTAL and column == self._columns[0]):
            self._page = page


class Sh1106(Oled):
    """132 columns, page addressing only, and a converter that starts switched on."""

    COLUMNS = 132
    # Not in its command table. Drivers that serve both chips send them, and modules ignore them.
    _FOREIGN = (0x20, 0x21, 0x22, 0x8D)

    def lose_setup(self) -> None:
        super().lose_setup()
        self._pumping = True

    def _command(self, code: int, *arguments: int) -> None:
        if code == 0xAD:
            if arguments[0] in (0x8A, 0x8B):
                self._pumping = bool(arguments[0] & 1)
        elif code not in self._FOREIGN and code & 0xFC != 0x30:  # 0x30: the pump's voltage
            super()._command(code, *arguments)

    def _store(self, value: int) -> None:
        if self._column < self.COLUMNS:  # the address stops at the end of the page
            self._put(value)
            self._column += 1


def _after(value: int, first: int, last: int) -> int:
    return first if value >= last else value + 1


_DOTS = [
    [bytes((value >> bit & 1) ^ inverse for value in range(256)) for bit in range(8)]
    for inverse in (0, 1)
]
CHIPS: dict[str, type[Oled]] = {"ssd1306": Ssd1306, "sh1106": Sh1106}
