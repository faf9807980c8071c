"""A round in play: the drifting numbers, the cursor, and a view that follows it."""

from tama import const
from tama.art import numbers as art
from tama.art.font_numbers_7 import FONT as FONT_7
from tama.art.font_numbers_9 import FONT as FONT_9
from tama.art.font_numbers_12 import FONT as FONT_12
from tama.art.font_numbers_16 import FONT as FONT_16
from tama.art.font_tiny import FONT as TINY
from tama.games.numbers.layout import BOXES
from tama.gfx import widgets
from tama.gfx.canvas import LINE, WIDTH
from tama.scenes import BACK, CHOOSE, LEFT, RIGHT
from tama.scenes.numbers.page import Page
from tama.words import numbers as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.games.numbers.field import Field, Number
    from tama.games.numbers.run import Outcome
    from tama.gfx.canvas import Canvas
    from tama.scenes.numbers.numbers import Numbers

FONTS = (TINY, FONT_7, FONT_9, FONT_12, FONT_16)  # by size, as `layout.BOXES`

_FRAME_MS = const(22)
_PICKED_MS = const(150)
_TOP = const(9)
_EDGE = const(6)  # the chosen plot stays this far inside the view, clear of the edge marks
_SUBPIXELS = const(256)
_PAN = const(40)  # the view's speed, in 256ths of a pixel a millisecond


class Play(Page):
    def __init__(self, game: "Numbers", field: "Field") -> None:
        super().__init__(game)
        self.field = field
        self._view = 0  # the field's x at the screen's left edge, in 256ths of a pixel
        self._outcome: Outcome | None = None
        self._result_in_ms = _PICKED_MS

    def update(self, real_ms: int) -> None:
        if not self._outcome:
            self.field.advance(real_ms)
            self._follow(real_ms)
            return
        self._result_in_ms -= real_ms
        if self._result_in_ms <= 0:
            self.game.show_result(self._outcome, self.field.answer)

    def press(self, button: int) -> None:
        field = self.field
        if button == BACK:
            self.back()
        elif button != CHOOSE:
            self._move(button, True)
        elif not self._outcome:
            # The result must wait for a save. Until then, the picked number stands alone, which
            # answers the press at once and does not tell right from wrong.
            right = field.chosen().value == field.answer
            self._outcome = self.game.run.settle(right, field.elapsed_ms)

    def repeat(self, button: int) -> None:
        if button == LEFT or button == RIGHT:
            self._move(button, False)

    def back(self) -> None:
        if self._outcome:
            self.game.world.save_now()
        super().back()

    def _move(self, button: int, wrap: bool) -> None:
        if not self._outcome:
            self.field.move_cursor(1 if button == RIGHT else -1, wrap)
            self._follow(0)

    def _follow(self, real_ms: int) -> None:
        """Glide towards centring the chosen plot, but jump if any of it would be out of sight."""
        plot = self.field.chosen().plot
        centred = (plot.left + plot.right - WIDTH) // 2 * _SUBPIXELS
        view = max(self._view - _PAN * real_ms, min(centred, self._view + _PAN * real_ms))
        view = max(view, (plot.right + _EDGE - WIDTH) * _SUBPIXELS)
        view = min(view, (plot.left - _EDGE) * _SUBPIXELS)
        self._view = max(0, min(view, (self.field.width - WIDTH) * _SUBPIXELS))

    def draw(self, canvas: "Canvas") -> None:
        view, chosen = self._view // _SUBPIXELS, self.field.chosen()
        if not self._outcome:
            self._draw_others(canvas, view)
        _draw_number(canvas, chosen, chosen.x() - view, True)
        self._draw_bar(canvas)

    def _draw_others(self, canvas: "Canvas", view: int) -> None:
        chosen = self.field.chosen()
        left = art.MORE.width if view > 0 else 0
        right = WIDTH - art.MORE.width if view + WIDTH < self.field.width else WIDTH
        for number in self.field.numbers:
            plot = number.plot
            if plot.right > view and number is not chosen:
                if plot.left >= view + WIDTH:
                    break
                x = number.x() - view
                width, height = BOXES[number.size]
                if left <= x + 1 and x + width - 1 <= right:
                    _draw_number(canvas, number, x, False)
                else:  # half of 75 would pass for a 5, so it is an empty tile until all of it shows
                    widgets.panel(canvas, x + 1, number.y() + _TOP, width - 2, height)
        if left:
            canvas.sprite(art.MORE, 0, _TOP)
        if right < WIDTH:
            canvas.sprite(art.MORE_MIRRORED, right, _TOP)

    def _draw_bar(self, canvas: "Canvas") -> None:
        """The demand, the cursor's place in a field that scrolls, and the points on offer."""
        field = self.field
        canvas.fill_rect(0, 0, WIDTH, LINE, 1)
        canvas.sprite(art.UP if field.plan.highest else art.DOWN, 1, 1, 0)
        canvas.write(words.HIGHEST if field.plan.highest else words.LOWEST, 10, 0, 0)
        if field.width > WIDTH:
            canvas.hline(44, 4, 15, 0)
            canvas.fill_rect(44 + 13 * field.cursor // (len(field.numbers) - 1), 2, 2, 5, 0)
        if not self._outcome:
            points = self.game.run.offer(field.elapsed_ms)
            x = canvas.write(b"+", WIDTH - 5 - canvas.measure_number(points), 0, 0)
            canvas.number(points, x, 0, 0)

    def frame_ms(self) -> int:
        return self._result_in_ms if self._outcome else _FRAME_MS


def _draw_number(canvas: "Canvas", number: "Number", x: int, inverted: bool) -> None:
    y = number.y() + _TOP
    font = FONTS[number.size]
    if inverted:
        width, height = BOXES[number.size]
        canvas.fill_rect(x + 1, y, width - 2, height, 1)
        canvas.fill_rect(x, y + 1, width, height - 2, 1)
    if number.value < 10:
        x += (font.widths[0] + 1) // 2
    canvas.number(number.value, x + 2, y + 1, 0 if inverted else 1, font)
