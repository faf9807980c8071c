"""Fonts: from drawings to the source of a module."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tama.gfx.wrapping import wrap
from tama_host.assets.drawings import Drawing, read_drawings
from tama_host.errors import UserError

NO_BREAK = "\N{NO-BREAK SPACE}"
_BLANKS = {"space": " ", "no_break_space": NO_BREAK}  # by their names in a font's file


@dataclass(frozen=True)
class Typeface:
    glyphs: dict[str, Drawing]

    def measure(self, line: str) -> int:
        return max(0, sum(self.glyphs[letter].width + 1 for letter in line) - 1)

    def wrap(self, text: str, width: int) -> list[str]:
        lines = wrap(text.encode("latin-1"), width, bytes(range(256)), self._widths_by_code)
        return [line.decode("latin-1") for line in lines]

    def size(self, codes: bytes) -> tuple[int, int]:
        """The width and height of a compiled text."""
        lines = codes.split(b"\n")
        width = max(sum(line.translate(self._widths_by_code)) + len(line) - 1 for line in lines)
        return width, len(lines) * next(iter(self.glyphs.values())).height

    @cached_property
    def _widths_by_code(self) -> bytes:
        return bytes(self.measure(c) if c in self.glyphs else 0 for c in map(chr, range(256)))

    def source(self) -> str:
        rare = {letter: glyph for letter, glyph in self.glyphs.items() if "rare" in glyph.options}
        glyphs = {letter: g for letter, g in self.glyphs.items() if letter not in rare} | rare
        height = next(iter(glyphs.values())).height
        rare_width = max((glyph.width for glyph in rare.values()), default=0)
        columns = bytes(
            sum((row[x : x + 1] == "#") << bit for bit, row in enumerate(glyph.rows[top : top + 8]))
            for letter, glyph in glyphs.items()
            for top in range(0, height, 8)
            for x in range(rare_width if letter in rare else glyph.width)
        )
        codes = "".join(glyphs).encode("latin-1")
        widths = bytes(glyph.width for glyph in glyphs.values())
        arguments = [height, codes, widths, columns, *([len(rare)] if rare else [])]
        listed = "".join(f"    {argument!r},\n" for argument in arguments)
        return f"from tama.gfx.shapes import Font\n\nFONT = Font(\n{listed})\n"


def read_font(path: Path) -> Typeface:
    glyphs: dict[str, Drawing] = {}
    for drawing in read_drawings(path):
        letter = _BLANKS.get(drawing.name.lower(), drawing.name)
        if len(letter) != 1 or ord(letter) > 255:
            raise UserError(f"{drawing.place}: {letter!r} is not one Latin-1 character or `space`")
        for option in drawing.options:
            if option != "rare":
                raise UserError(f"{drawing.place}: no option {option!r} in a font; use rare")
        if letter in glyphs:
            raise UserError(f"{drawing.place}: {letter!r} is already at {glyphs[letter].place}")
        height = next(iter(glyphs.values()), drawing).height
        if drawing.height != height:
            raise UserError(f"{drawing.place}: {drawing.height} rows, but the font has {height}")
        glyphs[letter] = drawing
    if not glyphs:
        raise UserError(f"{path}: the font has no glyphs")
    return Typeface(glyphs)
