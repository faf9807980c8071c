"""What the pages of the wiring check share."""

from tama.scenes import BACK, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.world import World

VERDICT_Y = 40


class Page(Scene):
    """Any button but Back goes on, since some may not be wired yet."""

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.open_ms = 0
        self.done = False
        self.cancelled = False

    def press(self, button: int) -> None:
        self.cancelled = button == BACK
        self.done = True

    def repeat(self, button: int) -> None:
        """A held button acts once."""

    def blame(self, canvas: "Canvas", part: "Text", fault: "Text", wire: str) -> None:
        """A line such as "Feed stuck: GP11"."""
        x = canvas.write(fault, canvas.write(part, 0, VERDICT_Y), VERDICT_Y)
        canvas.number(self.world.parts.gpio(wire), x, VERDICT_Y)
