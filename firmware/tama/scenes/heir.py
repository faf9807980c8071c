"""Plants the seed. First it asks whether the heir is to have the eyes of the best friend."""

from tama import const
from tama.gfx import mascot, widgets
from tama.gfx.canvas import latin1
from tama.pet import friends, guestbook
from tama.pet.diary import ADULTS, CHILD
from tama.phrases import heir as words
from tama.scenes import BACK, CHOOSE
from tama.scenes.showcase import Showcase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.pet.guestbook import Guest
    from tama.scenes import Scene
    from tama.scenes.pages import Paged

_TEXT_X = const(35)


def page(album: "Paged", before: "Scene") -> "Scene":
    """The question, or the farewell if no friend has grown eyes of its own."""
    book = [each for each in guestbook.load(album.world.life) if guestbook.looks(each[0])[2] >= 0]
    return Eyes(album, before, friends.favourite(book)) if book else _plant(before, "")


def _plant(before: "Scene", eyes: str) -> "Scene":
    from tama.scenes.farewell import Farewell

    farewell = Farewell(before.world)
    return farewell if before.world.life.plant(eyes) else before


class Eyes(Showcase):
    """It shows the heir with those eyes. Either answer plants the seed, and Back does not."""

    def __init__(self, album: "Paged", before: "Scene", friend: "Guest") -> None:
        super().__init__(album.world, 1)
        self._album, self._before = album, before
        self._name = latin1(friend[1])
        self._eyes = guestbook.looks(friend[0])[2]
        self.asking = True

    def dress(self) -> mascot.Mascot:
        return mascot.Mascot(CHILD, eyes=self._eyes)

    def press(self, button: int) -> None:
        if button == BACK:
            self._album.page = self._before
        elif button == CHOOSE:
            before, eyes = self._before, ADULTS[self._eyes] if self.yes else ""
            self._album.load(lambda: _plant(before, eyes))
        else:
            super().press(button)

    def draw(self, canvas: "Canvas") -> None:
        widgets.title(canvas, words.TITLE)
        self.draw_figure(canvas, 16, mascot.CALM)
        canvas.write(words.EYES_LIKE, _TEXT_X, 11)
        canvas.write(self._name, _TEXT_X, 20)
        self.draw_answers(canvas, _TEXT_X + 6)
        widgets.hints(canvas)
