"""What the album, the shop and the memorial share: pages to leaf through, and a question."""

from tama import const
from tama.art.font_tiny import FONT as TINY
from tama.gfx import answers
from tama.gfx.canvas import WIDTH
from tama.scenes import BACK, CHOOSE, LEFT, NEVER_MS, RIGHT, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.gfx.mascot import Mascot, Mood
    from tama.world import World

_READY = const(0)
_TURNED = const(1)
_DRAWN = const(2)


class Showcase(Scene):
    """Left and Right turn `page`. A subclass draws it, and may set `asking` in `choose`.

    A question starts at No, so no run of presses on one button can agree to it.
    """

    def __init__(self, world: "World", count: int) -> None:
        super().__init__(world)
        self.page = 0
        self.count = count
        self.asking = self.yes = False
        self.figure: Mascot | None = None
        self._state = _DRAWN

    def dress(self) -> "Mascot | None":
        """Make the page's `figure`. That is slow, so it waits until the turn has been shown."""

    def choose(self) -> None:
        """Choose was pressed on a page."""

    def agree(self) -> None:
        """The answer was Yes."""

    def back(self) -> None:
        self.world.open(self.parent)

    def turn(self, page: int) -> None:
        self.page = page % self.count
        self._state = _TURNED

    def update(self, real_ms: int) -> None:
        if self._state == _DRAWN:
            self._state = _READY
            self.figure = self.dress()

    def press(self, button: int) -> None:
        if not self.asking:
            if button == BACK:
                self.back()
            elif button == CHOOSE:
                self.choose()
            elif self.count > 1:
                self.turn(self.page + (-1 if button == LEFT else 1))
        elif button == LEFT or button == RIGHT:
            self.yes = button == RIGHT
        else:
            if self.yes and button == CHOOSE:
                self.agree()
            self.asking = self.yes = False

    def frame_ms(self) -> int:
        if self._state == _READY:
            return NEVER_MS
        self._state = _DRAWN
        return 0

    def draw_figure(self, canvas: "Canvas", middle: int, mood: "Mood") -> None:
        figure = self.figure
        if figure and self._state == _READY:
            figure.draw(canvas, middle - figure.width // 2, 41 - figure.height, mood)

    def draw_place(self, canvas: "Canvas", right: int, y: int, ink: int = 1) -> None:
        """Such as "3/24", ending just before column `right`."""
        fraction(canvas, self.page + 1, self.count, right, y, ink)

    def draw_answers(self, canvas: "Canvas", x: int) -> None:
        """No and Yes, 37 pixels wide, on the last line above the hints."""
        answers.draw(canvas, self.yes, x)


def fraction(canvas: "Canvas", part: int, whole: int, right: int, y: int, ink: int = 1) -> None:
    """In tiny figures, ending just before column `right`."""
    x = right - canvas.measure_number(part, TINY) - canvas.measure_number(whole, TINY) - 5
    x = canvas.write(b"/", canvas.number(part, x, y, ink, TINY), y, ink, TINY)
    canvas.number(whole, x, y, ink, TINY)


def sentence(canvas: "Canvas", name: bytes, phrase: "Text", y: int) -> None:
    """A name and the phrase that follows it, in the middle."""
    x = (WIDTH - canvas.measure(name) - 1 - canvas.measure(phrase)) // 2
    canvas.write(phrase, canvas.write(name, x, y), y)
