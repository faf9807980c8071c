"""The text font with a pack's own glyphs, which take codes that Latin-1 leaves idle."""

from dataclasses import dataclass, field
from pathlib import Path

from tama_host.assets.drawings import Drawing, read_drawings
from tama_host.assets.fonts import Typeface
from tama_host.errors import UserError
from tama_host.translation.phrases import text_font

_HEIGHT = 8
_MAX_WIDTH = 8
_RESERVED = "\0\t\n\v\f\r"  # the end of an entry, and what the device takes for a space


@dataclass(frozen=True)
class Letters(Typeface):
    """`glyphs` are by letter. `codes` has the code of each that the pack drew."""

    codes: dict[int, int] = field(default_factory=dict)

    def encode(self, text: str) -> bytes:
        return text.translate(self.codes).encode("latin-1")

    def wrap(self, text: str, width: int) -> list[str]:
        by_code = Typeface({key.translate(self.codes): g for key, g in self.glyphs.items()})
        back = {code: letter for letter, code in self.codes.items()}
        return [line.translate(back) for line in by_code.wrap(text.translate(self.codes), width)]

    def added(self, used: bytes) -> bytes:
        """Those of the pack's glyphs that are `used`, as `tama.gfx.translation` reads them."""
        return b"".join(
            bytes([code, glyph.width, *_columns(glyph)])
            for letter, code in self.codes.items()
            if code in used and (glyph := self.glyphs[chr(letter)])
        )


def _columns(glyph: Drawing) -> list[int]:
    return [
        sum((row[x] == "#") << bit for bit, row in enumerate(glyph.rows))
        for x in range(glyph.width)
    ]


def read_letters(path: Path | None) -> Letters:
    ours = text_font().glyphs
    free = [code for code in range(256) if chr(code) not in ours and chr(code) not in _RESERVED]
    drawn: dict[str, Drawing] = {}
    for drawing in read_drawings(path) if path else []:
        letter, place = drawing.name, drawing.place
        if len(letter) != 1 or not letter.isprintable():
            raise UserError(f"{place}: {letter!r} is not one letter")
        if letter in drawn:
            raise UserError(f"{place}: {letter!r} is already at {drawn[letter].place}")
        if drawing.height != _HEIGHT or drawing.width > _MAX_WIDTH:
            raise UserError(f"{place}: draw {letter!r} {_HEIGHT} high and up to {_MAX_WIDTH} wide")
        if len(drawn) == len(free):
            raise UserError(f"{place}: a pack may have {len(free)} glyphs")
        drawn[letter] = drawing
    # One that redraws a letter of ours gets a new code too, so English keeps its widths.
    return Letters(ours | drawn, dict(zip(map(ord, drawn), free, strict=False)))
