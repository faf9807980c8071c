"""The pets that came before: a page for each, newest first, and one for the longest life.

A pet that can still be called back comes first.
"""

from tama import const
from tama.gfx import mascot, readouts, widgets
from tama.gfx.canvas import LINE, latin1
from tama.gfx.widgets import BODY_TOP
from tama.pet.life import HUNGER, REMEMBERED, SAD, TIRED
from tama.pet.life import LEFT as WENT_AWAY
from tama.scenes import BACK, CHOOSE, HOME, LEFT, Scene
from tama.words import memorial as words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.world import World

_TEXT_X = const(35)
_CAUSES = {HUNGER: words.HUNGER, SAD: words.SAD, TIRED: words.TIRED, WENT_AWAY: words.LEFT}


class Memorial(Scene):
    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.page = 0
        self._gather()

    def _gather(self) -> None:
        life = self.world.life
        away = life.replaced_entry() if life.replaced else None
        self._pages = [(words.CALL_BACK, away)] if away else []
        self._pages += [(words.TITLE, each) for each in life.memorial[:REMEMBERED] if each != away]
        self._question: tuple[Text, ...] = ()  # its lines, while it is being asked
        if life.longest:
            self._pages.append((words.LONGEST, life.longest))
        self._mascot = mascot.Mascot(life.diary.form)
        if self._pages:
            self._turn(-self.page)

    def _turn(self, pages: int) -> None:
        self.page = (self.page + pages) % len(self._pages)
        entry = self._pages[self.page][1]
        self._mascot = mascot.Mascot(entry["form"])
        self._name = b""

    def press(self, button: int) -> None:
        if self._question:
            self._answer(button)
        elif button == BACK or not self._pages:
            self.world.open(self.parent)
        elif button != CHOOSE:
            self._turn(-1 if button == LEFT else 1)
        elif self._can_call_back():
            self._question = (
                _named(self._pages[0][1]["name"], words.RETURNS),
                _named(self.world.life.name, words.LEAVES),
            )

    def _can_call_back(self) -> bool:
        return self.page == 0 and self.world.life.replaced is not None

    def _answer(self, button: int) -> None:
        world = self.world
        life = world.life
        if button == BACK:
            self._question = ()
        elif button == CHOOSE:
            life.call_back()
            world.last_seen = (life.generation, life.diary.form, False)  # it greets, and no egg
            world.open(HOME)

    def event(self, name: str) -> None:
        if name == "grew":  # it is too late to call anyone back
            self._gather()
        super().event(name)

    def draw(self, canvas: "Canvas") -> None:
        if self._question:
            widgets.title(canvas, words.CALL_BACK)
            canvas.centre(self._question[0], BODY_TOP + 1)
            canvas.centre(self._question[1], BODY_TOP + LINE + 2)
            canvas.centre(words.CONFIRM, BODY_TOP + 3 * LINE - 2)
            widgets.hints(canvas, True, False)
            return
        figure, near = self._mascot, self._can_call_back()
        mood = mascot.CALM if near else mascot.BLINKING if self._pages else mascot.HAPPY
        figure.draw(canvas, 16 - figure.width // 2, 41 - figure.height, mood)
        widgets.hints(canvas, True, len(self._pages) > 1, near)
        if not self._pages:
            widgets.title(canvas, words.TITLE)
            canvas.write(words.NOBODY, _TEXT_X, BODY_TOP + LINE // 2)
            return
        title, entry = self._pages[self.page]
        readouts.page_title(canvas, title, self.page, len(self._pages))
        self._name = self._name or canvas.codes(entry["name"])
        canvas.write(self._name, _TEXT_X, BODY_TOP)
        readouts.age(canvas, entry["age_min"], _TEXT_X, BODY_TOP + LINE)
        canvas.write(_CAUSES[entry["cause"]], _TEXT_X, BODY_TOP + 2 * LINE)


def _named(name: str, phrase: "tuple[bytes, ...]") -> "Text":
    return tuple(latin1(name) + end for end in phrase)


SCENE = Memorial
