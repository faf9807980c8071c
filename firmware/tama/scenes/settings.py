"""The settings. Choosing one moves it to its next value; contrast has a slider."""

from tama.gfx import widgets
from tama.scenes import BACK, CHOOSE, LEFT, RIGHT, Scene
from tama.settings import CHOICES, MAX_CONTRAST, MIN_CONTRAST
from tama.words import settings as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.gfx.canvas import Canvas, Text
    from tama.world import World

NAMES = (
    "language",
    "contrast",
    "buzzer",
    "backlight",
    "backlight_active",
    "light_sensor",
    "light_active",
    "sound_sensor",
    "sound_rest",
)

_VALUES: "dict[Any, Text]" = {
    True: words.ON,
    False: words.OFF,
    "on": words.ON,
    "off": words.OFF,
    "auto": words.AUTO,
    "high": words.HIGH,
    "low": words.LOW,
}
_VALUE_END = 80
_BEEP = (1568, 60)


class Settings(Scene):
    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.chosen = 0
        self.trial = 0  # the contrast being tried, while the slider is open

    def press(self, button: int) -> None:
        step = 1 if button == RIGHT else -1 if button == LEFT else 0
        if self.trial:
            self._slide(button, step)
        elif step:
            self.chosen = (self.chosen + step) % len(NAMES)
        elif button == CHOOSE:
            self._choose(NAMES[self.chosen])
        else:
            super().press(button)

    def _choose(self, name: str) -> None:
        world = self.world
        value = world.settings[name]
        if name == "contrast":
            self.trial = value
            return
        values = CHOICES[name]
        world.change(name, values[(values.index(value) + 1) % len(values)])
        if name == "buzzer":
            world.play_tune(_BEEP)

    def _slide(self, button: int, step: int) -> None:
        if button == CHOOSE:
            self.world.change("contrast", self.trial)
        if button == CHOOSE or button == BACK:
            self.leave()
        else:
            self.trial = max(MIN_CONTRAST, min(MAX_CONTRAST, self.trial + step))
            self.world.try_contrast(self.trial)

    def leave(self) -> None:
        self.trial = 0
        self.world.try_contrast(0)

    def draw(self, canvas: "Canvas") -> None:
        widgets.hints(canvas)
        if self.trial:
            widgets.title(canvas, words.LABELS[self.chosen])
            canvas.number(self.trial, 38, 15)
            span = MAX_CONTRAST - MIN_CONTRAST
            widgets.bar(canvas, 6, 26, 72, 8, self.trial - MIN_CONTRAST, span)
            return
        widgets.title(canvas, words.TITLE)
        top = widgets.list_top(self.chosen, len(NAMES))
        for index in range(top, top + widgets.ROWS):
            self._draw_row(canvas, index, index - top)
        widgets.scroll_bar(canvas, self.chosen, len(NAMES))

    def _draw_row(self, canvas: "Canvas", index: int, row: int) -> None:
        y = widgets.list_row(canvas, row, words.LABELS[index], index == self.chosen)
        ink = 0 if index == self.chosen else 1
        value = self.world.settings[NAMES[index]]
        if NAMES[index] == "contrast":
            canvas.number(value, _VALUE_END - 7, y, ink)
        else:
            canvas.right(_VALUES.get(value, words.LANGUAGE), _VALUE_END, y, ink)


SCENE = Settings
