"""The pet's bodies as one picture: a sheet with a slot for each form.

Owners keep their sheets, so nothing in this layout may move.
"""

from binascii import crc32

from tama.pet.diary import FORMS
from tama_host.errors import UserError
from tama_host.portable.bodies import ALL, NO_SPROUT, OWN_FACE
from tama_host.portable.body_pictures import as_body
from tama_host.portable.drawings import Drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol, TypeVar

    Body = TypeVar("Body")
    Bodies = dict[str, list[Drawing]]
    Box = tuple[int, int, int, int]  # left, top, width and height

    class Sheet(Protocol):
        """A picture of `SIZE`. `assets.png.Png` describes the methods."""

        def rows(self, box: Box, red: bool) -> list[str]: ...

        def dark(self, box: Box) -> list[bool]: ...

        def place(self, x: int, y: int) -> str: ...


SIZE = 320, 200
SLOTS = (ALL,) + FORMS
_COLUMNS, _SLOT_WIDTH, _SLOT_HEIGHT = 4, 80, 56

# Within a slot.
CELLS = ((7, 12, 32, 24), (40, 12, 32, 24))  # at rest, and cheering
TICKS = {NO_SPROUT: (7, 39, 5, 5), OWN_FACE: (7, 47, 5, 5)}
# A checksum of the slot as it was handed out. It tells what the owner has drawn from what is still
# ours, even after ours has changed, and it survives any editor because it is pixels.
STAMP = (41, 54, 32, 1)


def box(form: str, part: "Box") -> "Box":
    """Where a part of a form's slot is on the sheet."""
    row, column = divmod(SLOTS.index(form), _COLUMNS)
    return part[0] + column * _SLOT_WIDTH, part[1] + row * _SLOT_HEIGHT, part[2], part[3]


def read_sheet(png: "Sheet", ours: "Bodies", notes: list[str]) -> "tuple[Bodies, Bodies]":
    """The bodies that the owner drew, and one for every form, for where there is no other."""
    drawn: Bodies = {}
    shown: Bodies = {}
    mistakes = []
    for form in SLOTS:
        try:
            parts = [box(form, part) for part in CELLS]
            cells = [png.rows(part, red=True) for part in parts]
            options = [
                option for option in sorted(TICKS) if any(png.dark(box(form, TICKS[option])))
            ]
            poses = [
                Drawing(form, png.place(*part[:2]), options, rows)
                for part, rows in zip(parts, cells)
                if "".join(rows).strip("o.")
            ]
            if form in ours and png.dark(box(form, STAMP)) == stamp(cells, options):
                shown[form] = ours[form]
            elif poses:
                shown[form] = drawn[form] = as_body(poses, notes)
        except UserError as error:
            mistakes.append(str(error))
    if mistakes:
        raise UserError("\n".join(mistakes))
    return drawn, repeated(shown)


def repeated(drawn: "dict[str, Body]") -> "dict[str, Body]":
    """A body for every form, unless there is none: an empty slot repeats the one before."""
    bodies = [drawn[form] for form in SLOTS if form in drawn][:1]
    for form in FORMS if bodies else ():
        bodies.append(drawn.get(form, bodies[-1]))
    return dict(zip(FORMS, bodies[1:]))


def stamp(cells: list[list[str]], options: list[str]) -> list[bool]:
    """The same whether the marks are red or black."""
    dark = bytes(mark in "#@" for rows in cells for row in rows for mark in row)
    checksum = crc32(dark + "".join(options).encode()) | 1  # so that a wiped stamp never fits
    return [bool(checksum >> bit & 1) for bit in range(STAMP[2])]
