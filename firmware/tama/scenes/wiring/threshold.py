"""The wiring check's page that learns a photoresistor's threshold."""

from tama import const
from tama.gfx import widgets
from tama.phrases import wiring as words
from tama.phrases import wiring_light
from tama.scenes import CHOOSE
from tama.scenes.wiring.page import Page
from tama.scenes.wiring.sensors import draw_learned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

_LIT = const(0)
_DARK = const(1)
_NO_CHANGE = const(2)
_LEARNED = const(3)
_LEAST_CHANGE = const(8)  # percent: both readings must lie well clear of the threshold


class ThresholdPage(Page):
    """Halfway between a reading in the light and one in the dark, whichever is higher."""

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._state = _LIT
        self._lit = 0

    def _percent(self) -> int:
        sensor = self.world.parts.photoresistor
        return sensor.percent() if sensor else 0

    def press(self, button: int) -> None:
        now = self._percent()
        if button != CHOOSE or self._state == _LEARNED:
            super().press(button)
        elif self._state == _NO_CHANGE:
            self._state = _LIT
        elif self._state == _LIT:
            self._lit, self._state = now, _DARK
        elif abs(self._lit - now) < _LEAST_CHANGE:
            self._state = _NO_CHANGE
        else:
            self.world.change("threshold", (self._lit + now) // 2)
            self.world.change("light_active", "low" if self._lit > now else "high")
            self._state = _LEARNED

    def draw(self, canvas: "Canvas") -> None:
        widgets.title(canvas, words.LIGHT_SENSOR)
        widgets.hints(canvas, sides=False)
        if self._state == _LEARNED:
            draw_learned(canvas, self.world.light)
            return
        canvas.write(wiring_light.STEPS + self._state, 0, widgets.BODY_TOP)
        if self._state == _NO_CHANGE:
            canvas.number(self.world.parts.gpio("light"), canvas.write(b"GP", 0, 34), 34)
        else:
            widgets.bar(canvas, 6, 35, 72, 6, self._percent(), 100)
