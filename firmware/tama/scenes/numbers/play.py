"""A round in play: the cursor's page of the crowd, under a bar that says what to pick."""

from tama import const
from tama.art.font_numbers_5 import FONT as FONT_5
from tama.art.font_numbers_7 import FONT as FONT_7
from tama.art.font_numbers_9 import FONT as FONT_9
from tama.art.font_numbers_12 import FONT as FONT_12
from tama.art.font_numbers_16 import FONT as FONT_16
from tama.games.numbers.layout import BOXES
from tama.gfx.canvas import LINE, WIDTH
from tama.phrases import numbers as words
from tama.pictures import numbers as art
from tama.scenes import BACK, CHOOSE, LEFT, RIGHT
from tama.scenes.numbers.page import CORNER, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.games.numbers.field import Field, Number
    from tama.games.numbers.run import Outcome
    from tama.gfx.canvas import Canvas
    from tama.scenes.numbers.numbers import Numbers

FONTS = (FONT_5, FONT_7, FONT_9, FONT_12, FONT_16)  # by size, as `layout.BOXES`

_FRAME_MS = const(22)
_PICKED_MS = const(150)
_TOP = const(9)
_LEAP_MS = const(100)  # the most that the crowd moves between two frames
_OFFER_MS = const(500)  # digits that change more often are a blur
_PAGES_LEFT = const(64)
_PAGE_MS = const(950)  # a held button turns the page at the first repeat after this


class Play(Page):
    def __init__(self, game: "Numbers", field: "Field") -> None:
        super().__init__(game)
        self.field = field
        self._outcome: Outcome | None = None
        self._result_in_ms = _PICKED_MS
        self._since_ms = -1  # the field's time when a held button last turned the page

    def update(self, real_ms: int) -> None:
        if not self._outcome:
            # After a stall the numbers are where the eye left them, but the clock has run.
            moved_ms = min(real_ms, _LEAP_MS)
            self.field.advance(moved_ms)
            self.field.elapsed_ms += real_ms - moved_ms
            return
        self._result_in_ms -= real_ms
        if self._result_in_ms <= 0:
            self.game.show_result(self._outcome, self.field.answer)

    def press(self, button: int) -> None:
        field = self.field
        self._since_ms = -1
        if button == BACK:
            self.back()
        elif button != CHOOSE:
            self._move(button, True)
        elif not self._outcome:
            # The result must wait for a save. Until then, the picked number stands alone, which
            # answers the press at once and does not tell right from wrong.
            right = field.chosen().value == field.answer
            self._outcome = self.game.run.settle(right, field.elapsed_ms)
            self.world.life.earn(self._outcome.coins, "numbers")

    def repeat(self, button: int) -> None:
        if self._since_ms >= 0:
            if self.field.elapsed_ms - self._since_ms >= _PAGE_MS:
                self.hold(button)
        elif button == LEFT or button == RIGHT:
            self._move(button, False)

    def hold(self, button: int) -> None:
        field = self.field
        if (button == LEFT or button == RIGHT) and field.plan.pages > 1 and not self._outcome:
            field.turn(1 if button == RIGHT else -1)
            self._since_ms = field.elapsed_ms

    def back(self) -> None:
        if self._outcome:
            self.game.world.save_now()
        super().back()

    def _move(self, button: int, wrap: bool) -> None:
        if not self._outcome:
            self.field.move_cursor(1 if button == RIGHT else -1, wrap)

    def draw(self, canvas: "Canvas") -> None:
        chosen, page = self.field.chosen(), self.field.page()
        if not self._outcome:
            for number in self.field.pages[page]:
                if number is not chosen:
                    _draw_number(canvas, number, False)
        _draw_number(canvas, chosen, True)
        self._draw_bar(canvas, page)

    def _draw_bar(self, canvas: "Canvas", page: int) -> None:
        """The demand, the points on offer and, if there are several, which page this is."""
        field, pages, end = self.field, self.field.plan.pages, CORNER
        canvas.fill_rect(0, 0, WIDTH, LINE, 1)
        canvas.sprite(art.UP if field.plan.highest else art.DOWN, 1, 1, 0)
        canvas.write(words.HIGHEST if field.plan.highest else words.LOWEST, 9, 0, 0)
        if pages > 1:
            end = _PAGES_LEFT - 3
            canvas.sprite(art.MORE, _PAGES_LEFT, 2, 0)
            x = canvas.number(page + 1, _PAGES_LEFT + 4, 2, 0, FONT_5)
            x = canvas.number(pages, canvas.write(b"/", x, 2, 0, FONT_5), 2, 0, FONT_5)
            canvas.sprite(art.MORE_MIRRORED, x, 2, 0)
        if not self._outcome:
            # Rounding the time up never promises more than a pick would pay.
            points = self.game.run.offer(field.elapsed_ms + -field.elapsed_ms % _OFFER_MS)
            x = end - canvas.measure_number(points)
            if pages == 1:
                canvas.write(b"+", x - 4, 0, 0)
            canvas.number(points, x, 0, 0)

    def frame_ms(self) -> int:
        return self._result_in_ms if self._outcome else _FRAME_MS


def _draw_number(canvas: "Canvas", number: "Number", inverted: bool) -> None:
    x, y = number.x() - number.plot.left, number.y() + _TOP
    font = FONTS[number.size]
    if inverted:
        width, height = BOXES[number.size]
        canvas.fill_rect(x + 1, y, width - 2, height, 1)
        canvas.fill_rect(x, y + 1, width, height - 2, 1)
    if number.value < 10:
        x += (font.widths[0] + 1) // 2
    canvas.number(number.value, x + 2, y + 1, 0 if inverted else 1, font)
