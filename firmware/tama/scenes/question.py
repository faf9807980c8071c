"""A game's page that asks before it destroys something."""

from tama import const
from tama.gfx import answers, widgets
from tama.scenes import BACK, CHOOSE, RIGHT, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from tama.gfx.canvas import Canvas, Text
    from tama.world import World

    class Paged(Protocol):
        world: World
        page: Scene


_ANSWERS_X = const(23)


class Question(Scene):
    """It starts at No, so no run of presses on one button can agree to it.

    Either answer goes back to the page that `game` shows now. Yes then calls `agree`.
    """

    def __init__(
        self, game: "Paged", title: "Text", text: "Text", agree: "Callable[[], None]"
    ) -> None:
        super().__init__(game.world)
        self.yes = False
        self._game, self._page = game, game.page
        self._title, self._text, self._choose = title, text, agree

    def press(self, button: int) -> None:
        if button != CHOOSE and button != BACK:
            self.yes = button == RIGHT
            return
        self._game.page = self._page
        if self.yes and button == CHOOSE:
            self._choose()

    def draw(self, canvas: "Canvas") -> None:
        widgets.title(canvas, self._title)
        canvas.centre(self._text, widgets.BODY_TOP + 3)
        answers.draw(canvas, self.yes, _ANSWERS_X)
        widgets.hints(canvas)
