"""The wiring check's page for the batteries, while the board runs on them."""

from tama import const
from tama.gfx import widgets
from tama.phrases import wiring_cells as words
from tama.scenes.wiring.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas

# Places in `words.VERDICTS`.
_FINE = const(0)
_LOW = const(1)
_TOO_HIGH = const(2)
_NO_READING = const(3)
_NO_SLEEP = const(4)

_FULLEST_MV = const(1750)  # a new alkaline battery has about 1,650
_READ_MS = const(1000)


class CellsPage(Page):
    _due_ms = _millivolts = 0
    _line = _FINE

    def update(self, real_ms: int) -> None:
        world = self.world
        batteries = world.parts.batteries()
        self._due_ms -= real_ms
        if not batteries:  # the cable is in again
            self.done = True
        elif self._due_ms <= 0:
            self._due_ms = _READ_MS
            self._millivolts = batteries.millivolts()
            if not self._millivolts:
                self._line = _NO_READING
            elif world.settings["cells"] == 2 and self._millivolts > 2 * _FULLEST_MV:
                self._line = _TOO_HIGH
            else:
                self._line = _LOW if world.cells_low else _NO_SLEEP if batteries.faulty else _FINE

    def draw(self, canvas: "Canvas") -> None:
        widgets.title(canvas, words.TITLE)
        widgets.hints(canvas, sides=False)
        canvas.centre(words.VERDICTS + self._line, 24)
        x = canvas.write(b" AA", canvas.number(self.world.settings["cells"], 4, 12), 12)
        if self._millivolts:
            x = canvas.write(b".", canvas.number(self._millivolts // 1000, x + 8, 12), 12)
            x = canvas.write(
                b" V", canvas.number(self._millivolts // 10 % 100, x, 12, digits=2), 12
            )
        if self.world.charge >= 0:
            canvas.write(b" %", canvas.number(self.world.charge, x + 8, 12), 12)
