"""The wiring check's page for the clock chip: its time, or what is wrong with it."""

from tama import const
from tama.art.font_numbers_12 import FONT
from tama.gfx import dials, widgets
from tama.phrases import clock_chip as words
from tama.scenes.wiring.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas

_READ_MS = const(1000)  # a jammed bus takes 20 ms to say so


class ClockPage(Page):
    _due_ms = 0

    def update(self, real_ms: int) -> None:
        self._due_ms -= real_ms
        if self._due_ms <= 0 and self.world.parts.rtc:
            self._due_ms = _READ_MS
            self.world.parts.rtc.read()

    def draw(self, canvas: "Canvas") -> None:
        rtc = self.world.parts.rtc
        assert rtc
        minutes = rtc.minutes
        widgets.title(canvas, words.TITLE)
        widgets.hints(canvas, sides=False)
        if rtc.trouble:
            canvas.write(words.VERDICTS + rtc.trouble, 0, widgets.BODY_TOP)
        else:
            dials.time(canvas, minutes, self.world.settings["clock_hours"], 42, 14, FONT)
            canvas.centre(words.VERDICTS, 30)
