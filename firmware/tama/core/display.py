"""Looks after the screen: the canvas, the contrast, the backlight and the refresh."""

from tama import const
from tama.gfx.canvas import Canvas
from tama.settings import language_index, translation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.boards import Board
    from tama.world import World

_BACKLIGHT_MS = const(10_000)
_REFRESH_MS = const(1000)  # all six banks are resent within 9 s


class Display:
    def __init__(self, board: "Board", world: "World") -> None:
        self._board = board
        self._lcd = board.lcd
        self._world = world
        self.canvas = Canvas(board.lcd.buffer)
        self.show = board.lcd.show
        self._lit_ms = 0  # how much longer the backlight stays on, if it is automatic
        # A refresh joins the first step after this long, and waits half as long again for one.
        self.refresh_ms = self._unrefreshed_ms = _REFRESH_MS

    def apply_settings(self) -> None:
        world = self._world
        self.canvas.speak(language_index(world.settings), translation(world.settings))
        self._board.adjust(world.settings)
        if world.trial_contrast:  # a dimmed OLED would not show it
            self._lit_ms = _BACKLIGHT_MS
        self._lcd.contrast(world.trial_contrast or world.settings["contrast"])
        self._set_backlight()

    def light_up(self) -> None:
        self._lit_ms = _BACKLIGHT_MS
        self._set_backlight()

    def count(self, real_ms: int) -> None:
        self._unrefreshed_ms += real_ms
        if self._lit_ms:
            self._lit_ms = max(0, self._lit_ms - real_ms)
            if not self._lit_ms:
                self._set_backlight()

    def tend(self) -> int:
        """Refresh the panel if it is time. Returns how long it can do without another call."""
        if self._unrefreshed_ms >= self.refresh_ms:
            self._unrefreshed_ms = 0
            self._lcd.refresh()
        due_ms = self.refresh_ms * 3 // 2 - self._unrefreshed_ms
        return min(due_ms, self._lit_ms) if self._lit_ms else due_ms

    def _set_backlight(self) -> None:
        settings = self._world.settings
        mode = "off" if settings["locked"] else settings["backlight"]
        on = mode == "on" or (mode == "auto" and self._lit_ms > 0)
        self._lcd.backlight(on, settings["backlight_active"] == "high")
