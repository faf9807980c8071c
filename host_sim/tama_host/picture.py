"""What the LCD shows, as a value that can be compared, printed and saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw

WIDTH = 84
HEIGHT = 48
PAPER = (190, 207, 168)
INK = (33, 43, 35)
DARK = 255  # the shade of a pixel that is fully on

_BITS = [bytes(value >> bit & 1 for value in range(256)) for bit in range(8)]
_GREYS = [
    paper + (ink - paper) * shade // DARK
    for shade in range(DARK + 1)
    for paper, ink in zip(PAPER, INK, strict=True)
]


@dataclass(frozen=True, repr=False)
class Picture:
    """84x48 pixels in the panel's own layout: 6 banks of 84 bytes, bit 0 on top."""

    data: bytes

    def pixel(self, x: int, y: int) -> bool:
        return bool(self.data[y // 8 * WIDTH + x] >> y % 8 & 1)

    def dots(self) -> bytes:
        """A byte for each pixel, row by row: 1 is dark."""
        return b"".join(
            self.data[bank : bank + WIDTH].translate(bit)
            for bank in range(0, len(self.data), WIDTH)
            for bit in _BITS
        )

    @property
    def blank(self) -> bool:
        return not any(self.data)

    def text(self) -> str:
        """48 lines of `#` and `.`."""
        return "".join(
            "".join(".#"[self.pixel(x, y)] for x in range(WIDTH)) + "\n" for y in range(HEIGHT)
        )

    def __repr__(self) -> str:
        return f"Picture(\n{self.text()})"

    def image(self, scale: int = 1) -> Image.Image:
        """A two-colour palette image, enlarged without smoothing."""
        return _enlarged(self.dots(), PAPER + INK, scale)

    def save(self, path: Path | str, scale: int = 6) -> None:
        self.image(scale).save(path)


@dataclass(frozen=True, repr=False)
class Shades:
    """84x48 pixels caught while they turn: a byte for each, row by row, from 0 to DARK."""

    data: bytes

    def shade(self, x: int, y: int) -> int:
        return self.data[y * WIDTH + x]

    def image(self, scale: int = 1) -> Image.Image:
        """A palette image whose indices are the shades, enlarged without smoothing."""
        return _enlarged(self.data, _GREYS, scale)


def _enlarged(dots: bytes, palette: Sequence[int], scale: int) -> Image.Image:
    image = Image.frombytes("P", (WIDTH, HEIGHT), dots)
    image.putpalette(palette)
    return image.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)


def contact_sheet(
    pictures: Sequence[tuple[str, Picture | Shades]], columns: int = 4, scale: int = 4
) -> Image.Image:
    """The pictures in a grid, each under its caption."""
    margin, caption = 8, 16
    cell_width, cell_height = WIDTH * scale + margin, HEIGHT * scale + margin + caption
    rows = -(-len(pictures) // columns)
    sheet = Image.new("RGB", (columns * cell_width + margin, rows * cell_height + margin), "white")
    pen = ImageDraw.Draw(sheet)
    for index, (label, picture) in enumerate(pictures):
        x, y = margin + index % columns * cell_width, margin + index // columns * cell_height
        pen.text((x, y + 2), label, fill="black")
        sheet.paste(picture.image(scale).convert("RGB"), (x, y + caption))
    return sheet
