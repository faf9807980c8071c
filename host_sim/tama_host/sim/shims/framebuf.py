"""MicroPython's `framebuf`, pixel for pixel, but for `text`'s glyphs and two colour formats.

On a monochrome screen, a drawing call becomes two cached bit masks over the whole buffer.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from tama_host import paths
from tama_host.assets.drawings import Drawing
from tama_host.assets.fonts import read_font
from tama_host.portable.unsimulated import refuse

MONO_VLSB = MVLSB = 0
RGB565 = 1
GS4_HMSB = 2
MONO_HLSB = 3
MONO_HMSB = 4
GS2_HMSB = 5
GS8 = 6

_BITS = {MONO_VLSB: 1, MONO_HLSB: 1, MONO_HMSB: 1, GS2_HMSB: 2, GS8: 8}
_CELL = 8  # the width and height of a letter of `text`

Buffer = bytes | bytearray | memoryview


class _Layout(NamedTuple):
    width: int
    height: int
    format: int
    stride: int

    def locate(self, x: int, y: int) -> tuple[int, int]:
        """A pixel's byte, and its lowest bit there."""
        if self.format == MONO_VLSB:
            return (y >> 3) * self.stride + x, y & 7
        index, shift = divmod((y * self.stride + x) * _BITS[self.format], 8)
        return index, 7 - shift if self.format == MONO_HLSB else shift

    def get(self, data: Buffer, x: int, y: int) -> int:
        index, shift = self.locate(x, y)
        return data[index] >> shift & (1 << _BITS[self.format]) - 1


_Snapshot = tuple[_Layout, bytes]


def _colours(source: _Snapshot, palette: _Snapshot | None) -> Callable[[int, int], int]:
    layout, data = source
    if palette is None:
        return lambda x, y: layout.get(data, x, y)
    return lambda x, y: palette[0].get(palette[1], layout.get(data, x, y), 0)


@lru_cache(maxsize=4096)
def _columns(source: _Snapshot, key: int, palette: _Snapshot | None) -> list[tuple[int, int]]:
    """For each column, with bit 0 on top: the pixels that a blit touches, and those it sets."""
    colour_at = _colours(source, palette)
    columns = []
    for x in range(source[0].width):
        colours = [(y, colour_at(x, y)) for y in range(source[0].height)]
        drawn = [(y, colour) for y, colour in colours if colour != key]
        columns.append((sum(1 << y for y, _ in drawn), sum(1 << y for y, on in drawn if on)))
    return columns


def _spread(target: _Layout, columns: list[tuple[int, int]], x: int, y: int) -> tuple[int, int]:
    """Those columns at (x, y), as masks over a whole MONO_VLSB buffer."""
    banks = (target.height + 7) // 8
    touched, inked = bytearray(banks * target.stride), bytearray(banks * target.stride)
    visible = (1 << target.height) - 1
    for column in range(max(0, x), min(target.width, x + len(columns))):
        for mask, bits in zip((touched, inked), columns[column - x], strict=True):
            bits = (bits << y if y >= 0 else bits >> -y) & visible
            mask[column :: target.stride] = bits.to_bytes(banks, "little")
    return int.from_bytes(touched, "little"), int.from_bytes(inked, "little")


@lru_cache(maxsize=16384)
def _blit_masks(
    target: _Layout, source: _Snapshot, x: int, y: int, key: int, palette: _Snapshot | None
) -> tuple[int, int]:
    return _spread(target, _columns(source, key, palette), x, y)


@lru_cache(maxsize=8192)
def _rect_mask(target: _Layout, x: int, y: int, width: int, height: int) -> int:
    return _spread(target, [((1 << height) - 1, 0)] * width, x, y)[0]


class FrameBuffer:
    def __init__(
        self, buffer: Buffer, width: int, height: int, format: int, stride: int | None = None, /
    ) -> None:
        if isinstance(buffer, bytes):
            raise TypeError("object with buffer protocol required")  # it must be writable
        if format in (RGB565, GS4_HMSB):
            refuse("A FrameBuffer of that format")
        if format not in _BITS:
            raise ValueError("invalid format")
        stride = width if stride is None else stride
        if width < 1 or height < 1 or stride < width:
            raise ValueError
        if format != MONO_VLSB:
            stride += -stride % (8 // _BITS[format])
        self.__data = buffer
        self.__layout = _Layout(width, height, format, stride)
        if self.__layout.locate(width - 1, height - 1)[0] >= len(buffer):
            raise ValueError

    def __snapshot(self) -> _Snapshot:
        return self.__layout, bytes(self.__data)

    def __paint(self, touched: int, inked: int) -> None:
        bits = int.from_bytes(self.__data, "little") & ~touched | inked
        self.__data[:] = bits.to_bytes(len(self.__data), "little")

    def __set(self, x: int, y: int, colour: int) -> None:
        layout = self.__layout
        if 0 <= x < layout.width and 0 <= y < layout.height:
            index, shift = layout.locate(x, y)
            mask = (1 << _BITS[layout.format]) - 1
            colour = int(colour != 0) if mask == 1 else colour & mask
            self.__data[index] = self.__data[index] & ~(mask << shift) | colour << shift

    def __fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        layout = self.__layout
        columns = range(max(0, x), min(layout.width, x + width))
        rows = range(max(0, y), min(layout.height, y + height))
        if not columns or not rows:
            return
        if layout.format == MONO_VLSB:
            mask = _rect_mask(layout, columns[0], rows[0], len(columns), len(rows))
            self.__paint(mask, mask if colour else 0)
        else:
            for row in rows:
                for column in columns:
                    self.__set(column, row, colour)

    def pixel(self, x: int, y: int, colour: int | None = None, /) -> int | None:
        if colour is not None:
            self.__set(x, y, colour)
        elif 0 <= x < self.__layout.width and 0 <= y < self.__layout.height:
            return self.__layout.get(self.__data, x, y)
        return None

    def fill(self, colour: int, /) -> None:
        self.__fill(0, 0, self.__layout.width, self.__layout.height, colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None:
        self.__fill(x, y, width, height, colour)

    def hline(self, x: int, y: int, width: int, colour: int, /) -> None:
        self.__fill(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int, /) -> None:
        self.__fill(x, y, 1, height, colour)

    def rect(
        self, x: int, y: int, width: int, height: int, colour: int, filled: bool = False, /
    ) -> None:
        if filled:
            self.__fill(x, y, width, height, colour)
            return
        for row in (y, y + height - 1):
            self.__fill(x, row, width, 1, colour)
        for column in (x, x + width - 1):
            self.__fill(column, y, 1, height, colour)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int, /) -> None:
        steps = max(abs(x2 - x1), abs(y2 - y1))

        def along(start: int, end: int, step: int) -> int:
            distance = (2 * abs(end - start) * step + steps) // (2 * steps)  # halves round away
            return start + distance if end > start else start - distance

        for step in range(steps):
            self.__set(along(x1, x2, step), along(y1, y2, step), colour)
        self.__set(x2, y2, colour)

    def ellipse(
        self, x: int, y: int, rx: int, ry: int, colour: int, filled: bool = False, mask: int = 15, /
    ) -> None:
        quarter = [(0, 0)]
        if rx or ry:
            quarter = _steep_arc(rx, ry) + [(dx, dy) for dy, dx in _steep_arc(ry, rx)]
        for bit, (right, down) in enumerate(((1, -1), (-1, -1), (-1, 1), (1, 1))):
            if mask >> bit & 1:
                for dx, dy in quarter:
                    if filled:
                        self.__fill(min(x, x + right * dx), y + down * dy, dx + 1, 1, colour)
                    else:
                        self.__set(x + right * dx, y + down * dy, colour)

    def scroll(self, dx: int, dy: int, /) -> None:
        self.blit(self, dx, dy)

    def blit(
        self, source: "FrameBuffer", x: int, y: int, key: int = -1,
        palette: "FrameBuffer | None" = None, /,
    ) -> None:  # fmt: skip
        picture = source.__snapshot()
        colours = None if palette is None else palette.__snapshot()
        if self.__layout.format == MONO_VLSB:
            self.__paint(*_blit_masks(self.__layout, picture, x, y, key, colours))
            return
        colour_at = _colours(picture, colours)
        for row in range(picture[0].height):
            for column in range(picture[0].width):
                if (colour := colour_at(column, row)) != key:
                    self.__set(x + column, y + row, colour)

    # These two keep the signatures that they were released with.
    def text(self, *_: Any) -> None:
        self.__text(*_)

    def poly(self, *_: Any) -> None:
        self.__poly(*_)

    def __text(self, text: str | bytes, x: int, y: int, colour: int = 1, /) -> None:
        """A cell for each byte of UTF-8, so a letter outside ASCII is two or more blots."""
        if not isinstance(text, str | bytes):
            raise TypeError(f"can't convert '{type(text).__name__}' object to str implicitly")
        for place, code in enumerate(text.encode() if isinstance(text, str) else text):
            for dx, dy in _glyph(code):
                self.__set(x + _CELL * place + dx, y + dy, colour)

    def __poly(
        self, x: int, y: int, coords: Sequence[int], colour: int, filled: bool = False, /
    ) -> None:
        memoryview(coords)  # type: ignore[arg-type]  # a list is refused, as on the board
        corners = list(zip(coords[::2], coords[1::2], strict=False))
        edges = list(pairwise(corners[:1] + corners[::-1]))
        for (x1, y1), (x2, y2) in edges:
            if not filled or y1 == y2:
                FrameBuffer.line(self, x + x1, y + y1, x + x2, y + y2, colour)
            else:  # the rows below leave out each edge's lowest point
                self.__set(x + (x1 if y1 > y2 else x2), y + max(y1, y2), colour)
        for row in range(-y, self.__layout.height - y) if filled else ():
            # In 32nds of a pixel, and rounded towards zero as C divides.
            crossings = sorted(
                int((32 * x1 + int(32 * (x2 - x1) * (row - y1) / (y2 - y1)) + 16) / 32)
                for (x1, y1), (x2, y2) in edges
                if (y1 > row) != (y2 > row)
            )
            for left, right in zip(crossings[::2], crossings[1::2], strict=True):
                self.__fill(x + left, y + row, right - left + 1, 1, colour)


@cache
def _glyph(code: int) -> list[tuple[int, int]]:
    """The dots of the game's own letter, made bold, in the middle of a cell."""
    glyph = _glyphs().get(chr(code)) if code < 127 else None
    if glyph is None:
        return [(x, y) for x in range(_CELL) for y in range(_CELL) if (x + y) % 2]
    columns = list(range(glyph.width))
    columns = sorted(columns + (columns if glyph.width < 4 else [0, glyph.width - 1]))
    left = (_CELL - len(columns)) // 2
    return [
        (left + x, y)
        for y, row in enumerate(glyph.rows)
        for x, column in enumerate(columns)
        if row[column : column + 1] == "#"
    ]


@cache
def _glyphs() -> dict[str, Drawing]:
    signs = read_font(Path(__file__).with_name("signs.txt"))
    return read_font(paths.ASSETS / "fonts" / "text.txt").glyphs | signs.glyphs


def _steep_arc(wide: int, high: int) -> list[tuple[int, int]]:
    """The part of a quarter ellipse that starts at (wide, 0) and gains a row with every point."""
    points = []
    x, y = wide, 0

    def error(x: int, y: int) -> int:
        return high * high * x * x + wide * wide * y * y - wide * wide * high * high

    while high * high * x >= wide * wide * y and x >= 0 and y <= high:
        points.append((x, y))
        y += 1
        if error(x, y) + error(x - 1, y) > 0:
            x -= 1
    return points
