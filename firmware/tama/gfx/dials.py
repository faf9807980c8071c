"""The time of day and the batteries' charge. Only a board with those parts loads this."""

from tama.art.font_tiny import FONT as TINY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.gfx.shapes import Font


def time(canvas: "Canvas", minutes: int, hours: int, middle: int, y: int, font: "Font") -> None:
    """`minutes` since midnight, on a clock of 12 or 24 `hours`. The digits must be equally wide."""
    hour = minutes // 60 if hours == 24 else (minutes // 60 + 11) % 12 + 1
    digits = 2 if hours == 24 or hour > 9 else 1
    dot, inset = (font.height + 9) // 8, font.height // 5
    x = middle - ((digits + 2) * (font.widths[0] + 1) + dot) // 2
    x = canvas.number(hour, x, y, 1, font, digits)
    canvas.fill_rect(x, y + inset, dot, dot, 1)
    canvas.fill_rect(x, y + font.height - inset - dot, dot, dot, 1)
    canvas.number(minutes % 60, x + dot + 1, y, 1, font, 2)


def charge(canvas: "Canvas", percent: int, x: int, y: int) -> None:
    """Such as "AA 80%", in up to 25 pixels. A picture of a battery would mean the pet's energy."""
    x = canvas.number(percent, canvas.write(b"AA ", x, y, 1, TINY), y, 1, TINY)
    canvas.write(b"%", x, y, 1, TINY)
