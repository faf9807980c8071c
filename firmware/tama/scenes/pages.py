"""A screen made of pages, each of which is a `Scene` too."""

from tama.scenes import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tama.gfx.canvas import Canvas
    from tama.world import World


class Paged(Scene):
    """Passes time, buttons and drawing on to `page`. Assign to `page` to turn to another.

    The pet's events, `store`, `leave` and the class attributes remain the screen's own.
    """

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.page = Scene(world)
        # The rest of a press goes only to the page that it began on.
        self._began_on: list[Scene | None] = [None] * 4

    def load(self, make_page: "Callable[[], Scene]") -> None:
        """Turn to a page that imports code of its own, for a screen too large to load whole.

        An hourglass shows, and all that was imported after the screen's own module is unloaded.
        Then `make_page` runs. Presses made meanwhile go to its page.
        """
        self.page = Scene(self.world)
        self._began_on = [None] * 4
        self.world.next_part = make_page

    def update(self, real_ms: int) -> None:
        self.page.update(real_ms)

    def press(self, button: int) -> None:
        self._began_on[button] = self.page
        self.page.press(button)

    def repeat(self, button: int) -> None:
        if self._began_on[button] is self.page:
            self.page.repeat(button)

    def hold(self, button: int) -> None:
        if self._began_on[button] is self.page:
            self.page.hold(button)

    def release(self, button: int, tapped: bool) -> None:
        began_on, self._began_on[button] = self._began_on[button], None
        if began_on is self.page:
            self.page.release(button, tapped)

    def draw(self, canvas: "Canvas") -> None:
        self.page.draw(canvas)

    def frame_ms(self) -> int:
        return self.page.frame_ms()
