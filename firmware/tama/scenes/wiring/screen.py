"""The wiring check's pages for the screen: the contrast sweep and the test pattern."""

from tama.gfx import widgets
from tama.gfx.canvas import HEIGHT, WIDTH
from tama.phrases import wiring as words
from tama.scenes import BACK
from tama.scenes.wiring.page import Page
from tama.settings import MAX_CONTRAST, MIN_CONTRAST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

_DWELL_MS = 2000  # at the present contrast, for those who are happy with it
_STEP_MS = 300
_SPAN = MAX_CONTRAST - MIN_CONTRAST
_PATTERN_MS = 4000


class SweepPage(Page):
    """Runs the contrast up and down through its whole range, until a press keeps it."""

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._first = self._contrast = world.settings["contrast"]

    def update(self, real_ms: int) -> None:
        steps = max(0, self.open_ms - _DWELL_MS) // _STEP_MS
        place = (self._first - MIN_CONTRAST + steps) % (2 * _SPAN)
        self._contrast = MAX_CONTRAST - abs(_SPAN - place)
        if self._contrast != self.world.trial_contrast and not self.done:
            self.world.try_contrast(self._contrast)

    def press(self, button: int) -> None:
        if button != BACK:
            self.world.change("contrast", self._contrast)
        self.world.try_contrast(0)
        super().press(button)

    def draw(self, canvas: "Canvas") -> None:
        widgets.title(canvas, words.CONTRAST)
        canvas.centre(words.PRESS_WHEN_CLEAR, 12)
        widgets.bar(canvas, 2, 31, 68, 7, self._contrast - MIN_CONTRAST, _SPAN)
        canvas.number(self._contrast, 74, 31)
        widgets.hints(canvas, sides=False)


class PatternPage(Page):
    """A frame on the outermost pixels around a chequerboard: a lost row or column stands out."""

    def update(self, real_ms: int) -> None:
        if self.open_ms >= _PATTERN_MS:
            self.done = True

    def draw(self, canvas: "Canvas") -> None:
        canvas.buffer[:] = _CHEQUERS
        canvas.rect(0, 0, WIDTH, HEIGHT, 1)
        canvas.rect(1, 1, WIDTH - 2, HEIGHT - 2, 0)
        widgets.panel(canvas, 8, 17, 68, 14)
        canvas.centre(words.ALL_EDGES, 20)


_CHEQUERS = b"\x33\x33\xcc\xcc" * (WIDTH * HEIGHT // 32)
