"""The batteries' number and kind, and their charge. A W is also told here that it runs on them."""

from tama import const
from tama.gfx import widgets
from tama.gfx.canvas import LINE, WIDTH
from tama.phrases import cells as words
from tama.scenes import CHOOSE, LEFT, RIGHT, Scene
from tama.settings import CHOICES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

_ROWS = ("cells", "cell_kind", "batteries")
_LIST_X = const(30)
_TOP = const(14)  # of a battery's body
_HEIGHT = const(26)


class Cells(Scene):
    parent = "settings"

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.rows = _ROWS if world.parts.wireless else _ROWS[:2]
        self.chosen = 0

    def _place(self, name: str) -> int:
        return CHOICES[name].index(self.world.settings[name])

    def press(self, button: int) -> None:
        if button == LEFT or button == RIGHT:
            self.chosen = (self.chosen + (1 if button == RIGHT else -1)) % len(self.rows)
        elif button == CHOOSE:
            name = self.rows[self.chosen]
            self.world.change(name, CHOICES[name][1 - self._place(name)])
        else:
            super().press(button)

    def draw(self, canvas: "Canvas") -> None:
        world = self.world
        widgets.title(canvas, words.TITLE)
        widgets.hints(canvas)
        for row in range(len(self.rows)):
            y, chosen = widgets.BODY_TOP + row * LINE, row == self.chosen
            canvas.fill_rect(_LIST_X, y, WIDTH - _LIST_X, LINE, chosen)
            label = words.LABELS + 2 * row + self._place(self.rows[row])
            canvas.write(label, _LIST_X + 2, y, not chosen)
        count = world.settings["cells"]
        for cell in range(count):
            _draw_cell(canvas, (_LIST_X - 9 * count) // 2 + 9 * cell, world.charge)
        if world.charge >= 0:
            canvas.write(b" %", canvas.number(world.charge, _LIST_X + 2, 34), 34)
        elif world.settings["batteries"] or not world.parts.wireless:  # or its row says as much
            canvas.write(words.LINES + (1 if world.parts.batteries() else 0), _LIST_X + 2, 34)


def _draw_cell(canvas: "Canvas", x: int, percent: int) -> None:
    """Upright and smoothly filled, unlike the pet's battery."""
    canvas.fill_rect(x + 2, _TOP - 2, 3, 2, 1)
    widgets.panel(canvas, x, _TOP, 7, _HEIGHT)
    if percent < 0:
        canvas.write(b"?", x + 2, _TOP + LINE)
    else:
        filled = ((_HEIGHT - 4) * percent + 99) // 100
        canvas.fill_rect(x + 2, _TOP + _HEIGHT - 2 - filled, 3, filled, 1)


SCENE = Cells
