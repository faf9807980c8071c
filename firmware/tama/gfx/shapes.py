"""Sprites and fonts."""

import framebuf

from tama import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CLEAR = const(2)  # a sprite's third colour, after paper (0) and ink (1)


class Sprite(framebuf.FrameBuffer):
    """A picture with see-through parts, at two bits a pixel."""

    def __init__(self, width: int, height: int, data: "bytes | memoryview") -> None:
        super().__init__(bytearray(data), width, height, framebuf.GS2_HMSB)
        self.width = width
        self.height = height


class Font:
    """Proportional glyphs by Latin-1 code. A code without one gets "?", or else the first.

    A glyph is `glyphs[place] or rare_glyph(place)`, where `place` is `index[code]`. The last `rare`
    glyphs share one FrameBuffer, which is slower to draw from and saves 48 bytes each. In `columns`
    they are all as wide as the widest of them.
    """

    def __init__(
        self, height: int, codes: bytes, widths: bytes, columns: bytes, rare: int = 0
    ) -> None:
        self.height = height
        self.widths = widths
        self.index = index = bytearray(bytes((max(0, codes.find(b"?")),)) * 256)
        for place in range(len(codes)):
            index[codes[place]] = place
        glyphs: list[Any] = [None] * len(codes)
        self.glyphs: list[framebuf.FrameBuffer] = glyphs
        make, layout = framebuf.FrameBuffer, framebuf.MONO_VLSB
        data = memoryview(bytearray(columns))
        banks = (height + 7) // 8
        common = len(codes) - rare
        start = 0
        for place in range(common):
            end = start + widths[place] * banks
            glyphs[place] = make(data[start:end], widths[place], height, layout)
            start = end
        if rare:
            width = max(widths[common:])
            cell = make(bytearray(width * banks), width, height, layout)
            self._rare = cell, make(data[start:], width, rare * banks * 8, layout), common, banks

    def rare_glyph(self, place: int) -> framebuf.FrameBuffer:
        """Good until the next call. It does not allocate."""
        cell, strip, first, banks = self._rare
        cell.blit(strip, 0, (first - place) * banks * 8)
        return cell

    def wrap(self, codes: bytes, width: int) -> "list[bytes]":
        """Lines of at most `width` pixels, with single spaces. A word that is wider is cut."""
        from tama.gfx.wrapping import wrap  # few screens need it

        tidy = b"\n".join([b" ".join(line.split()) for line in codes.split(b"\n")])
        return wrap(tidy, width, self.index, self.widths)
