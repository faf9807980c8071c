"""Says what was wrong with the save, pins.txt or a pack's code. Any button goes on.

When the records are full it names the largest, and holding Play erases that one.
"""

from tama.gfx import widgets
from tama.gfx.canvas import LINE
from tama.phrases import notice as words
from tama.scenes import HOME, NEVER_MS, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas

# By what `tama.storage` ran into.
_TEXTS = {
    "recovered": words.RECOVERED,
    "lost": words.LOST,
    "newer": words.NEWER,
    "unreadable": words.UNREADABLE,
}
_TITLES = {
    "pins": words.PINS,
    "screen": words.SET_ASIDE,
    "records": words.FULL,
    "plugin": words.PLUGIN,
}
_HOLD_TO_ERASE = 2  # Play


class Notice(Scene):
    idle_ms = 0  # the power may have come back with nobody there
    _lines: "list[bytes] | None" = None

    def press(self, button: int) -> None:
        if button != _HOLD_TO_ERASE or self.world.notice[0] != "records":
            self._go_on()

    def hold(self, button: int) -> None:
        kind, name = self.world.notice
        if kind == "records":
            self.world.records.pop(name, None)
            self.world.save_soon()
            self._go_on()

    def _go_on(self) -> None:
        self.world.notice = ("", "")
        self.world.open(HOME)

    def event(self, name: str) -> None:
        pass

    def draw(self, canvas: "Canvas") -> None:
        kind, detail = self.world.notice
        if self._lines is None:
            self._lines = canvas.wrap(detail or _TEXTS[kind])[: widgets.ROWS]
            if kind == "records":
                self._lines[1:] = canvas.wrap(words.ERASE)
        widgets.title(canvas, _TITLES.get(kind, words.ABOUT_SAVE))
        y = widgets.BODY_TOP
        for line in self._lines:
            canvas.write(line, 0, y)
            y += LINE
        widgets.hints(canvas, back=kind == "records", sides=False)

    def frame_ms(self) -> int:
        return NEVER_MS


SCENE = Notice
