"""The screen as lines of text."""

from dataclasses import dataclass, replace

from tama_host.parts import oled
from tama_host.picture import HEIGHT, WIDTH, Picture


@dataclass(frozen=True)
class Style:
    """Each character stands for the pixels at `dots`; the first is bit 0 of its index."""

    dots: tuple[tuple[int, int], ...]
    characters: str
    width: int = WIDTH  # of the screen, in pixels
    height: int = HEIGHT

    def for_oled(self) -> "Style":
        return replace(self, width=oled.WIDTH, height=oled.HEIGHT)

    @property
    def columns(self) -> int:
        return self.width // (1 + max(x for x, _ in self.dots))

    @property
    def rows(self) -> int:
        return self.height // (1 + max(y for _, y in self.dots))

    def fits(self, encoding: str | None) -> bool:
        try:
            self.characters.encode(encoding or "ascii")
        except UnicodeEncodeError:
            return False
        return True

    def lines(self, picture: Picture | oled.Glass) -> list[str]:
        def character(left: int, top: int) -> str:
            bits = (picture.pixel(left + x, top + y) << bit for bit, (x, y) in enumerate(self.dots))
            return self.characters[sum(bits)]

        return [
            "".join(
                character(left, top) for left in range(0, self.width, self.width // self.columns)
            )
            for top in range(0, self.height, self.height // self.rows)
        ]


HALF_BLOCKS = Style(((0, 0), (0, 1)), " ▀▄█")
ASCII = Style(((0, 0), (0, 1)), " ',#")
BRAILLE = Style(
    ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)),
    " " + "".join(chr(0x2800 + bits) for bits in range(1, 256)),
)
