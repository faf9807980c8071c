"""Pieces that give every screen the same look. None of them allocates."""

from tama import const
from tama.gfx.canvas import LINE, WIDTH
from tama.pictures import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text

BODY_TOP = const(10)  # the first row under a title
HINTS_TOP = const(43)
ROWS = const(4)  # lines of a list between the title and the hints


def title(canvas: "Canvas", text: "Text") -> None:
    """A dark bar across the top."""
    canvas.fill_rect(0, 0, WIDTH, LINE + 1, 1)
    canvas.centre(text, 0, 0)


def hints(canvas: "Canvas", back: bool = True, sides: bool = True, choose: bool = True) -> None:
    """What the four buttons do, in their order, along the bottom."""
    if back:
        canvas.sprite(icons.BACK, 7, HINTS_TOP)
    if sides:
        canvas.sprite(icons.LEFT, 30, HINTS_TOP)
        canvas.sprite(icons.RIGHT, 72, HINTS_TOP)
    if choose:
        canvas.sprite(icons.CHOOSE, 50, HINTS_TOP)


def panel(canvas: "Canvas", x: int, y: int, width: int, height: int, dark: bool = False) -> None:
    """A box with round corners that hides what is behind it."""
    canvas.fill_rect(x + 1, y + 1, width - 2, height - 2, 1 if dark else 0)
    canvas.hline(x + 1, y, width - 2, 1)
    canvas.hline(x + 1, y + height - 1, width - 2, 1)
    canvas.vline(x, y + 1, height - 2, 1)
    canvas.vline(x + width - 1, y + 1, height - 2, 1)


def bar(canvas: "Canvas", x: int, y: int, width: int, height: int, part: int, whole: int) -> None:
    """A progress bar, `part` of `whole` full."""
    panel(canvas, x, y, width, height)
    filled = (width - 2) * max(0, min(part, whole)) // whole
    canvas.fill_rect(x + 1, y + 1, filled, height - 2, 1)


def list_top(chosen: int, count: int) -> int:
    """The first item to show, so that the chosen one has its neighbours in view."""
    return max(0, min(chosen - 1, count - ROWS))


def list_row(canvas: "Canvas", row: int, text: "Text", chosen: bool, indent: int = 0) -> int:
    """One line of a list, up to 77 pixels of text. Returns its y."""
    y = BODY_TOP + row * LINE
    if chosen:
        canvas.fill_rect(0, y, WIDTH - 3, LINE, 1)
    canvas.write(text, 2 + indent, y, 0 if chosen else 1)
    return y


def scroll_bar(canvas: "Canvas", chosen: int, count: int) -> None:
    """A list that fits has none."""
    if count <= ROWS:
        return
    height = ROWS * LINE
    canvas.vline(WIDTH - 1, BODY_TOP, height, 1)
    canvas.vline(WIDTH - 2, BODY_TOP + (height - 6) * chosen // (count - 1), 6, 1)
