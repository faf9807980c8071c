"""The surface that scenes draw on: a FrameBuffer that also knows sprites, text and numbers."""

import framebuf

from tama import const
from tama.art.font_text import FONT as TEXT
from tama.gfx import assets
from tama.gfx.shapes import CLEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tama.gfx.shapes import Font, Sprite

    # A str, Latin-1 bytes, one of these for each language, or a number from `tama.phrases`.
    Text = str | bytes | tuple[bytes | str, ...] | int

WIDTH = const(84)
HEIGHT = const(48)
LINE = const(8)  # from one line of text to the next

_LANGUAGES = ("en", "es")
_PLACE_BITS = const(12)  # of an asset's number, as in `assets`
_PLACES = const(0xFFF)
_loaded = assets.loaded.get
_NEWLINE = const(10)
_ZERO = const(48)
_MINUS = const(45)
_UNKNOWN = const(63)  # "?"
# A palette for `blit`, which the stubs wrongly take to be bytes.
_INVERSE: "Any" = framebuf.FrameBuffer(bytearray((1, 0, CLEAR)), 3, 1, framebuf.GS8)


def latin1(text: str) -> bytes:
    """Text as the fonts index it. MicroPython's `encode` knows only UTF-8."""
    return bytes(ord(letter) if ord(letter) < 256 else _UNKNOWN for letter in text)


class Canvas(framebuf.FrameBuffer):
    """84x48 pixels; `ink` 1 is dark. `y` is the top of a line of text.

    Nothing here allocates unless it says so, or is given a str.
    """

    # The pack's language that all canvases show, and what ends it.
    _translation: "tuple[str, Callable[[], None] | None]" = ("", None)

    def __init__(self, buffer: "bytearray | None" = None) -> None:
        self.buffer = buffer or bytearray(WIDTH * HEIGHT // 8)
        super().__init__(self.buffer, WIDTH, HEIGHT, framebuf.MONO_VLSB)
        self._blit = self.blit  # binding a method allocates, so once
        self.language = 0  # an index into each phrase: 0 is English, 1 is Spanish
        self.may_clip = False  # set it while drawing text that scrolls: the tests refuse any other

    def speak(self, language: int, translation: str) -> None:
        """Show this member of each phrase, or a pack's `translation` of it. This allocates.

        The translation, and the language of the game's own phrases, hold for all canvases.
        """
        self.language = language
        shown, stop = Canvas._translation
        if translation != shown:
            if stop:
                stop()
            Canvas._translation = ("", None)
            if translation:
                try:
                    from tama.gfx.translation import start

                    Canvas._translation = (translation, start(translation))
                except (OSError, ImportError, MemoryError):  # English is better than no game
                    pass
        assets.speak(Canvas._translation[0] or _LANGUAGES[language])

    def clear(self) -> None:
        """Like `fill(0)`, but many times quicker."""
        self.buffer[_WHOLE] = _BLANK

    def copy(self, other: "Canvas") -> None:
        """Become a copy of another canvas: the quick way to restore a backdrop."""
        self.buffer[_WHOLE] = other.buffer

    def sprite(self, sprite: "Sprite | int", x: int, y: int, ink: int = 1) -> None:
        """Draw a sprite by its top left corner. `ink` 0 swaps dark and light."""
        picture: Any = sprite
        if type(sprite) is int:
            picture = (_loaded(sprite >> _PLACE_BITS) or assets.group(sprite))[sprite & _PLACES]
        self._blit(picture, x, y, CLEAR, None if ink else _INVERSE)

    def codes(self, text: "Text") -> bytes:
        """The Latin-1 bytes of a text in the present language."""
        if type(text) is bytes:
            return text
        if isinstance(text, int):
            # This is `assets.get` without the call, which a frame would make a dozen times.
            phrases: list[bytes] = _loaded(text >> _PLACE_BITS) or assets.group(text)
            return phrases[text & _PLACES]
        if isinstance(text, tuple):
            text = text[self.language]
        if isinstance(text, str):
            return latin1(text)
        return text

    def write(self, text: "Text", x: int, y: int, ink: int = 1, font: "Font" = TEXT) -> int:
        """Draw text, with "\\n" for a new line. Returns the x at which more could follow."""
        left = x
        blit = self._blit
        index, glyphs, widths = font.index, font.glyphs, font.widths
        palette = None if ink else _INVERSE
        key = 1 - ink
        for code in text if type(text) is bytes else self.codes(text):
            if code == _NEWLINE:
                x = left
                y += LINE
            else:
                code = index[code]
                blit(glyphs[code] or font.rare_glyph(code), x, y, key, palette)
                x += widths[code] + 1
        return x

    def measure(self, text: "Text", font: "Font" = TEXT) -> int:
        """The width of the text's widest line."""
        widest = width = 0
        index, widths = font.index, font.widths
        for code in text if type(text) is bytes else self.codes(text):
            if code == _NEWLINE:
                widest = max(widest, width)
                width = 0
            else:
                width += widths[index[code]] + 1
        return ((widest if widest > width else width) or 1) - 1  # `max` is slow to look up

    def centre(self, text: "Text", y: int, ink: int = 1, font: "Font" = TEXT) -> None:
        """Draw text in the middle. Several lines are centred as one block."""
        text = self.codes(text)
        self.write(text, (WIDTH - self.measure(text, font)) // 2, y, ink, font)

    def right(self, text: "Text", x: int, y: int, ink: int = 1, font: "Font" = TEXT) -> None:
        """Draw text that ends just before column `x`."""
        text = self.codes(text)
        self.write(text, x - self.measure(text, font), y, ink, font)

    def number(
        self, value: int, x: int, y: int, ink: int = 1, font: "Font" = TEXT, digits: int = 1
    ) -> int:
        """Draw an integer, padded with zeros to `digits`. Returns the x that follows it."""
        if value < 0:
            x = self.write(b"-", x, y, ink, font)
            value = -value
        unit = 1
        while unit * 10 <= value or digits > 1:
            unit *= 10
            digits -= 1
        while unit:
            place = font.index[_ZERO + value // unit % 10]
            glyph = font.glyphs[place] or font.rare_glyph(place)
            self._blit(glyph, x, y, 1 - ink, None if ink else _INVERSE)
            x += font.widths[place] + 1
            unit //= 10
        return x

    def measure_number(self, value: int, font: "Font" = TEXT) -> int:
        width = font.widths[font.index[_MINUS]] + 1 if value < 0 else 0
        value = abs(value)
        while True:
            width += font.widths[font.index[_ZERO + value % 10]] + 1
            value //= 10
            if not value:
                return width - 1

    def wrap(self, text: "Text", width: int = WIDTH) -> "list[bytes]":
        """Break text into lines, inside a word if it must. This allocates: do it once."""
        return TEXT.wrap(self.codes(text), width)


class _Slices:
    """Hands back the object that `[a:b]` makes, which would otherwise be allocated at each use."""

    def __getitem__(self, key: slice) -> slice:
        return key


SLICES = _Slices()
_WHOLE = SLICES[:]
_BLANK = bytes(WIDTH * HEIGHT // 8)
