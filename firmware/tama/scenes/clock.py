"""Sets the clock chip, a field at a time. Fields that are left alone keep running with the chip."""

from tama import clockset, const
from tama.art.font_numbers_12 import FONT
from tama.gfx import dials, widgets
from tama.gfx.canvas import LINE
from tama.phrases import clock as words
from tama.phrases import clock_chip
from tama.scenes import BACK, CHOOSE, RIGHT, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

_GONE = const(3)  # from this `trouble` on, the chip cannot be reached

# Places in the chip's `now`.
_YEAR = const(0)
_MONTH = const(1)
_DAY = const(2)
_HOUR = const(3)
_MINUTE = const(4)
_SECOND = const(5)
_RANGES = ((2000, 100), (1, 12), (1, 31), (0, 24), (0, 60))  # the least, and how many
_UNSET = (2026, 1, 1, 12, 0, 0)

# The steps: these fields, the kind of clock, and the result.
_ORDER = (_HOUR, _MINUTE, _YEAR, _MONTH, _DAY)
_KIND = const(5)
_DONE = const(6)
# For each step but the last: the line under what it changes, as x, y and width.
_UNDERLINES = ((13, 25, 15), (32, 25, 15), (23, 38, 15), (43, 38, 7), (55, 38, 7), (56, 25, 14))


class Clock(Scene):
    parent = "settings"

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.step = 0
        self._when = list(_UNSET)
        self._touched = 0  # a bit for each field that has been changed
        self._hours = world.settings["clock_hours"]
        self._trouble = 0

    def update(self, real_ms: int) -> None:
        rtc, when = self.world.parts.rtc, self._when
        self._trouble = rtc.read() if rtc else _GONE
        if rtc and not self._trouble:
            for field in range(len(when)):
                if not self._touched >> field & 1:
                    when[field] = rtc.now[field]
        when[_DAY] = min(when[_DAY], clockset.days_in(when[_YEAR], when[_MONTH]))

    def press(self, button: int) -> None:
        if self._trouble >= _GONE or self.step == _DONE or (button == BACK and not self.step):
            self.world.open(self.parent)
        elif button == BACK:
            self.step -= 1
        elif button == CHOOSE and self.step == _KIND:
            self._set()
        elif button == CHOOSE:
            self.step += 1
        elif self.step == _KIND:
            self._hours = 36 - self._hours
        else:
            self._turn(_ORDER[self.step], 1 if button == RIGHT else -1)

    def _turn(self, field: int, step: int) -> None:
        when = self._when
        least, count = _RANGES[field]
        if field == _DAY:
            count = clockset.days_in(when[_YEAR], when[_MONTH])
        when[field] = least + (when[field] - least + step) % count
        self._touched |= 1 << field
        if field == _MINUTE:  # it begins at the last press of Choose
            when[_SECOND] = 0
            self._touched |= 1 << _SECOND
        self.update(0)

    def _set(self) -> None:
        world = self.world
        world.change("clock_hours", self._hours)  # the save that follows is stamped, too
        if not (self._touched or self._trouble) or (
            world.parts.rtc and clockset.write(world.parts.rtc, self._when)
        ):
            self.step, self._touched = _DONE, 0
        self.update(0)

    def draw(self, canvas: "Canvas") -> None:
        if self._trouble >= _GONE:
            widgets.title(canvas, clock_chip.TITLE)
            canvas.write(clock_chip.VERDICTS + self._trouble, 0, widgets.BODY_TOP)
            widgets.hints(canvas, sides=False, choose=False)
            return
        when, hours = self._when, self._hours
        widgets.title(canvas, words.TITLES + self.step)
        narrow = hours == 12 and 0 < when[_HOUR] % 12 < 10  # the minutes keep their place
        dials.time(canvas, when[_HOUR] * 60 + when[_MINUTE], hours, 30 + 4 * narrow, 12, FONT)
        kind = b"24 h" if hours == 24 else b"a.m." if when[_HOUR] < 12 else b"p.m."
        canvas.write(kind, 56, 24 - LINE)
        x = canvas.write(b"-", canvas.number(when[_YEAR], 23, 30), 30)
        x = canvas.write(b"-", canvas.number(when[_MONTH], x, 30, digits=2), 30)
        canvas.number(when[_DAY], x, 30, digits=2)
        if self.step == _DONE:
            widgets.hints(canvas, back=False, sides=False)
        else:
            x, y, width = _UNDERLINES[self.step]
            canvas.fill_rect(x, y, width, 2, 1)
            widgets.hints(canvas)


SCENE = Clock
