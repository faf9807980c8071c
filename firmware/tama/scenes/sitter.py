"""Stops the pet's clock from the moment it opens, until Play is held."""

from tama import const
from tama.gfx import assets, mascot, widgets
from tama.gfx.canvas import LINE, WIDTH
from tama.phrases import sitter as words
from tama.pictures import sitter as art
from tama.scenes import HOME, PLAY, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

_RETURN_MS = const(2000)  # of holding Play
_PROGRESS_FRAME_MS = const(100)
_BEAT_MS = const(1000)
_BEATS = const(6)  # the sitter reads for four of them, then the two look at each other
_FLOOR = const(39)
_SIGN_WIDTH = const(28)


class Sitter(Scene):
    idle_ms = 0

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._mascot = mascot.of(world.life)
        self._pressed = 0  # a bit for each button that is down
        self._held_ms = self._story_ms = 0

    def update(self, real_ms: int) -> None:
        world = self.world
        if world.next_screen:
            return
        self._story_ms = (self._story_ms + real_ms) % (_BEATS * _BEAT_MS)
        # Play alone: in a bag, several buttons are pressed together.
        self._held_ms = self._held_ms + real_ms if self._pressed == 1 << PLAY else 0
        world.life.set_sitter(self._held_ms < _RETURN_MS)
        if not world.life.sitter:
            world.open(HOME)

    def press(self, button: int) -> None:
        self._pressed |= 1 << button

    def release(self, button: int, tapped: bool) -> None:
        self._pressed &= ~(1 << button)
        self._held_ms = 0

    def event(self, name: str) -> None:
        if name == "sitter" and not self.world.life.sitter:
            self.world.open(HOME)

    def draw(self, canvas: "Canvas") -> None:
        beat = self._story_ms // _BEAT_MS
        looking = beat >= 4 or self._pressed
        self._draw_sign(canvas)
        canvas.sprite(art.SUITCASE, 5, _FLOOR - assets.height(art.SUITCASE))
        granny = art.GRANNY + (1 if looking else 0)
        canvas.sprite(granny, _SIGN_WIDTH + 1, _FLOOR - assets.height(granny))
        figure = self._mascot
        mood = mascot.HAPPY if looking else mascot.CALM
        if self.world.life.pet.asleep:
            mood = mascot.ASLEEP
        x = WIDTH - 16 - figure.width // 2
        figure.draw(canvas, x, _FLOOR - figure.height, mood, beat & 1, -1)
        ink = 1 if self._pressed else 0  # any press lights up the hint
        canvas.fill_rect(0, _FLOOR, WIDTH, 1 if ink else LINE + 1, 1)
        canvas.centre(words.HINT, _FLOOR + ink, ink)
        if self._held_ms:
            widgets.bar(canvas, 0, 0, WIDTH, 7, self._held_ms, _RETURN_MS)
        else:
            canvas.write(words.PAUSED, _SIGN_WIDTH + 4, 0)

    def _draw_sign(self, canvas: "Canvas") -> None:
        middle = _SIGN_WIDTH // 2
        canvas.line(middle - 1, 1, middle - 6, 6, 1)
        canvas.line(middle, 1, middle + 5, 6, 1)
        widgets.panel(canvas, 0, 7, _SIGN_WIDTH, 20)
        canvas.write(words.SIGN, middle - (canvas.measure(words.SIGN) + 1) // 2, 9)

    def frame_ms(self) -> int:
        return _PROGRESS_FRAME_MS if self._pressed else _BEAT_MS - self._story_ms % _BEAT_MS


SCENE = Sitter
