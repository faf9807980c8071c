"""The pets that came before: a page for each, newest first, and one for the longest life.

A pet that can still be called back comes first.
"""

from tama import const
from tama.gfx import mascot, readouts, widgets
from tama.gfx.canvas import LINE, latin1
from tama.gfx.widgets import BODY_TOP
from tama.pet.life import HUNGER, REMEMBERED, RETIRED, SAD, TIRED
from tama.pet.life import LEFT as WENT_AWAY
from tama.phrases import memorial as words
from tama.scenes import BACK, HOME
from tama.scenes.showcase import Showcase, sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

_TEXT_X = const(35)
_WREATH = const(7)  # of the hats
_FLOWER = const(2)  # of the sprout's stages
_CAUSES = {
    HUNGER: words.HUNGER,
    SAD: words.SAD,
    TIRED: words.TIRED,
    WENT_AWAY: words.LEFT,
    RETIRED: words.RETIRED,
}


class Memorial(Showcase):
    def __init__(self, world: "World") -> None:
        super().__init__(world, 1)
        self._gather()

    def _gather(self) -> None:
        life = self.world.life
        away = life.replaced_entry() if life.replaced else None
        self._pages = [(words.CALL_BACK, away)] if away else []
        self._pages += [(words.TITLE, each) for each in life.memorial[:REMEMBERED] if each != away]
        if life.longest:
            self._pages.append((words.LONGEST, life.longest))
        self._names = [latin1(entry["name"]) for _, entry in self._pages] + [latin1(life.name)]
        self.count = max(1, len(self._pages))
        self.asking = self.yes = False

    def dress(self) -> "mascot.Mascot":
        if not self._pages:
            return mascot.of(self.world.life)
        entry = self._pages[self.page][1]
        if entry["cause"] == RETIRED:
            return mascot.Mascot(entry["form"], _WREATH, _FLOWER)
        return mascot.Mascot(entry["form"])

    def press(self, button: int) -> None:
        super().press(button if self._pages else BACK)

    def choose(self) -> None:
        self.asking = self._can_call_back()

    def _can_call_back(self) -> bool:
        return self.page == 0 and self.world.life.replaced is not None

    def agree(self) -> None:
        world = self.world
        life = world.life
        life.call_back()
        world.last_seen = (life.generation, life.diary.form, False)  # it greets, and no egg
        world.open(HOME)

    def event(self, name: str) -> None:
        if name == "grew":  # it is too late to call anyone back
            self._gather()
            self.turn(0)
        super().event(name)

    def draw(self, canvas: "Canvas") -> None:
        if self.asking:
            widgets.title(canvas, words.CALL_BACK)
            sentence(canvas, self._names[0], words.RETURNS, BODY_TOP + 1)
            sentence(canvas, self._names[-1], words.LEAVES, BODY_TOP + LINE + 2)
            self.draw_answers(canvas, 23)
            widgets.hints(canvas)
            return
        near = self._can_call_back()
        widgets.hints(canvas, True, self.count > 1, near)
        if not self._pages:
            widgets.title(canvas, words.TITLE)
            self.draw_figure(canvas, 16, mascot.HAPPY)
            canvas.write(words.NOBODY, _TEXT_X, BODY_TOP + LINE // 2)
            return
        title, entry = self._pages[self.page]
        mood = mascot.PLEASED if entry["cause"] == RETIRED else mascot.BLINKING
        self.draw_figure(canvas, 16, mascot.CALM if near else mood)
        readouts.page_title(canvas, title, self.page, self.count)
        canvas.write(self._names[self.page], _TEXT_X, BODY_TOP)
        readouts.age(canvas, entry["age_min"], _TEXT_X, BODY_TOP + LINE)
        canvas.write(_CAUSES[entry["cause"]], _TEXT_X, BODY_TOP + 2 * LINE)


SCENE = Memorial
