"""Reads the text form that sprites and fonts share: names on a `=` line, pictures side by side."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from tama_host.errors import UserError
from tama_host.textfile import read_text

MAX_FILE_BYTES = 256 * 1024
MAX_SIDE = 255
_MAX_OPTIONS = 8
_MAX_PICTURES = 2000

# Of a file, a picture or a phrase. MicroPython cannot load a name of over 255 characters.
NAME = re.compile(r"[A-Za-z]\w{0,99}", re.ASCII)
NAME_RULE = "a letter and then a-z, 0-9 and _, 100 at most"


@dataclass
class Drawing:
    """Rows of `#` (ink), `o` (paper) and `.` (see-through, or paper where ink encloses it).

    With the option `face`, each `@` is paper on which a part of the face is centred.
    """

    name: str
    place: str  # file and line, for messages
    options: list[str] = field(default_factory=list)
    rows: list[str] = field(default_factory=list)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def find(self, marks: str) -> list[tuple[int, int]]:
        """The x and y of each of these marks, in reading order."""
        rows = enumerate(self.rows)
        return [(x, y) for y, row in rows for x, mark in enumerate(row) if mark in marks]


def by_name(drawings: list[Drawing]) -> dict[str, list[Drawing]]:
    """The frames of each picture, by its name in small letters."""
    frames: dict[str, list[Drawing]] = {}
    for drawing in drawings:
        frames.setdefault(drawing.name.lower(), []).append(drawing)
    return frames


def read_drawings(path: Path) -> list[Drawing]:
    drawings: list[Drawing] = []
    block: list[Drawing] = []
    for number, line in enumerate(read_text(path, MAX_FILE_BYTES).split("\n"), 1):
        place = f"{path}:{number}"
        line = line.strip()
        if not line or line.startswith(";"):
            continue
        if line.startswith("="):
            block = [Drawing(name, place) for name in line[1:].split()]
            if not block:
                raise UserError(f"{place}: write a name after the =")
            drawings += block
            if len(drawings) > _MAX_PICTURES:
                raise UserError(f"{place}: a file may have {_MAX_PICTURES:,} pictures")
        elif not block:
            raise UserError(f"{place}: start with a line that names the picture, such as `= heart`")
        elif line.startswith("+"):
            options = list(dict.fromkeys(block[0].options + line[1:].lower().split()))
            if "own_face" in options and "face" not in options:
                options.append("face")  # it may still have a mark, for its crown
            if len(options) > _MAX_OPTIONS:
                raise UserError(f"{place}: too many options")
            if options != block[0].options:
                for drawing in block:
                    drawing.options = options
        else:
            _add_row(block, line.lower().split(), place)
    for drawing in drawings:
        if not drawing.rows:
            raise UserError(f"{drawing.place}: {drawing.name} has no rows")
    return drawings


def _add_row(block: list[Drawing], parts: list[str], place: str) -> None:
    if len(parts) != len(block):
        raise UserError(f"{place}: {len(block)} pictures were named, but this row has {len(parts)}")
    for drawing, part in zip(block, parts, strict=True):
        for column, mark in enumerate(part, 1):
            if mark not in ("#o.@" if "face" in drawing.options else "#o."):
                raise UserError(
                    f"{place}: {drawing.name} has {mark!r} in column {column}; use # o ."
                )
        if drawing.rows and len(part) != drawing.width:
            raise UserError(
                f"{place}: {drawing.name} is {drawing.width} wide, but this row has {len(part)}"
            )
        if len(part) > MAX_SIDE or drawing.height == MAX_SIDE:
            raise UserError(f"{place}: {drawing.name} is over {MAX_SIDE} pixels wide or high")
        drawing.rows.append(part)
