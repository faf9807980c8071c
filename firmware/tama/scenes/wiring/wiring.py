"""The wiring check: a page for each part. The board's LED blinks, in case the screen is blank."""

from tama.scenes import HOME
from tama.scenes.pages import Paged
from tama.scenes.wiring.buttons import ButtonsPage
from tama.scenes.wiring.screen import PatternPage, SweepPage
from tama.scenes.wiring.sensors import PolarityPage, TracesPage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.scenes.wiring.page import Page
    from tama.world import World

_PAGES = (SweepPage, PatternPage, ButtonsPage, TracesPage, PolarityPage)
_FRAME_MS = 100
_BLINK_MS = 250


class Wiring(Paged):
    idle_ms = 600_000  # hands are busy with wires and a screwdriver
    page: "Page"

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._home = "menu" if world.came_from == "menu" else HOME
        self._blink_ms = 0
        self._number = 0
        self.page = _PAGES[0](world)

    def update(self, real_ms: int) -> None:
        self._blink_ms = (self._blink_ms + real_ms) % (2 * _BLINK_MS)
        self.world.parts.led(self._blink_ms < _BLINK_MS)
        page = self.page
        page.open_ms = min(page.open_ms + real_ms, self.idle_ms)
        page.update(real_ms)
        if page.cancelled or (page.done and self._number == len(_PAGES) - 1):
            self.world.open(self._home)
        elif page.done:
            self._number += 1
            self.page = _PAGES[self._number](self.world)

    def event(self, name: str) -> None:
        pass  # not even a death interrupts it

    def frame_ms(self) -> int:
        return _FRAME_MS

    def leave(self) -> None:
        self.world.parts.led(False)
