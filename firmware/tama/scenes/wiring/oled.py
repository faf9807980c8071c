"""The wiring check's page that tells an SSD1306 from an SH1106."""

from tama.gfx import widgets
from tama.phrases import wiring_oled as words
from tama.scenes import LEFT, RIGHT
from tama.scenes.wiring.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas


class OledPage(Page):
    """Their status bytes cannot be trusted, so it asks. Only the right chip lights both edges."""

    def update(self, real_ms: int) -> None:
        if self.world.parts.oled:
            self.world.parts.oled.mark_edges(True)

    def press(self, button: int) -> None:
        if button == LEFT or button == RIGHT:
            other = "sh1106" if self.world.settings["oled"] == "ssd1306" else "ssd1306"
            self.world.change("oled", other)
        else:
            super().press(button)

    def leave(self) -> None:
        if self.world.parts.oled:
            self.world.parts.oled.mark_edges(False)

    def draw(self, canvas: "Canvas") -> None:
        widgets.title(
            canvas, b"SH1106?" if self.world.settings["oled"] == "sh1106" else b"SSD1306?"
        )
        canvas.centre(words.QUESTION, 11)
        canvas.hline(0, 29, 84, 1)
        canvas.write(words.YES, 0, 31)
        canvas.write(words.NO, 0, 40)
