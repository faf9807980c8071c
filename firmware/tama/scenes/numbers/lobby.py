"""The way in: continue or start from zero, the records and the help."""

from tama import const
from tama.gfx import widgets
from tama.gfx.canvas import LINE, WIDTH
from tama.gfx.mascot import CALM, HAPPY
from tama.phrases import numbers as words
from tama.pictures import icons
from tama.pictures import numbers as art
from tama.scenes import BACK, CHOOSE, RIGHT
from tama.scenes.numbers.page import (
    COLUMN_LEFT,
    COLUMN_WIDTH,
    CORNER,
    Page,
    column_number,
    column_text,
)
from tama.scenes.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.scenes.numbers.numbers import Numbers

_FLOOR = const(42)
_NEW_GAME = (words.PLAY, words.RECORDS, words.HELP)
_GAME_IN_PROGRESS = (words.RESUME, words.FROM_ZERO, words.RECORDS, words.HELP)


class Lobby(Page):
    def __init__(self, game: "Numbers") -> None:
        super().__init__(game)
        self._chosen = 0

    def _items(self) -> "tuple[Text, ...]":
        return _GAME_IN_PROGRESS if self.game.run.round > 1 else _NEW_GAME

    def press(self, button: int) -> None:
        game, items = self.game, self._items()
        item = items[self._chosen]
        if button == BACK:
            self.back()
        elif button != CHOOSE:
            self._chosen = (self._chosen + (1 if button == RIGHT else -1)) % len(items)
        elif item is words.RECORDS:
            game.page = Records(game)
        elif item is words.HELP:
            game.page = Help(game)
        elif item is words.FROM_ZERO:
            game.page = Question(game, words.SURE, words.LOST, self.restart)
        else:
            game.count_down()

    def restart(self) -> None:
        self.game.run.start_over()
        self.world.save_soon()
        self._chosen = 0
        self.game.count_down()

    def back(self) -> None:
        self.world.open(self.game.parent)

    def draw(self, canvas: "Canvas") -> None:
        best = self.game.run.best_score
        if best:
            canvas.fill_rect(0, 0, WIDTH, LINE + 1, 1)
            canvas.write(words.TITLE, 2, 0, 0)
            x = CORNER - canvas.measure_number(best)
            canvas.sprite(art.STAR, x - 9, 1, 0)
            canvas.number(best, x, 0, 0)
        else:
            widgets.title(canvas, words.TITLE)
        self.draw_pet(canvas, CALM, _FLOOR)
        items = self._items()
        y = widgets.BODY_TOP + (widgets.ROWS - len(items)) * LINE // 2
        for index in range(len(items)):
            if index == self._chosen:
                canvas.fill_rect(COLUMN_LEFT, y, COLUMN_WIDTH, LINE, 1)
                canvas.write(items[index], COLUMN_LEFT + 2, y, 0)
            else:
                canvas.write(items[index], COLUMN_LEFT + 2, y)
            y += LINE
        widgets.hints(canvas)


class Records(Page):
    def press(self, button: int) -> None:
        self.back()

    def draw(self, canvas: "Canvas") -> None:
        run = self.game.run
        widgets.title(canvas, words.RECORDS)
        self.draw_pet(canvas, HAPPY if run.best_score else CALM, _FLOOR)
        if run.best_round == 1:  # no round has been won
            column_text(canvas, words.NO_RECORDS, 14)
        else:
            column_text(canvas, words.BEST_SCORE, 10)
            column_number(canvas, run.best_score, 19)
            column_text(canvas, words.BEST_ROUND, 29)
            column_number(canvas, run.best_round, 38)
        widgets.hints(canvas, True, False, False)


class Help(Page):
    def press(self, button: int) -> None:
        self.back()

    def draw(self, canvas: "Canvas") -> None:
        canvas.fill_rect(0, 0, WIDTH, LINE + 1, 1)
        canvas.sprite(icons.LEFT, 3, 2, 0)
        canvas.sprite(icons.RIGHT, 8, 2, 0)
        canvas.write(words.MOVE, 14, 0, 0)
        canvas.sprite(icons.CHOOSE, 44, 2, 0)
        canvas.write(words.PICK, 52, 0, 0)
        canvas.write(words.RULES, 2, 12)
