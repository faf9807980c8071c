"""Shows phrases in a pack's language. It is in memory only while one is chosen.

The language is an archive that `tama_host.pack.words` makes. It has the game's groups of phrases,
and besides them:

    glyphs   those that the language adds: each has its code, and then its columns
    pageN    translations of (English, Spanish) tuples: a CRC in four bytes, and then the text

The CRC's first byte picks its page. Only the tuples that were drawn last are kept.
"""

from binascii import crc32

import framebuf

from tama import bundle, const
from tama.art.font_text import FONT
from tama.gfx import assets
from tama.gfx.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tama.gfx.canvas import Text

_PAGES = const(64)
_KEPT = const(24)  # more than a screen shows, so that a still one allocates nothing


def start(code: str) -> "Callable[[], None]":
    """Replace `Canvas.codes`, so that other languages pay nothing. Returns what undoes it."""
    archive = bundle.Archive("/lib/tama/words-%s.bin" % code)
    glyphs = [glyph for _, glyph in archive.items("glyphs")]
    kept: dict[Text, bytes] = {}
    kind: Any = Canvas
    plain, index, widths = Canvas.codes, FONT.index[:], FONT.widths

    def find(canvas: Canvas, phrase: "tuple[bytes | str, ...]") -> bytes:
        key = crc32(b"\0".join([plain(canvas, text) for text in phrase])).to_bytes(4, "little")
        for _, entry in archive.items("page%d" % (key[0] % _PAGES)):
            if entry.startswith(key):
                return bytes(entry[4:])
        return plain(canvas, phrase[0])

    def codes(canvas: Canvas, text: "Text") -> bytes:
        if not isinstance(text, tuple):
            return plain(canvas, text)
        if text not in kept:
            if len(kept) == _KEPT:
                kept.clear()
            kept[text] = find(canvas, text)
        return kept[text]

    def stop() -> None:
        kind.codes, FONT.index, FONT.widths = plain, index, widths
        del FONT.glyphs[len(widths) :]
        assets.speak("en")
        archive.file.close()

    assets.speak(code, archive)
    for glyph in glyphs:
        columns = bytearray(glyph[1:])
        FONT.index[glyph[0]] = len(FONT.glyphs)
        FONT.widths += bytes((len(columns),))
        FONT.glyphs.append(framebuf.FrameBuffer(columns, len(columns), 8, framebuf.MONO_VLSB))
    kind.codes = codes
    return stop
