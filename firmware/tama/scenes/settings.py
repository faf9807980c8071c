"""The settings. Choosing one moves it to its next value; a few open a page."""

from tama import settings
from tama.gfx import widgets
from tama.gfx.canvas import LINE
from tama.pet import tuning
from tama.phrases import settings as words
from tama.scenes import BACK, CHOOSE, LEFT, RIGHT, Scene, registry
from tama.settings import CHOICES, MAX_CONTRAST, MIN_CONTRAST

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

# The two lists. The pace is the pet's own, "clock" and "cells" are screens, and "pins" leads to
# the second.
_CHOICE_ROWS = (
    "language",
    "pace",
    "contrast",
    "buzzer",
    "backlight",
    "upside_down",
    "light_sensor",
    "sound_sensor",
    "clock",
    "cells",
    "pins",
)
_LEADING_ON = _CHOICE_ROWS[-3:]
_PIN_ROWS = ("backlight_active", "light_active", "sound_rest")

_LABELS = {NAMES[index]: words.LABELS + index for index in range(len(NAMES))}
_LABELS.update(pace=words.PACE, pins=words.PINS, upside_down=words.UPSIDE_DOWN)
_LABELS.update(clock=words.CLOCK, cells=words.CELLS)
_PACE_TITLES = {"relaxed": words.RELAXED_PACE, "classic": words.CLASSIC_PACE}
_ASKS = {"relaxed": (4, words.RELAXED_ASKS), "classic": (6, words.CLASSIC_ASKS)}  # visits a day
_VALUES: "dict[Any, Text]" = {
    True: words.ON,
    False: words.OFF,
    "on": words.ON,
    "off": words.OFF,
    "auto": words.AUTO,
    "high": words.HIGH,
    "low": words.LOW,
    "loud": words.LOUD,
    "quiet": words.QUIET,
    "relaxed": words.RELAXED,
    "classic": words.CLASSIC,
}
_VALUE_END = 80
_BEEP = (1568, 60)


class Settings(Scene):
    def __init__(self, world: "World") -> None:
        super().__init__(world)
        # A board whose clock cannot be set takes that screen out of the registry.
        settable = world.parts.rtc and registry.find("clock") in registry.SCREENS
        self._top = tuple(name for name in _CHOICE_ROWS if settable or name != "clock")
        self.rows: tuple[str, ...] = self._top
        self.chosen = self.rows.index(world.came_from) if world.came_from in self.rows else 0
        self._pace = ""  # the one on show, while its page is open
        self.trial = 0  # the contrast being tried, while the slider is open

    def press(self, button: int) -> None:
        step = 1 if button == RIGHT else -1 if button == LEFT else 0
        if self.trial:
            self._slide(button, step)
        elif self._pace:
            self._pick_pace(button)
        elif step:
            self.chosen = (self.chosen + step) % len(self.rows)
        elif button == CHOOSE:
            self._choose(self.rows[self.chosen])
        elif self.rows is _PIN_ROWS:
            self.rows = self._top
            self.chosen = self._top.index("pins")
        else:
            super().press(button)

    def _choose(self, name: str) -> None:
        world = self.world
        if name == "pins":
            self.rows = _PIN_ROWS
            self.chosen = 0
        elif name in _LEADING_ON:
            world.open(name)
        elif name == "language":
            codes = tuple(CHOICES[name]) + settings.TRANSLATIONS
            index = codes.index(settings.translation(world.settings) or world.settings[name])
            settings.set_language(world.settings, codes[(index + 1) % len(codes)])
            world.change(name, world.settings[name])
        elif name == "pace":
            self._pace = world.life.pace
        elif name == "contrast":
            self.trial = world.settings[name]
        elif name == "buzzer":  # off, quiet, loud
            on = world.settings[name]
            world.change(name, not on or world.settings["volume"] == "quiet")
            world.change("volume", "loud" if on else "quiet")
            world.play_tune(_BEEP)
        else:
            values = CHOICES[name]
            world.change(name, values[(values.index(world.settings[name]) + 1) % len(values)])

    def _pick_pace(self, button: int) -> None:
        if button == CHOOSE:
            self.world.life.set_pace(self._pace)
        if button == CHOOSE or button == BACK:
            self._pace = ""
        else:
            self._pace = "classic" if self._pace == "relaxed" else "relaxed"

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
            widgets.title(canvas, _LABELS["contrast"])
            canvas.number(self.trial, 38, 15)
            span = MAX_CONTRAST - MIN_CONTRAST
            widgets.bar(canvas, 6, 26, 72, 8, self.trial - MIN_CONTRAST, span)
            return
        if self._pace:
            widgets.title(canvas, _PACE_TITLES[self._pace])
            visits, y = tuning.VISITS_A_DAY[self._pace], widgets.BODY_TOP + LINE // 2
            standard, text = _ASKS[self._pace]
            canvas.centre(text if visits == standard else words.HOUSE_ASKS, y)
            if visits != standard:
                canvas.number(visits, 42 - canvas.measure_number(visits) // 2, y + 2 * LINE + 1)
            return
        widgets.title(canvas, words.PINS if self.rows is _PIN_ROWS else words.TITLE)
        count = len(self.rows)
        top = widgets.list_top(self.chosen, count)
        for index in range(top, min(count, top + widgets.ROWS)):
            self._draw_row(canvas, index, index - top)
        widgets.scroll_bar(canvas, self.chosen, count)

    def _draw_row(self, canvas: "Canvas", index: int, row: int) -> None:
        name = self.rows[index]
        label = words.BRIGHT if name == "backlight" and self.world.parts.oled else _LABELS[name]
        y = widgets.list_row(canvas, row, label, index == self.chosen)
        ink = 0 if index == self.chosen else 1
        value: Any = self.world.life.pace if name == "pace" else self.world.settings.get(name)
        if name == "buzzer" and value:
            value = self.world.settings["volume"]
        if name in _LEADING_ON:
            canvas.right(b">", _VALUE_END, y, ink)
        elif name == "contrast":
            canvas.number(value, _VALUE_END - 7, y, ink)
        else:
            canvas.right(_VALUES.get(value, words.LANGUAGE), _VALUE_END, y, ink)


SCENE = Settings
