"""Between PNG files and the rows of `#`, `o`, `.` and `@` that a Drawing holds."""

import io
import math
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from PIL import Image, ImageChops

from tama_host.errors import UserError
from tama_host.picture import PAPER

MAX_PIXELS = 16_000_000

COLOURS = {
    "#": (0, 0, 0, 255),
    "o": (255, 255, 255, 255),
    ".": (255, 255, 255, 0),
    "@": (255, 0, 0, 255),
}

_ANY, _DIM, _BRIGHT, _SOLID = range(256), range(81), range(208, 256), range(240, 256)
# What is read as each mark, by red, green, blue and alpha. Few palettes have pure colours.
_SHADES = (
    ("#", (_DIM, _DIM, _DIM, _SOLID)),
    ("o", (_BRIGHT, _BRIGHT, _BRIGHT, _SOLID)),
    ("o", (*(range(level, level + 1) for level in PAPER), _SOLID)),  # as in a screenshot
    ("@", (range(160, 256), range(101), range(101), _SOLID)),
    (".", (_ANY, _ANY, _ANY, range(16))),
)
_STRAY = "?"

Box = tuple[int, int, int, int]  # left, top, width and height, before any enlargement


@dataclass
class Png:
    """A picture file, in whatever mode it was saved. `scale` is how many times it is enlarged."""

    path: Path
    scale: int = 1

    def __post_init__(self) -> None:
        self._image = _open(self.path)
        self.width, self.height = self._image.size
        # A byte for each pixel, which is the letter of its mark.
        self._marks = Image.new("L", self._image.size, ord(_STRAY))
        for mark, bands in _SHADES:
            within = self._image.point([255 * (v in band) for band in bands for v in range(256)])
            self._marks.paste(ord(mark), mask=reduce(ImageChops.darker, within.split()))

    def expect(self, width: int, height: int, advice: str) -> None:
        """Set the scale from the size that the picture must have."""
        self.scale = self.width // width
        if (self.width, self.height) != (width * self.scale, height * self.scale):
            raise UserError(
                f"{self.path}: it is {self.width}x{self.height}, but must be {width}x{height} "
                f"or that enlarged by a whole factor; {advice}"
            )

    def guess_scale(self) -> None:
        """Set the scale to the largest squares that it is made of. A plain block is left as is."""
        edges = []
        for axis, step in enumerate(((1, 0), (0, 1))):
            changes = ImageChops.difference(self._marks, ImageChops.offset(self._marks, *step))
            edges += [at for at, changed in enumerate(changes.getprojection()[axis]) if changed]
        self.scale = math.gcd(self.width, self.height, *edges) if edges else 1

    def place(self, x: int, y: int) -> str:
        """Where an editor shows a pixel."""
        return f"{self.path}: x {x * self.scale}, y {y * self.scale}"

    def rows(self, box: Box, red: bool = False) -> list[str]:
        """The marks in a part of the picture. Only with `red` may there be an `@`."""
        left, top, part = box[0] * self.scale, box[1] * self.scale, self._part(box)
        strays = [part.tobytes().find(mark.encode()) for mark in _STRAY + "@" * (not red)]
        if max(strays) >= 0:
            y, x = divmod(min(at for at in strays if at >= 0), part.width)
            pixel = self._image.crop((left + x, top + y, left + x + 1, top + y + 1)).tobytes()
            raise UserError(
                f"{self.path}: x {left + x}, y {top + y}: stray colour "
                f"#{pixel.removesuffix(bytes([255])).hex()}; draw in black, white"
                f"{', red' * red} or see-through, with no smoothing"
            )
        if spot := _uneven(part, self.scale):
            raise UserError(
                f"{self.path}: x {left + spot[0]}, y {top + spot[1]}: the picture is enlarged "
                f"{self.scale} times, so draw in whole squares of {self.scale}x{self.scale}"
            )
        return _lines(part, self.scale)

    def dark(self, box: Box) -> list[bool]:
        """Whether each pixel of a part is other than white or see-through, in any colour."""
        return [mark not in "o." for mark in "".join(_lines(self._part(box), self.scale))]

    def _part(self, box: Box) -> Image.Image:
        left, top, width, height = (side * self.scale for side in box)
        return self._marks.crop((left, top, left + width, top + height))


def paint(rows: Sequence[str]) -> Image.Image:
    pixels = b"".join(bytes(COLOURS[mark]) for row in rows for mark in row)
    return Image.frombytes("RGBA", (len(rows[0]), len(rows)), pixels)


def encode(image: Image.Image, scale: int = 1) -> bytes:
    file = io.BytesIO()
    size = image.width * scale, image.height * scale
    image.resize(size, Image.Resampling.NEAREST).save(file, "PNG")
    return file.getvalue()


def _open(path: Path) -> Image.Image:
    too_large = UserError(f"{path} is larger than the limit of {MAX_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # ours is stricter
            with Image.open(path, formats=["PNG"]) as image:
                if image.width * image.height > MAX_PIXELS:
                    raise too_large
                if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
                    return image.point(lambda level: level / 257).convert("RGBA")
                return image.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:  # Pillow raises each for damaged files
        cause = getattr(error, "strerror", None) or "it is damaged, or not a PNG; export it again"
        raise UserError(f"cannot read {path}: {cause}") from None


def _reduced(marks: Image.Image, scale: int) -> Image.Image:
    return marks.resize((marks.width // scale, marks.height // scale), Image.Resampling.NEAREST)


def _lines(marks: Image.Image, scale: int) -> list[str]:
    small = _reduced(marks, scale)
    text = small.tobytes().decode()
    return [text[at : at + small.width] for at in range(0, len(text), small.width)]


def _uneven(marks: Image.Image, scale: int) -> tuple[int, int] | None:
    """A pixel that differs from the rest of its square."""
    even = _reduced(marks, scale).resize(marks.size, Image.Resampling.NEAREST)
    odd = ImageChops.difference(marks, even)
    if not (box := odd.getbbox()):
        return None
    row = odd.crop((0, box[1], odd.width, box[1] + 1)).tobytes()
    return len(row) - len(row.lstrip(b"\0")), box[1]
