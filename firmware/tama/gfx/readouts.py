"""Gauges, times and page numbers, as the pet's own screens show them. Nothing here allocates."""

from tama.art.font_text import FONT as TEXT
from tama.art.font_tiny import FONT as TINY
from tama.gfx import widgets
from tama.pictures import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.gfx.shapes import Font
    from tama.pet import Pet

WAIT_WIDTH = 27  # of the widest wait, "59m 59s"


def gauges(canvas: "Canvas", pet: "Pet") -> None:
    """The hearts, the faces and the energy, along the top."""
    for step in range(3):
        canvas.sprite(icons.HEART if step < pet.hearts.shown else icons.HEART_EMPTY, step * 8, 0)
        canvas.sprite(icons.FACE if step < pet.faces.shown else icons.FACE_EMPTY, 33 + step * 8, 0)
    canvas.sprite(icons.BATTERY, 67, 0)
    for step in range(pet.battery.shown):
        canvas.fill_rect(69 + step * 3, 2, 2, 3, 1)


def age(canvas: "Canvas", minutes: int, x: int, y: int, ink: int = 1, font: "Font" = TEXT) -> None:
    """Draw a length of time in its two largest units, such as "3d 4h"."""
    if minutes >= 100 * 1440:
        _amount(canvas, minutes // 1440, b"d", x, y, ink, font)
    elif minutes >= 1440:
        x = _amount(canvas, minutes // 1440, b"d ", x, y, ink, font)
        _amount(canvas, minutes // 60 % 24, b"h", x, y, ink, font)
    else:
        if minutes >= 60:
            x = _amount(canvas, minutes // 60, b"h ", x, y, ink, font)
        _amount(canvas, minutes % 60, b"m", x, y, ink, font)


def wait(canvas: "Canvas", real_ms: int, x: int, y: int, ink: int = 1) -> None:
    """Like `age`, but down to the second, rounded up so that it never shows 0 too soon."""
    seconds = (real_ms + 999) // 1000
    if seconds >= 3600:
        age(canvas, seconds // 60, x, y, ink)
        return
    if seconds >= 60:
        x = _amount(canvas, seconds // 60, b"m ", x, y, ink)
    _amount(canvas, seconds % 60, b"s", x, y, ink)


def page_title(canvas: "Canvas", text: "Text", page: int, pages: int) -> None:
    """A title of up to 56 pixels, with "2/4" in its corner. `page` counts from 0."""
    widgets.title(canvas, text)
    x = canvas.number(page + 1, 72, 2, 0, TINY)
    canvas.number(pages, canvas.write(b"/", x, 2, 0, TINY), 2, 0, TINY)


def _amount(
    canvas: "Canvas", count: int, unit: bytes, x: int, y: int, ink: int, font: "Font" = TEXT
) -> int:
    return canvas.write(unit, canvas.number(count, x, y, ink, font), y, ink, font)
