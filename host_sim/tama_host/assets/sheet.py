"""Draws the sheet of bodies that `portable.sheet` reads."""

from collections.abc import Mapping

from PIL import Image, ImageDraw

from tama_host import paths
from tama_host.assets.fonts import read_font
from tama_host.assets.png import paint
from tama_host.portable.bodies import ALL, usual_crown
from tama_host.portable.drawings import Drawing
from tama_host.portable.sheet import CELLS, SIZE, SLOTS, STAMP, TICKS, box, stamp

_GUIDE = (20, 50, 130)  # dark enough to stay in a 1-bit copy
_HELP = (
    "Draw in black: at rest on the left, and cheering on the right if you wish.",
    "Three red dots are the eyes and mouth. With no red, three lone dots.",
    "One body in the first slot is enough. Mark a small box to choose it.",
)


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
            x, y, _, _ = box(form, STAMP)
            pen.point([(x + at, y) for at, on in enumerate(stamp(cells, options)) if on], "black")
    for line, text in enumerate(_HELP):
        write(text, 6, 171 + 9 * line)
    return sheet


def _in_cell(pose: Drawing) -> list[str]:
    """Standing in the middle of a cell, without a crown mark that goes without saying."""
    rows, marks = list(pose.rows), pose.find("@")
    if len(marks) == 4 and marks[0] == usual_crown(pose, (marks[1][0] + marks[2][0]) // 2):
        rows[marks[0][1]] = rows[marks[0][1]].replace("@", ".", 1)
    _, _, width, height = CELLS[0]
    return [row.center(width, ".") for row in [""] * height + rows][-height:]
