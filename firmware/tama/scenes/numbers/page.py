"""What the game's pages have in common: the pet on the left, and a column beside it."""

from tama import const
from tama.art.font_numbers_9 import FONT as SCORE_FONT
from tama.gfx.canvas import WIDTH
from tama.scenes import BACK, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.gfx.mascot import Mood
    from tama.gfx.shapes import Font
    from tama.scenes.numbers.numbers import Numbers

COLUMN_LEFT = const(34)
COLUMN_WIDTH = const(50)
CORNER = const(72)  # of a bar: what lies beyond is left to the pet's badge

_PET_MIDDLE = const(16)


class Page(Scene):
    """One of the game's pages. Back leads to the lobby."""

    def __init__(self, game: "Numbers") -> None:
        super().__init__(game.world)
        self.game = game

    def press(self, button: int) -> None:
        if button == BACK:
            self.back()

    def back(self) -> None:
        self.game.page = self.game.lobby

    def draw_pet(self, canvas: "Canvas", mood: "Mood", floor: int, sway: int = 0) -> None:
        """Left of the column, with its feet just above the row `floor`."""
        mascot = self.game.mascot
        mascot.draw(canvas, _PET_MIDDLE - mascot.width // 2, floor - mascot.height, mood, sway)


def column_text(canvas: "Canvas", text: "Text", y: int, ink: int = 1) -> None:
    canvas.write(text, COLUMN_LEFT + (COLUMN_WIDTH - canvas.measure(text)) // 2, y, ink)


def column_number(canvas: "Canvas", value: int, y: int, font: "Font" = SCORE_FONT) -> None:
    x = COLUMN_LEFT + (COLUMN_WIDTH - canvas.measure_number(value, font)) // 2
    canvas.number(value, x, y, 1, font)


def labelled_number(canvas: "Canvas", label: "Text", value: int, y: int, ink: int) -> None:
    """Such as "Round 12", in the middle of the screen."""
    x = (WIDTH - canvas.measure(label) - 3 - canvas.measure_number(value)) // 2
    canvas.number(value, canvas.write(label, x, y, ink) + 2, y, ink)
