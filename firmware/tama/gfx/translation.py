"""Shows phrases in a pack's language. It is in memory only while one is chosen.

The phrases stay on the flash, in a file that `tama_host.pack.words` makes:

    the size of a page, in two bytes
    _PAGES pages of entries: a phrase's CRC in four bytes, its translation and a zero
    the glyphs that the language adds: a code, a width and that many columns

The CRC's first byte picks its page. Only the phrases that were drawn last are kept.
"""

from binascii import crc32

import framebuf

from tama import const
from tama.art.font_text import FONT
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
    file = open("/lib/tama/words-%s.bin" % code, "rb")  # noqa: SIM115
    page = bytearray(int.from_bytes(file.read(2), "little"))
    kept: dict[Text, bytes] = {}
    kind: Any = Canvas
    plain, index, widths = Canvas.codes, FONT.index[:], FONT.widths

    def find(canvas: Canvas, phrase: "tuple[bytes | str, ...]") -> bytes:
        key = crc32(b"\0".join([plain(canvas, text) for text in phrase])).to_bytes(4, "little")
        file.seek(2 + key[0] % _PAGES * len(page))
        file.readinto(page)
        at = page.find(key) + 4
        return bytes(page[at : page.find(b"\0", at)]) if at >= 4 else plain(canvas, phrase[0])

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
        file.close()

    file.seek(2 + _PAGES * len(page))
    while head := file.read(2):
        FONT.index[head[0]] = len(FONT.glyphs)
        FONT.widths += head[1:]
        columns = bytearray(file.read(head[1]))
        FONT.glyphs.append(framebuf.FrameBuffer(columns, head[1], 8, framebuf.MONO_VLSB))
    kind.codes = codes
    return stop
