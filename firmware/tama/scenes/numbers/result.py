"""The end of a round: OK or X, the score counting to its new value, then Next or Retry."""

from tama import const
from tama.art.font_numbers_9 import FONT as SCORE_FONT
from tama.gfx import payout, widgets
from tama.gfx.canvas import LINE, WIDTH
from tama.gfx.mascot import HAPPY, SAD
from tama.phrases import numbers as words
from tama.pictures import icons
from tama.pictures import numbers as art
from tama.scenes import BACK, CHOOSE
from tama.scenes.numbers.page import (
    COLUMN_LEFT,
    COLUMN_WIDTH,
    Page,
    column_number,
    labelled_number,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.games.numbers.run import Outcome
    from tama.gfx.canvas import Canvas
    from tama.scenes.numbers.numbers import Numbers

_COUNT_MS = const(900)
_COUNT_FRAME_MS = const(45)
_SWAY_MS = const(300)
_FLOOR = const(46)

_RIGHT_TUNE = (1047, 70, 1319, 70, 1568, 120)
_RECORD_TUNE = (1047, 70, 1319, 70, 1568, 70, 2093, 180)
_WRONG_TUNE = (392, 120, 294, 220)
_RESTART_TUNE = (392, 140, 349, 140, 311, 140, 262, 320)


class Result(Page):
    """It only shows `outcome`, which the run already holds."""

    def __init__(self, game: "Numbers", outcome: "Outcome", answer: int) -> None:
        super().__init__(game)
        self._outcome = outcome
        self._answer = answer
        self._right = outcome.points > 0
        self._sent_back = outcome.restarted and outcome.round_played > 1
        self._counted_ms = 0
        self._sway_ms = 0
        if self._right:
            game.world.play_tune(_RECORD_TUNE if outcome.bonus else _RIGHT_TUNE)
        else:
            game.world.play_tune(_RESTART_TUNE if self._sent_back else _WRONG_TUNE)

    def update(self, real_ms: int) -> None:
        self._counted_ms = min(self._counted_ms + real_ms, _COUNT_MS)
        self._sway_ms = (self._sway_ms + real_ms) % (2 * _SWAY_MS)

    def press(self, button: int) -> None:
        if button == BACK:
            self.back()
        elif self._counted_ms < _COUNT_MS:
            self._counted_ms = _COUNT_MS
        elif button == CHOOSE:
            self.game.count_down()

    def draw(self, canvas: "Canvas") -> None:
        outcome, sway = self._outcome, self._sway_ms // _SWAY_MS
        counted = self._counted_ms == _COUNT_MS
        if self._right:
            widgets.title(canvas, words.NEW_RECORD if outcome.bonus else words.RIGHT)
        elif counted and self._sent_back:
            widgets.title(canvas, words.RESTART)
        else:
            canvas.fill_rect(0, 0, WIDTH, LINE + 1, 1)
            labelled_number(canvas, words.IT_WAS, self._answer, 0, 0)
        hop = 3 * sway if self._right else 0
        self.draw_pet(canvas, HAPPY if self._right else SAD, _FLOOR - hop, sway)
        self._draw_points(canvas)
        gain = self.game.run.score - outcome.score_before
        score = outcome.score_before + gain * self._counted_ms // _COUNT_MS
        if not outcome.coins:
            column_number(canvas, score, 27)
        elif self.game.run.score < 10_000:
            canvas.number(
                score, WIDTH - 1 - canvas.measure_number(score, SCORE_FONT), 27, 1, SCORE_FONT
            )
        else:  # too long for that font, beside the coins
            canvas.number(score, WIDTH - 1 - canvas.measure_number(score), 28)
        payout.draw(canvas, outcome.coins, COLUMN_LEFT, 28)
        if counted:
            self._draw_button(canvas)

    def _draw_points(self, canvas: "Canvas") -> None:
        outcome = self._outcome
        canvas.sprite(art.OK if self._right else art.WRONG, COLUMN_LEFT, 11)
        x = COLUMN_LEFT + 18
        y = 9 if outcome.bonus else 13
        canvas.number(outcome.points, canvas.write(b"+", x, y) if self._right else x, y)
        if outcome.bonus:
            x = canvas.number(outcome.bonus, canvas.write(b"+", x, y + LINE), y + LINE)
            canvas.sprite(art.STAR, x + 1, y + LINE + 1)

    def _draw_button(self, canvas: "Canvas") -> None:
        label = words.NEXT if self._right else words.RETRY
        widgets.panel(canvas, COLUMN_LEFT - 1, 38, COLUMN_WIDTH + 1, 10, True)
        x = COLUMN_LEFT + (COLUMN_WIDTH - 8 - canvas.measure(label)) // 2
        canvas.sprite(icons.CHOOSE, x, 41, 0)
        canvas.write(label, x + 7, 39, 0)

    def frame_ms(self) -> int:
        if self._counted_ms < _COUNT_MS:
            return _COUNT_FRAME_MS
        return _SWAY_MS - self._sway_ms % _SWAY_MS
