"""What the owner must not miss, shown over every screen but the pet's, which shows it itself."""

from tama import const
from tama.gfx import assets
from tama.gfx.canvas import LINE, WIDTH
from tama.pet import call
from tama.pictures import icons
from tama.scenes import NEVER_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

_BLINK_MS = const(700)  # the marks blink, so that what they cover can still be read
_GAIN_MS = const(1500)


class Alerts:
    """The last heart, with the pet's call; failing saves; low batteries; the face from a game."""

    def __init__(self, world: "World") -> None:
        self._world = world
        self._blink_ms = self._gain_ms = self._call_in_ms = 0

    def screen_opened(self, gained_a_face: bool) -> None:
        self._blink_ms = 0
        self._gain_ms = _GAIN_MS if gained_a_face else 0

    def update(self, real_ms: int) -> None:
        self._gain_ms = max(0, self._gain_ms - real_ms)
        life = self._world.life
        if life.pet.hearts.shown != 1:
            self._call_in_ms = 0
            if not (self._world.unsaved or self._world.cells_low):
                self._blink_ms = 0
                return
        elif not (life.pet.asleep or life.sitter):
            self._call_in_ms -= real_ms
            if self._call_in_ms <= 0:
                self._call_in_ms = call.period_ms(life.clock)
                self._world.play_tune(call.TUNE)
        self._blink_ms = 0 if self._world.calm else (self._blink_ms + real_ms) % (2 * _BLINK_MS)

    def draw(self, canvas: "Canvas") -> None:
        world = self._world
        pet = world.life.pet
        if self._gain_ms:
            canvas.fill_rect(0, 0, WIDTH, LINE + 1, 0)
            canvas.hline(0, LINE, WIDTH, 1)
            canvas.write(b"+1", 24, 0)
            for step in range(3):
                face = icons.FACE if step < pet.faces.shown else icons.FACE_EMPTY
                canvas.sprite(face, 36 + step * 8, 0)
        if self._blink_ms < _BLINK_MS:
            if pet.hearts.shown == 1:
                _mark(canvas, icons.LAST_HEART, WIDTH - assets.width(icons.LAST_HEART))
            if world.unsaved:
                _mark(canvas, icons.UNSAVED, 1)
            elif world.cells_low:
                canvas.fill_rect(0, 0, canvas.measure(b"AA!") + 3, LINE + 1, 0)
                canvas.write(b"AA!", 1, 1)

    def frame_ms(self) -> int:
        world = self._world
        due_ms = self._gain_ms or NEVER_MS
        if not world.calm and (
            world.life.pet.hearts.shown == 1 or world.unsaved or world.cells_low
        ):
            return min(due_ms, _BLINK_MS - self._blink_ms % _BLINK_MS)
        return due_ms


def _mark(canvas: "Canvas", icon: int, x: int) -> None:
    canvas.fill_rect(x - 1, 0, assets.width(icon) + 2, assets.height(icon) + 2, 0)
    canvas.sprite(icon, x, 1)
