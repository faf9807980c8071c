"""The wiring check's page for the buttons."""

from tama import pins
from tama.art.font_tiny import FONT as TINY
from tama.gfx import widgets
from tama.phrases import wiring as words
from tama.pictures import icons
from tama.scenes.wiring.page import VERDICT_Y, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

_STUCK_MS = 3000
_MISSING_MS = 10_000
_VERDICT_MS = 2500  # each of several takes its turn
_LINGER_MS = 1000


class ButtonsPage(Page):
    """Ticks off each button, Reset too, and names one that stays down or never comes."""

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.ticked = [False] * 4
        self._down_ms = [0] * 4
        self._complete_ms = 0

    def update(self, real_ms: int) -> None:
        for index in range(4):
            down = self.world.parts.is_down(pins.BUTTONS[index])
            self._down_ms[index] = min(self._down_ms[index] + real_ms, _STUCK_MS) if down else 0
        if all(self.ticked) and not any(self._down_ms):
            self._complete_ms += real_ms
            self.done = self._complete_ms >= _LINGER_MS

    def press(self, button: int) -> None:
        self.ticked[button] = True

    def release(self, button: int, tapped: bool) -> None:
        if not tapped and self.ticked[button]:
            self.done = True

    def draw(self, canvas: "Canvas") -> None:
        widgets.title(canvas, words.PRESS_EACH)
        for index in range(4):
            self._draw_button(canvas, index)
        self._draw_verdict(canvas)

    def _draw_button(self, canvas: "Canvas", index: int) -> None:
        x, wire = 2 + index * 21, pins.BUTTONS[index]
        down = self.world.parts.is_down(wire)
        widgets.panel(canvas, x, 13, 17, 15, down)
        if self._down_ms[index] >= _STUCK_MS:
            canvas.sprite(icons.CROSS, x + 6, 18, 0)
        elif self.ticked[index]:
            canvas.sprite(icons.TICK, x + 5, 18, 0 if down else 1)
        gpio = self.world.parts.gpio(wire)
        canvas.number(gpio, x + (5 if gpio > 9 else 7), 30, 1, TINY)

    def _draw_verdict(self, canvas: "Canvas") -> None:
        turn = self.open_ms // _VERDICT_MS
        if turn % 3 < 2:
            for offset in range(4):
                index = (turn + offset) % 4
                if self._down_ms[index] >= _STUCK_MS:
                    self.blame(canvas, words.BUTTONS + index, words.STUCK, pins.BUTTONS[index])
                    return
            for offset in range(4 if self.open_ms >= _MISSING_MS else 0):
                index = (turn + offset) % 4
                if not self.ticked[index]:
                    self.blame(canvas, words.BUTTONS + index, words.MISSING, pins.BUTTONS[index])
                    return
        canvas.centre(words.ALL_WORK if self._complete_ms else words.HOLD_TO_SKIP, VERDICT_Y)
