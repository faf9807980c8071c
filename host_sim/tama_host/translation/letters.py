"""The text font with letters beyond Latin-1, which take codes that Latin-1 leaves idle.

Those are ours, in extended.txt, and a pack's own. A language gets only the ones that it uses.
"""

import functools
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from tama_host.assets.drawings import Drawing, read_drawings
from tama_host.assets.fonts import NO_BREAK, Typeface
from tama_host.errors import UserError
from tama_host.translation.phrases import text_font

_EXTENDED = Path(__file__).with_name("extended.txt")
_HEIGHT = 8
_MAX_WIDTH = 8
_RESERVED = "\0\t\n\v\f\r"  # the end of an entry, and what the device takes for a space


@dataclass(frozen=True)
class Letters(Typeface):
    """`glyphs` are by letter. `codes` has the code of each that is not the text font's own."""

    codes: dict[int, int] = field(default_factory=dict)

    def for_text(self, text: str, place: Path) -> "Letters":
        """With the extended letters that a language's `text` uses, and none that it does not."""
        used = set(unicodedata.normalize("NFC", text))
        drawn = {chr(letter): self.glyphs[chr(letter)] for letter in self.codes}
        more = drawn | {key: glyph for key, glyph in _extended().items() if key not in drawn}
        return _with({key: glyph for key, glyph in more.items() if key in used}, place)

    def encode(self, text: str) -> bytes:
        return text.translate(self.codes).encode("latin-1")

    def wrap(self, text: str, width: int) -> list[str]:
        by_code = Typeface({key.translate(self.codes): g for key, g in self.glyphs.items()})
        back = {code: letter for letter, code in self.codes.items()}
        return [line.translate(back) for line in by_code.wrap(text.translate(self.codes), width)]

    def added(self, used: bytes) -> list[bytes]:
        """Those of the added glyphs that are `used`, as `tama.gfx.translation` reads them."""
        return [
            bytes([code, *_columns(glyph)])
            for letter, code in self.codes.items()
            if code in used and (glyph := self.glyphs[chr(letter)])
        ]


def _columns(glyph: Drawing) -> list[int]:
    return [
        sum((row[x] == "#") << bit for bit, row in enumerate(glyph.rows))
        for x in range(glyph.width)
    ]


def read_letters(path: Path | None) -> Letters:
    """With the glyphs in a pack's file, if it has one."""
    return _with(_read(path), path) if path else _with({}, _EXTENDED)


def _with(more: dict[str, Drawing], place: Path) -> Letters:
    """One that redraws a letter of the font gets a new code too, so English keeps its widths."""
    ours = text_font().glyphs
    free = [code for code in range(256) if chr(code) not in ours and chr(code) not in _RESERVED]
    if len(more) > len(free):  # the last code to be given away is the no-break space's
        ours = {letter: glyph for letter, glyph in ours.items() if letter != NO_BREAK}
        free.append(ord(NO_BREAK))
    if len(more) > len(free):
        raise UserError(f"{place}: {len(more)} letters are not the font's own; {len(free)} fit")
    return Letters(ours | more, dict(zip(map(ord, more), free, strict=False)))


@functools.cache
def _extended() -> dict[str, Drawing]:
    return _read(_EXTENDED)


def _read(path: Path) -> dict[str, Drawing]:
    drawn: dict[str, Drawing] = {}
    for drawing in read_drawings(path):
        letter, place = drawing.name, drawing.place
        if len(letter) != 1 or not letter.isprintable():
            raise UserError(f"{place}: {letter!r} is not one letter")
        if letter in drawn:
            raise UserError(f"{place}: {letter!r} is already at {drawn[letter].place}")
        if drawing.height != _HEIGHT or drawing.width > _MAX_WIDTH:
            raise UserError(f"{place}: draw {letter!r} {_HEIGHT} high and up to {_MAX_WIDTH} wide")
        drawn[letter] = drawing
    return drawn
