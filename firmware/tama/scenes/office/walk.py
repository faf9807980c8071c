"""Walking about the room. The pet walks while a button is held, and on to the next place."""

from tama import const
from tama.games.office import NOBODY
from tama.gfx.canvas import WIDTH
from tama.phrases import office as words
from tama.pictures import icons
from tama.scenes import BACK, CHOOSE, LEFT, Scene
from tama.scenes.office import gauges
from tama.scenes.office.floor import BEAT_MS, NAMES, PET_WIDTH, SEAT, WALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.scenes.office.contracts import Director

_PIXEL_MS = const(12)
_FRAME_MS = const(24)
_STRIDE = const(13)  # pixels: each pose lasts until the slow panel has shown it


class Walk(Scene):
    def __init__(self, shift: "Director") -> None:
        super().__init__(shift.world)
        self._shift = shift
        self._floor = floor = shift.floor
        self._halts = [WALL] + floor.stops + [floor.width - WALL - PET_WIDTH]
        self._goal = floor.pet_x
        self._held = NOBODY
        self._leftward = False
        self._spare_ms = 0

    def place(self) -> int:
        """What the pet is at or about to reach, or NOBODY at a wall."""
        floor = self._floor
        return floor.places[floor.stops.index(self._goal)] if self._goal in floor.stops else NOBODY

    def press(self, button: int) -> None:
        floor = self._floor
        if button == BACK:
            self._shift.leave()
        elif button == CHOOSE:
            if self._label():
                floor.pet_x, self._held = self._goal, NOBODY
                self._shift.visit(self.place())
        else:
            leftward = button == LEFT
            # A second tap the same way aims one place further.
            start = self._goal if leftward == self._leftward else floor.pet_x
            self._held, self._leftward = button, leftward
            self._aim(start)
            self._spare_ms = 0
            self._advance(2)

    def repeat(self, button: int) -> None:
        pass

    def release(self, button: int, tapped: bool) -> None:
        if button == self._held:
            self._held = NOBODY

    def update(self, real_ms: int) -> None:
        self._floor.tick(real_ms)
        self._spare_ms += min(real_ms, 100)
        self._advance(self._spare_ms // _PIXEL_MS)
        self._spare_ms %= _PIXEL_MS

    def _aim(self, start: int) -> None:
        """At the next halt beyond `start`. At a wall there is none."""
        self._goal = start
        for x in self._halts:
            if self._leftward and x < start:
                self._goal = x
            elif not self._leftward and x > start:
                self._goal = x
                return

    def _advance(self, pixels: int) -> None:
        floor = self._floor
        if abs(self._goal - floor.pet_x) <= pixels and self._held != NOBODY:
            self._aim(self._goal)
        floor.pet_x += max(-pixels, min(pixels, self._goal - floor.pet_x))

    def _label(self) -> "Text | None":
        place = self.place()
        if place >= SEAT:
            developer = self._floor.seated[place - SEAT]
            return NAMES[developer.name] if developer else None
        return None if place == NOBODY else words.PLACES + place

    def draw(self, canvas: "Canvas") -> None:
        floor, job = self._floor, self._shift.job
        strides = abs(self._goal - floor.pet_x) // _STRIDE
        x = self._goal + strides * (_STRIDE if self._leftward else -_STRIDE)
        floor.draw(canvas, x)
        if floor.pet_x != self._goal:
            floor.draw_pet(canvas, x, 1 + x // _STRIDE % 2, self._leftward)
        else:
            floor.draw_pet(canvas, x, 0, x == WALL)
        if 0 <= self._goal - floor.left < WIDTH - 2 * PET_WIDTH:
            self._draw_label(canvas, self._goal - floor.left + PET_WIDTH + 9)
        gauges.draw_project(canvas, job)
        gauges.draw_player(canvas, job, floor.beat())

    def _draw_label(self, canvas: "Canvas", right_x: int) -> None:
        label = self._label()
        if label:
            width = canvas.measure(label) + 10
            x = max(0, min(right_x - width, WIDTH - width))
            canvas.fill_rect(x, 8, width, 8, 1)
            canvas.hline(x + 1, 16, width - 2, 1)
            canvas.sprite(icons.CHOOSE, x + 1, 10, 0)
            canvas.write(label, x + 8, 8, 0)

    def frame_ms(self) -> int:
        if self._floor.pet_x != self._goal:
            return _FRAME_MS
        return BEAT_MS - self._floor.clock_ms % BEAT_MS
