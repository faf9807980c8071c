"""A 128x64 OLED on I2C, SSD1306 or SH1106, that stands in for a PCD8544.

The 84x48 picture shows in the middle. One set-up serves both chips, so that a wrong guess never
leaves the screen dark: they differ only in the column of RAM at which the glass begins.
"""

from time import ticks_diff, ticks_ms

import framebuf
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C

_WIDTH = const(84)
_BANKS = const(6)
_PIECE = const(12)  # columns that are compared together
_PIECES = const(7)
_GLASS = const(128)
_COLUMNS = const(132)  # of an SH1106's RAM. An SSD1306 wraps the last four round to its first.
_PAGES = const(8)
_MARGIN = const(22)

_DRIFT = const(4)  # pixels each way, along a diagonal
_DRIFT_MS = const(60_000)  # for each of them

# A control byte of 0x80 is followed by one command, 0x00 by commands and 0x40 by data.
_HEAD = const(7)  # bytes before a packet's data: the page and the column's two halves
_SETUP = (
    b"\x00\xe3\xe3"  # no-ops, for a command that lost its argument at a loose wire
    b"\x8d\x14\x20\x02"  # SSD1306: charge pump, page mode. An SH1106 only moves its column.
    b"\xd5\x80\xa8\x3f\xd3\x00\xda\x12\xa4"  # clock, 64 rows, no offset, row wiring, show the RAM
)


class OLED(framebuf.FrameBuffer):
    """Draw on it, then call `show`; call `refresh` every second or so. No method raises.

    Nothing allocates after the constructor, unless the panel fails to answer. The bus must run at
    400 kHz, with a timeout of about 10 ms: one transfer may take 7.
    """

    def __init__(self, i2c: "I2C", addresses: "tuple[int, ...]" = (0x3C, 0x3D)) -> None:
        self.buffer = bytearray(_WIDTH * _BANKS)
        super().__init__(self.buffer, _WIDTH, 8 * _BANKS, framebuf.MONO_VLSB)
        self._i2c = i2c
        self._addresses = addresses
        self._address = 0  # while the panel does not answer
        # Slicing allocates, so every view and slice that is needed is cut here.
        self._sent = bytearray(len(self.buffer))
        self._whole = self[:]
        self._pieces = _cut(self.buffer, _PIECE)
        self._sent_pieces = _cut(self._sent, _PIECE)
        self._banks = _cut(self.buffer, _WIDTH)
        self._sent_banks = _cut(self._sent, _WIDTH)
        self._packet = bytearray(b"\x80\0\x80\0\x80\0\x40" + bytes(_COLUMNS))
        packet = memoryview(self._packet)
        self._row, self._blank = packet[_HEAD:], bytes(_COLUMNS)
        self._slots = [self._row[n * _PIECE : (n + 1) * _PIECE] for n in range(_PIECES)]
        self._runs = [packet[: _HEAD + n * _PIECE] for n in range(_PIECES + 1)]
        self._places = [self._row[x : x + _WIDTH] for x in range(_MARGIN + _DRIFT + 3)]
        self._rimmed = packet[: _HEAD + _WIDTH + 2]
        self._setup = bytearray(_SETUP + bytes(6))
        self._switch = bytearray(b"\x00\xaf")
        self._level = 93
        self._bright = self._inverse = self._upside_down = self._edges = False
        self._left = self._drift = self._step = self._next_refresh = 0
        self._moved_at = ticks_ms()
        self._reconnect()

    def __getitem__(self, key: slice) -> slice:
        """MicroPython cannot call `slice()`; this hands back the object that `[a:b]` makes."""
        return key

    def contrast(self, vop: int) -> None:
        """Set the brightness, on the PCD8544's scale of 49 to 90."""
        self._level = 9 + 6 * (max(49, min(90, vop)) - 49)
        self._send_setup()

    def backlight(self, on: bool, active_high: bool = True) -> None:
        """There is no lamp: off dims the pixels, which makes them last."""
        if on != self._bright:
            self._bright = on
            self._send_setup()

    def invert(self, on: bool) -> None:
        self._inverse = on
        self._send_setup()

    def power(self, on: bool) -> None:
        self._switch[1] = 0xAE | on
        self._send(self._switch)

    def rotate(self, upside_down: bool) -> None:
        if upside_down != self._upside_down:
            self._upside_down = upside_down
            self._send_all()  # an SSD1306 mirrors only the columns that are written afterwards

    def set_chip(self, name: str) -> None:
        """Either "ssd1306" or "sh1106". The wrong one puts the picture two pixels off."""
        left = 2 if name == "sh1106" else 0
        if left != self._left:
            self._left = left
            self._send_all()

    def mark_edges(self, on: bool) -> None:
        """Light the glass's first and last column. With the wrong chip, one side stays dark."""
        if on != self._edges:
            self._edges = on
            self._send_all()

    def show(self) -> None:
        """Send the parts that differ from what the panel holds."""
        if self.buffer == self._sent:
            return
        pieces, sent, whole = self._pieces, self._sent_pieces, self._whole
        for bank in range(_BANKS):
            if self._banks[bank] == self._sent_banks[bank]:
                continue
            first, count = bank * _PIECES, 0
            for place in range(_PIECES + 1):
                if place < _PIECES and pieces[first + place] != sent[first + place]:
                    self._slots[count][whole] = pieces[first + place]
                    count += 1
                elif count:
                    x = self._picture_x() + (place - count) * _PIECE
                    self._send_at(bank + 1, x, self._runs[count])
                    count = 0
        self._sent[whole] = self.buffer

    def refresh(self) -> None:
        """Send the set-up and a sixth of the glass again, or move the picture if that is due.

        A panel that had stopped answering gets everything at once.
        """
        if not self._address:
            self._reconnect()
        elif not 0 <= ticks_diff(ticks_ms(), self._moved_at) < _DRIFT_MS:
            self._move()
        else:
            bank = self._next_refresh
            self._next_refresh = (bank + 1) % _BANKS
            self._send_setup()
            self._send_page(bank + 1)
            if bank < 2:
                self._send_page(bank * (_PAGES - 1))  # the margins above and below
            self._send(self._switch)

    def _move(self) -> None:
        """Pixels wear where they are lit, so no edge may stay in one place."""
        self._moved_at = ticks_ms()
        self._step = (self._step + 1) % (4 * _DRIFT)
        self._drift = abs((self._step + 3 * _DRIFT) % (4 * _DRIFT) - 2 * _DRIFT) - _DRIFT
        self._send_setup()
        for bank in range(_BANKS):  # a dark column on each side wipes the one left behind
            self._row[self._whole] = self._blank
            self._places[1][self._whole] = self._sent_banks[bank]
            self._send_at(bank + 1, self._picture_x() - 1, self._rimmed)

    def _reconnect(self) -> None:
        for address in self._addresses:
            self._address = address
            # MicroPython sends an empty write by hand, and its clock pulses free a data line
            # that the panel still holds low from a transfer that was cut short.
            self._send(b"")
            self._address = address
            self._send_all()
            if self._address:
                return

    def _picture_x(self) -> int:
        return self._left + _MARGIN + self._drift

    def _send_all(self) -> None:
        self._send_setup()
        for page in range(_PAGES):
            self._send_page(page)
        self._send(self._switch)

    def _send_setup(self) -> None:
        setup = self._setup
        setup[-6] = 0x40 | -self._drift % 64  # the row of RAM that shows on top
        setup[-5] = 0xA0 if self._upside_down else 0xA1
        setup[-4] = 0xC0 if self._upside_down else 0xC8
        setup[-3] = 0xA6 | self._inverse
        setup[-2] = 0x81
        setup[-1] = self._level if self._bright else self._level // 8
        self._send(setup)

    def _send_page(self, page: int) -> None:
        row, left = self._row, self._left
        row[self._whole] = self._blank
        if 0 < page <= _BANKS:
            self._places[self._picture_x()][self._whole] = self._sent_banks[page - 1]
        if self._edges:  # the third is for an SSD1306, which would wipe the first as it wraps
            row[left] = row[left + _GLASS - 1] = row[left + _GLASS] = 0xFF
        self._send_at(page, 0, self._packet)

    def _send_at(self, page: int, x: int, view: "bytearray | memoryview") -> None:
        packet = self._packet
        packet[1] = 0xB0 | page
        packet[3] = x & 15
        packet[5] = 0x10 | x >> 4
        self._send(view)

    def _send(self, data: "bytes | bytearray | memoryview") -> None:
        if self._address:
            try:
                self._i2c.writeto(self._address, data)
            except OSError:
                self._address = 0  # each try may take the whole timeout, so leave it to `refresh`


def _cut(buffer: bytearray, size: int) -> "list[memoryview]":
    view = memoryview(buffer)
    return [view[start : start + size] for start in range(0, len(buffer), size)]
