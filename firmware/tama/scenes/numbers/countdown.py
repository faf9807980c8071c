"""The start of a round: the instruction, and 3, 2, 1, 0."""

from tama import const
from tama.art.font_numbers_12 import FONT as COUNT_FONT
from tama.games.numbers.field import Field
from tama.games.numbers.rounds import Plan
from tama.gfx.canvas import LINE, WIDTH
from tama.gfx.mascot import CALM, HAPPY
from tama.phrases import numbers as words
from tama.pictures import numbers as art
from tama.scenes.numbers.page import (
    COLUMN_LEFT,
    COLUMN_WIDTH,
    Page,
    column_number,
    column_text,
    labelled_number,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.scenes.numbers.numbers import Numbers

_BEAT_MS = const(550)
_TICK = (880, 40)
_GO = (1760, 80)


class Countdown(Page):
    def __init__(self, game: "Numbers") -> None:
        super().__init__(game)
        self._plan = Plan(game.run.round)
        self._untimed = game.run.dealt
        self._count = 3
        self._beat_in_ms = _BEAT_MS
        self._field: Field | None = None
        game.world.play_tune(_TICK)

    def update(self, real_ms: int) -> None:
        # After a stall, no beat is skipped and the round's clock still starts at zero.
        self._beat_in_ms -= real_ms
        if self._beat_in_ms > 0:
            return
        game = self.game
        if self._field:
            game.play(self._field)
            return
        self._beat_in_ms = _BEAT_MS
        self._count -= 1
        game.world.play_tune(_TICK if self._count else _GO)
        if not self._count:  # dealing and saving take a while, and here nobody waits for them
            self._field = Field(self._plan, game.chance)
            game.run.deal()
            game.world.save_now()

    def back(self) -> None:
        if self._field:  # dealt, but never seen
            self.game.run.dealt = self._untimed
            self.game.world.save_soon()
        super().back()

    def draw(self, canvas: "Canvas") -> None:
        run, highest = self.game.run, self._plan.highest
        self.draw_pet(canvas, CALM if self._count else HAPPY, 40, self._count & 1)
        canvas.fill_rect(0, 0, WIDTH, LINE + 1, 1)
        labelled_number(canvas, words.ROUND, run.round, 0, 0)
        column_text(canvas, words.PICK_THE, 10)
        demand = words.HIGHEST if highest else words.LOWEST
        x = COLUMN_LEFT + (COLUMN_WIDTH - 9 - canvas.measure(demand)) // 2
        canvas.sprite(art.UP if highest else art.DOWN, x, 19)
        canvas.write(demand, x + 9, 18)
        column_number(canvas, self._count, 27, COUNT_FONT)
        if self._untimed:
            canvas.centre(words.UNTIMED, 40)
        elif self._plan.pages > 1 and self._count > 1:
            canvas.centre(words.HOLD, 40)
        else:
            labelled_number(canvas, words.SCORE, run.score, 40, 1)

    def frame_ms(self) -> int:
        return self._beat_in_ms
