"""A drawing, and its text form: names on a `=` line, and pictures side by side below it."""

from dataclasses import dataclass

from tama_host.errors import UserError

MAX_SIDE = 255
_MAX_OPTIONS = 8
_MAX_PICTURES = 2000


@dataclass(init=False)
class Drawing:
    """Rows of `#` (ink), `o` (paper) and `.` (see-through, or paper where ink encloses it).

    With the option `face`, each `@` is paper on which a part of the face is centred.
    """

    name: str
    place: str  # file and line, for messages
    options: list[str]
    rows: list[str]

    def __init__(
        self, name: str, place: str, options: list[str] | None = None, rows: list[str] | None = None
    ) -> None:
        self.name, self.place, self.options, self.rows = name, place, options or [], rows or []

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


def parse(text: str, path: str) -> list[Drawing]:
    drawings: list[Drawing] = []
    block: list[Drawing] = []
    for number, line in enumerate(text.split("\n"), 1):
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
    for drawing, part in zip(block, parts):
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
