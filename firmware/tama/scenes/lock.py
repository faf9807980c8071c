"""The key lock, for a pocket. With a clock chip it is also the large desk clock.

To undo it, hold the two outer buttons alone, let go, and tap Play alone. Cloth presses neighbours.
"""

from tama import const
from tama.gfx import assets, dials, mascot, readouts, widgets
from tama.gfx.canvas import LINE, WIDTH, Canvas
from tama.phrases import desk
from tama.phrases import lock as words
from tama.pictures import icons, props
from tama.pictures import lock as art
from tama.scenes import HOME, PLAY, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.mascot import Mood
    from tama.world import World

# The steps.
_RESTING = const(0)
_HINTING = const(1)
_HELD = const(2)
_LOW = const(3)  # no step, but the line that low batteries put in place of the first

_ENDS = const(0b1001)
_HOLD_MS = const(1000)
_STEP_MS = const(4000)  # then it rests again
_BEAT_MS = const(1000)
_CALM_BEAT_MS = const(4000)
_PROGRESS_FRAME_MS = const(100)
_FLOOR = const(39)
_DIAL_X = const(25)  # the middles of the two halves
_PET_X = const(68)


class Lock(Scene):
    """The pet keeps its form here, and grows once the keys are free, so that it is not missed."""

    idle_ms = 0

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._backdrop = Canvas()
        self._shown = self._line = -1  # numbers for what the backdrop holds
        self._mascot = mascot.of(world.life, world.last_seen[1])
        self._pressed = 0  # a bit for each button that is down
        self._touched = 0  # and for each that has been, since they were last all up
        self._step = _HINTING
        self._step_ms = self._held_ms = self._story_ms = 0
        if world.parts.rtc:
            from tama.art.font_numbers_16 import FONT

            self._font = FONT
        if not world.settings["locked"]:
            world.change("locked", True)

    def update(self, real_ms: int) -> None:
        self._story_ms = (self._story_ms + real_ms) % (2 * _CALM_BEAT_MS)
        if self._holding():
            self._held_ms += real_ms
            if self._held_ms >= _HOLD_MS:
                self._step, self._step_ms = _HELD, 0
        elif self._step:
            self._step_ms += real_ms
            if self._step_ms >= _STEP_MS:
                self._step = _RESTING

    def _holding(self) -> bool:
        return self._pressed == self._touched == _ENDS and self._held_ms < _HOLD_MS

    def press(self, button: int) -> None:
        self._pressed |= 1 << button
        self._touched |= 1 << button
        self._held_ms = 0
        if self._step != _HELD or self._touched != 1 << PLAY:
            self._step, self._step_ms = _HINTING, 0

    def repeat(self, button: int) -> None:
        """A held button acts once."""

    def hold(self, button: int) -> None:
        if button == PLAY:  # something is leaning on it
            self._step = _HINTING

    def release(self, button: int, tapped: bool) -> None:
        if self._step == _HELD and button == PLAY:
            self.world.change("locked", False)
            self.world.open(HOME)
        self._pressed &= ~(1 << button)
        if not self._pressed:
            self._touched = 0

    def event(self, name: str) -> None:
        """Not even a death unlocks it: the next press of Reset would clear the grave."""

    def draw(self, canvas: Canvas) -> None:
        world = self.world
        minutes = world.parts.rtc.minutes if world.parts.rtc else -1
        shown = ((minutes + 1) << 7 | world.charge + 1) << 9 | world.life.gauges() << 1
        shown |= self._step == _HELD
        if shown != self._shown:
            self._shown, self._line = shown, -1
            self._paint_backdrop(minutes)
        line = self._step or (_LOW if world.cells_low else _RESTING)
        ink = 0 if self._step and not self._pressed else 1  # every press shows
        if line << 1 | ink != self._line:
            self._line = line << 1 | ink
            self._backdrop.fill_rect(0, _FLOOR + 1, WIDTH, LINE, 1 - ink)
            self._backdrop.centre(
                desk.ADVICE if line == _LOW else words.STEPS + line, _FLOOR + ink, ink
            )
        canvas.copy(self._backdrop)
        self._draw_pet(canvas, minutes >= 0)
        # In their usual corners, these would hide the gauges.
        if world.unsaved or world.life.pet.hearts.shown == 1:
            canvas.sprite(icons.UNSAVED if world.unsaved else icons.LAST_HEART, 0, 30)
        if self._holding():
            widgets.bar(canvas, 0, 0, WIDTH, 7, self._held_ms, _HOLD_MS)

    def _draw_pet(self, canvas: Canvas, narrow: bool) -> None:
        pet, figure = self.world.life.pet, self._mascot
        x = _PET_X if narrow else _PET_X - 6
        if not pet.alive:
            stone = props.GRAVE
            canvas.sprite(stone, x - assets.width(stone) // 2, _FLOOR - assets.height(stone))
            return
        if pet.asleep:
            canvas.write(b"zZ", x - 23, 29 if narrow else 9)
        sway = self._story_ms // self._beat_ms() & 1
        figure.draw(canvas, x - figure.width // 2, _FLOOR - figure.height, self._mood(sway), sway)

    def _mood(self, sway: int) -> "Mood":
        pet = self.world.life.pet
        if pet.asleep:
            return mascot.ASLEEP
        if pet.hearts.shown < 3:
            return mascot.HUNGRY if pet.hearts.shown == 2 else mascot.FAINT
        if pet.faces.shown <= 1:
            return mascot.BORED
        if pet.battery.shown <= 1:
            return mascot.TIRED
        return mascot.PLEASED if sway else mascot.CALM

    def _paint_backdrop(self, minutes: int) -> None:
        sheet, world, step = self._backdrop, self.world, self._step
        sheet.clear()
        readouts.gauges(sheet, world.life.pet)
        sheet.hline(0, _FLOOR, WIDTH, 1)
        if minutes >= 0:
            dials.time(sheet, minutes, world.settings["clock_hours"], _DIAL_X, 11, self._font)
            x = _DIAL_X - 3 if world.charge < 0 else 11
            sheet.sprite(art.PICTURES + 2 + (step == _HELD), x, 29)
        else:
            sheet.sprite(art.PICTURES + (step == _HELD), _DIAL_X - 8, 13 if world.charge < 0 else 9)
        if world.charge >= 0:
            dials.charge(sheet, world.charge, _DIAL_X - (10 if minutes < 0 else 5), 32)

    def _beat_ms(self) -> int:
        return _CALM_BEAT_MS if self.world.calm else _BEAT_MS

    def frame_ms(self) -> int:
        if self._holding():
            return _PROGRESS_FRAME_MS
        beat_ms = self._beat_ms() - self._story_ms % self._beat_ms()
        return min(beat_ms, _STEP_MS - self._step_ms) if self._step else beat_ms


SCENE = Lock
