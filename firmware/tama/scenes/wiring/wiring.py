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

_FRAME_MS = 100
_BLINK_MS = 250


def _pages(world: "World") -> "list[type[Page]]":
    """Those of the parts that are fitted. The code of the others is not loaded."""
    parts = world.parts
    pages: list[type[Page]] = [SweepPage, PatternPage, ButtonsPage]
    if parts.oled:
        from tama.scenes.wiring.oled import OledPage

        pages.insert(1, OledPage)
    if parts.photoresistor:  # its trace means nothing until the threshold is known
        from tama.scenes.wiring.threshold import ThresholdPage

        pages.append(ThresholdPage)
    if parts.has("light") or parts.has("sound"):
        pages.append(TracesPage)
    if parts.has("light") and not parts.photoresistor:
        pages.append(PolarityPage)
    if world.parts.rtc:
        from tama.scenes.wiring.clock import ClockPage

        pages.append(ClockPage)
    if parts.batteries():
        from tama.scenes.wiring.cells import CellsPage

        pages.append(CellsPage)
    return pages


class Wiring(Paged):
    idle_ms = 600_000  # hands are busy with wires and a screwdriver
    page: "Page"

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._home = "menu" if world.came_from == "menu" else HOME
        self._blink_ms = 0
        self._number = 0
        self._pages = _pages(world)
        self.page = self._pages[0](world)

    def update(self, real_ms: int) -> None:
        self._blink_ms = (self._blink_ms + real_ms) % (2 * _BLINK_MS)
        self.world.parts.led(self._blink_ms < _BLINK_MS)
        page = self.page
        page.open_ms = min(page.open_ms + real_ms, self.idle_ms)
        page.update(real_ms)
        if page.done:
            self._pages = _pages(self.world)  # the cable may have been pulled meanwhile
        if page.cancelled or (page.done and self._number >= len(self._pages) - 1):
            self.world.open(self._home)
        elif page.done:
            page.leave()
            self._number += 1
            self.page = self._pages[self._number](self.world)
            self.page.update(0)

    def event(self, name: str) -> None:
        pass  # not even a death interrupts it

    def frame_ms(self) -> int:
        return _FRAME_MS

    def leave(self) -> None:
        self.page.leave()
        self.world.parts.led(False)
