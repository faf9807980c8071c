"""The pet's bodies as one picture: a sheet with a slot for each form.

Owners keep their sheets, so nothing in this layout may move.
"""

import zlib
from collections.abc import Mapping

from PIL import Image, ImageDraw

from tama.pet.diary import FORMS
from tama_host import paths
from tama_host.assets.bodies import ALL, NO_SPROUT, OWN_FACE, Bodies, usual_crown
from tama_host.assets.body_pictures import as_body
from tama_host.assets.drawings import Drawing
from tama_host.assets.fonts import read_font
from tama_host.assets.png import Box, Png, paint
from tama_host.errors import UserError

SIZE = 320, 200
SLOTS = (ALL, *FORMS)
_COLUMNS, _SLOT_WIDTH, _SLOT_HEIGHT = 4, 80, 56

# Within a slot.
CELLS = ((7, 12, 32, 24), (40, 12, 32, 24))  # at rest, and cheering
TICKS = {NO_SPROUT: (7, 39, 5, 5), OWN_FACE: (7, 47, 5, 5)}
# A checksum of the slot as it was handed out. It tells what the owner has drawn from what is still
# ours, even after ours has changed, and it survives any editor because it is pixels.
_STAMP = (41, 54, 32, 1)

_GUIDE = (20, 50, 130)  # dark enough to stay in a 1-bit copy
_HELP = (
    "Draw in black: at rest on the left, and cheering on the right if you wish.",
    "Three red dots are the eyes and mouth. With no red, three lone dots.",
    "One body in the first slot is enough. Mark a small box to choose it.",
)


def box(form: str, part: Box) -> Box:
    """Where a part of a form's slot is on the sheet."""
    row, column = divmod(SLOTS.index(form), _COLUMNS)
    return part[0] + column * _SLOT_WIDTH, part[1] + row * _SLOT_HEIGHT, part[2], part[3]


def draw_sheet(bodies: Mapping[str, list[Drawing]]) -> Image.Image:
    sheet = Image.new("RGB", SIZE, "white")
    pen = ImageDraw.Draw(sheet)
    glyphs = read_font(paths.ASSETS / "fonts" / "text.txt").glyphs

    def write(text: str, x: int, y: int) -> None:
        for letter in text:
            pen.point([(x + dx, y + dy) for dx, dy in glyphs[letter].find("#")], _GUIDE)
            x += glyphs[letter].width + 1

    for form in SLOTS:
        x, y, _, _ = box(form, CELLS[0])
        write("every form" if form == ALL else form, x - 1, y - 10)
        for x, y, width, height in (box(form, part) for part in (*CELLS, *TICKS.values())):
            pen.rectangle((x - 1, y - 1, x + width, y + height), outline=_GUIDE)
        poses = bodies.get(form, [])
        options = [option for option in TICKS if poses and option in poses[0].options]
        for option, part in TICKS.items():
            x, y, _, _ = box(form, part)
            write(option.replace("_", " "), x + 8, y - 2)
            if option in options:
                pen.rectangle((x + 1, y + 1, x + 3, y + 3), "black")
        cells = [_in_cell(pose) for pose in poses]
        for rows, part in zip(cells, CELLS, strict=False):
            sheet.paste(paint(rows).convert("RGB"), box(form, part)[:2])
        if cells:
            x, y, _, _ = box(form, _STAMP)
            pen.point([(x + at, y) for at, on in enumerate(_stamp(cells, options)) if on], "black")
    for line, text in enumerate(_HELP):
        write(text, 6, 171 + 9 * line)
    return sheet


def read_sheet(png: Png, ours: Bodies, notes: list[str]) -> tuple[Bodies, Bodies]:
    """The bodies that the owner drew, and one for every form, for where there is no other."""
    png.expect(*SIZE, "start from `tama art --export bodies`, or name a single body body.png")
    drawn: Bodies = {}
    shown: Bodies = {}
    mistakes = []
    for form in SLOTS:
        try:
            parts = [box(form, part) for part in CELLS]
            cells = [png.rows(part, red=True) for part in parts]
            options = [option for option, part in TICKS.items() if any(png.dark(box(form, part)))]
            poses = [
                Drawing(form, png.place(*part[:2]), options, rows)
                for part, rows in zip(parts, cells, strict=True)
                if "".join(rows).strip("o.")
            ]
            if form in ours and png.dark(box(form, _STAMP)) == _stamp(cells, options):
                shown[form] = ours[form]
            elif poses:
                shown[form] = drawn[form] = as_body(poses, notes)
        except UserError as error:
            mistakes.append(str(error))
    if mistakes:
        raise UserError("\n".join(mistakes))
    if not shown:
        raise UserError(f"{png.path}: the sheet is empty; draw a body in its first slot")
    body = next(iter(shown.values()))
    filled = {}
    for form in FORMS:
        body = filled[form] = shown.get(form, body)  # an empty slot repeats the one before
    return drawn, filled


def _in_cell(pose: Drawing) -> list[str]:
    """Standing in the middle of a cell, without a crown mark that goes without saying."""
    rows, marks = list(pose.rows), pose.find("@")
    if len(marks) == 4 and marks[0] == usual_crown(pose, (marks[1][0] + marks[2][0]) // 2):
        rows[marks[0][1]] = rows[marks[0][1]].replace("@", ".", 1)
    _, _, width, height = CELLS[0]
    return [row.center(width, ".") for row in [""] * height + rows][-height:]


def _stamp(cells: list[list[str]], options: list[str]) -> list[bool]:
    """The same whether the marks are red or black."""
    dark = bytes(mark in "#@" for rows in cells for row in rows for mark in row)
    checksum = zlib.crc32(dark + "".join(options).encode()) | 1  # so that a wiped stamp never fits
    return [bool(checksum >> bit & 1) for bit in range(_STAMP[2])]
