"""Between picture files and the rows of `#`, `o`, `.` and `@` that a Drawing holds."""

import io
import math
import struct
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from PIL import Image, ImageChops, ImageSequence, PngImagePlugin

from tama_host.errors import UserError
from tama_host.picture import PAPER

MAX_PIXELS = 16_000_000  # in all of a file's frames
MAX_FRAMES = 100
FORMATS = ("PNG", "GIF", "BMP")

# Pillow's own limit is 1 MB, and an editor's history or a colour profile may unpack to more.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY
# The largest sample in a PNG, by Pillow's raw mode, where that is not 255.
_DEPTHS = {"L;2": 3, "L;4": 15, "I;16B": 65_535, "RGB;16B": 65_535}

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
    """A picture file, in whatever mode it was saved. `scale` is how many times it is enlarged.

    The `frames` of an animation lie side by side, and each is `width` by `height`.
    """

    path: Path
    scale: int = 1

    def __post_init__(self) -> None:
        frames = _open(self.path)
        self.frames = len(frames)
        self.width, self.height = frames[0].size
        self._image = Image.new("RGBA", (self.width * self.frames, self.height))
        for index, frame in enumerate(frames):
            self._image.paste(frame, (index * self.width, 0))
        # A byte for each pixel, which is the letter of its mark.
        self._marks = Image.new("L", self._image.size, ord(_STRAY))
        for mark, bands in _SHADES:
            within = self._image.point([255 * (v in band) for band in bands for v in range(256)])
            self._marks.paste(ord(mark), mask=reduce(ImageChops.darker, within.split()))

    def count(self, mark: str) -> int:
        """How many of a mark the average frame has, at the present scale."""
        return -(-self._marks.histogram()[ord(mark)] // (self.scale**2 * self.frames))

    def cut(self, frames: int) -> None:
        """Take a still picture for that many frames, side by side."""
        self.frames, self.width = frames, self.width // frames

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
        return self._pixel(x * self.scale, y * self.scale)

    def _pixel(self, x: int, y: int) -> str:
        frame = f"frame {x // self.width + 1}, " if self.frames > 1 else ""
        return f"{self.path}: {frame}x {x % self.width}, y {y}"

    def rows(self, box: Box, red: bool = False) -> list[str]:
        """The marks in a part of the picture. Only with `red` may there be an `@`."""
        left, top, part = box[0] * self.scale, box[1] * self.scale, self._part(box)
        strays = [part.tobytes().find(mark.encode()) for mark in _STRAY + "@" * (not red)]
        if max(strays) >= 0:
            y, x = divmod(min(at for at in strays if at >= 0), part.width)
            pixel = self._image.crop((left + x, top + y, left + x + 1, top + y + 1)).tobytes()
            is_red = part.getpixel((x, y)) == ord("@")
            raise UserError(
                f"{self._pixel(left + x, top + y)}: stray colour "
                f"#{pixel.removesuffix(bytes([255])).hex()}; draw in black, white"
                f"{', red' * red} or see-through, with no smoothing"
                + ". Red marks are for the pet: name its file body.png"
                * is_red
            )
        if spot := _uneven(part, self.scale):
            raise UserError(
                f"{self._pixel(left + spot[0], top + spot[1])}: the picture is enlarged "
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


def _open(path: Path) -> list[Image.Image]:
    too_large = UserError(f"{path} is larger than the limit of {MAX_PIXELS:,} pixels")
    frames: list[Image.Image] = []
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # ours is stricter
            with Image.open(path, formats=FORMATS) as image:
                for frame in ImageSequence.Iterator(image):
                    if frame.width * frame.height * (len(frames) + 1) > MAX_PIXELS:
                        raise too_large
                    if len(frames) == MAX_FRAMES:
                        raise UserError(f"{path} has more than {MAX_FRAMES} frames")
                    frames.append(_rgba(frame))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, IndexError, struct.error) as error:  # when damaged
        cause = getattr(error, "strerror", None) or "it is damaged, or not a PNG; export it again"
        if "MAX_TEXT" in str(error):
            cause = "its metadata is over 64 MB; export it without"
        raise UserError(f"cannot read {path}: {cause}") from None
    return frames


def _rgba(image: Image.Image) -> Image.Image:
    """Pillow brings samples to 8 bits, but not the colour that a PNG says is see-through."""
    tiles = getattr(image, "tile", None) if image.format == "PNG" else None
    most = _DEPTHS.get(tiles[0][3], 255) if tiles else 255
    key = image.info.get("transparency")
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        image = image.point(lambda level: level / 257).convert("L")
    if most != 255 and isinstance(key, tuple):
        image.info["transparency"] = tuple(level >> 8 for level in key)
    elif most != 255 and isinstance(key, int) and key <= most:
        image.info["transparency"] = key * 255 // most
    return image.convert("RGBA")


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
