"""What a clock chip or batteries add to the pet screen. `home` loads this once it finds either."""

from tama import acts, const
from tama.art.font_tiny import FONT as TINY
from tama.gfx import assets, dials
from tama.gfx.canvas import LINE, WIDTH
from tama.phrases import desk as words
from tama.pictures import icons, props, sky
from tama.scenes.pet.bars import Bars

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.scenes.pet.actor import Actor
    from tama.scenes.pet.bars import Caption
    from tama.scenes.pet.view import View
    from tama.world import World

_BOTTOM = const(40)
_MIDDLE = const(42)
_MARK_X = const(61)
_VISIT = const(0)
_GREETING = const(1)
_TURN = const(8192)  # ms, as a bit of the ticks: with both parts, the age and the charge take turns

# For each hour: morning, afternoon, evening or night.
_PARTS = b"\3\3\3\3\3\0\0\0\0\0\0\0\1\1\1\1\1\1\2\2\2\3\3\3"
_GREETINGS = (acts.WAKE, acts.GREET_TWICE, acts.ADORE, acts.NOD_OFF)


class Desk(Bars):
    """The bars, with the time or the charge under the pet; the window's sky; and the greetings.

    It owes a greeting when a part of the day begins, and again on the first visit in it.
    """

    def __init__(self, world: "World", view: "View") -> None:
        super().__init__(world)
        self._view = view
        self._time = self._charge = -1
        self._hours = 0
        self._part = -1  # of the day
        self._had = world.memos.setdefault("desk", [-1, -1])  # the last part with each of the two
        assets.group(words.ADVICE)  # now, so that no idle frame allocates
        self.advice = words.ADVICE  # on low batteries
        if world.parts.rtc:
            from tama.art.font_clock import FONT

            self._font = FONT
            morning, afternoon, evening, night, blind = assets.take(sky.SKY, 5)
            self._pictures = (blind, morning), (blind, afternoon), (night, evening), (night, night)

    def update(self, visited: bool) -> bool:
        """Returns whether it owes a greeting. On its last heart, it has other things to say."""
        world = self._world
        time, charge = world.parts.rtc.minutes if world.parts.rtc else -1, world.charge
        if time >= 0 and world.now_ms & _TURN:
            charge = -1
        hours = world.settings["clock_hours"]
        if time != self._time or charge != self._charge or hours != self._hours:
            self._catch_up(time, charge, hours)
        had = self._had
        if visited and had[_VISIT] != self._part:
            had[_VISIT], had[_GREETING] = self._part, -1
        return time >= 0 and had[_GREETING] != self._part and world.life.pet.hearts.shown > 1

    def _catch_up(self, time: int, charge: int, hours: int) -> None:
        if (max(time, charge) < 0) != self._plain():
            self._marks = -1
        self._time, self._charge, self._hours = time, charge, hours
        self._minutes = -1
        if not self._world.life.pet.alive:
            self._gauges = -1
        part = _PARTS[time // 60] if time >= 0 else -1
        if part != self._part:
            self._part = part
            self._view.look_out(self._pictures[part] if time >= 0 else None)

    def greet(self, actor: "Actor", caption: "Caption") -> None:
        self._had[_GREETING] = self._part
        actor.react(_GREETINGS[self._part])
        caption.say(words.GREETINGS + self._part)

    def _plain(self) -> bool:
        return self._time < 0 and self._charge < 0

    def _paint_gauges(self) -> None:
        super()._paint_gauges()
        if self._time >= 0 and not self._world.life.pet.alive:  # the grave has the bottom line
            self._sheet.fill_rect(_MIDDLE - 16, 0, 32, LINE, 0)
            dials.time(self._sheet, self._time, self._hours, _MIDDLE, 0, self._font)

    def _paint_age(self, minutes: int) -> None:
        if self._plain():
            super()._paint_age(minutes)
            return
        sheet = self._sheet
        sheet.fill_rect(0, _BOTTOM, _MARK_X, LINE, 0)
        if self._time >= 0:
            dials.time(sheet, self._time, self._hours, _MIDDLE, _BOTTOM + 1, self._font)
        if self._charge >= 0:
            dials.charge(sheet, self._charge, 0 if self._time >= 0 else _MIDDLE - 10, _BOTTOM + 2)
        if self._time < 0 or self._charge < 0:  # there is room for the age's largest unit
            sheet.sprite(props.CAKE, 0, _BOTTOM + 1)
            size = 1440 if minutes >= 1440 else 60 if minutes >= 60 else 1
            x = sheet.number(minutes // size, 9, _BOTTOM + 2, 1, TINY)
            unit = b"d" if size == 1440 else b"h" if size == 60 else b"m"
            sheet.write(unit, x, _BOTTOM + 2, 1, TINY)

    def _paint_marks(self) -> None:
        if self._plain():
            super()._paint_marks()
            return
        sheet, world = self._sheet, self._world
        sheet.fill_rect(_MARK_X, _BOTTOM, WIDTH - _MARK_X, LINE, 0)
        if world.unsaved or world.sound or world.light:  # there is room for one
            mark = icons.UNSAVED if world.unsaved else icons.NOISE if world.sound else icons.SUN
            sheet.sprite(mark, _MARK_X, _BOTTOM + 1)
        self._paint_speed()
