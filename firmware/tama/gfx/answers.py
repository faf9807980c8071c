"""The two answers to a question."""

from tama import const
from tama.gfx import widgets
from tama.gfx.canvas import LINE
from tama.phrases import showcase as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas

_WIDTH = const(18)
_TOP = const(33)


def draw(canvas: "Canvas", yes: bool, x: int) -> None:
    """No and Yes, 37 pixels wide, on the last line above the hints."""
    for answer in range(2):
        text, chosen = words.ANSWERS + answer, answer == yes
        if chosen:
            widgets.panel(canvas, x, _TOP, _WIDTH, LINE + 1, True)
        canvas.write(text, x + (_WIDTH - canvas.measure(text)) // 2, _TOP, 0 if chosen else 1)
        x += _WIDTH + 1
