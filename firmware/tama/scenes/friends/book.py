"""The guest book, with each friend's postcard after it; and the neighbours and the ancestors."""

from tama import const
from tama.gfx import guest as guests
from tama.gfx import mascot, widgets
from tama.gfx.canvas import WIDTH, latin1
from tama.pet import friends, guestbook
from tama.phrases import friends as words
from tama.pictures import icons
from tama.scenes.friends import card
from tama.scenes.showcase import Showcase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.pet.guestbook import Guest
    from tama.scenes.friends import Friends

_TEXT_X = const(38)
_MIDDLE = const(18)  # of the guest


class Book(Showcase):
    """Choose invites the one on show. With a `newcomer` for a full book, it picks who goes."""

    def __init__(self, screen: "Friends", own: bool, newcomer: "Guest | None") -> None:
        life = screen.world.life
        self.entries = guestbook.load(life) if own else _neighbours() + guests.ancestors(life)
        self._step = 2 if own and not newcomer else 1  # pages for each
        self.guest = newcomer
        if newcomer:
            self.entries.append(newcomer)
        super().__init__(screen.world, self._step * len(self.entries))
        self._screen = screen
        self._names = [latin1(each[1]) for each in self.entries]
        self._first = friends.favourite(self.entries) if self.entries else None

    def dress(self) -> "mascot.Mascot | None":
        if not self.count or self.page % self._step:
            return None
        return guests.dress(self.entries[self.page // self._step])

    def back(self) -> None:
        self._screen.back()

    def choose(self) -> None:
        if self.guest:
            self.asking = True
        elif self.count:
            self._screen.visit(self.entries[self.page // self._step])

    def agree(self) -> None:
        del self.entries[self.page]
        self.world.life.keeps.friends = guestbook.as_text(self.entries)
        self.world.save_soon()
        self.back()

    def draw(self, canvas: "Canvas") -> None:
        if not self.count:
            widgets.title(canvas, words.ROWS + 2)
            canvas.centre(words.EMPTY, 14)
            widgets.hints(canvas, True, False, False)
            return
        place = self.page // self._step
        guest, name = self.entries[place], self._names[place]
        if self.page % self._step:
            card.draw(canvas, guest, name)
            return
        self.draw_figure(canvas, _MIDDLE, mascot.SAD if self.asking else mascot.CALM)
        widgets.title(canvas, words.FULL + self.asking if self.guest else name)
        y = 10
        if self.guest:
            canvas.write(name, min(_TEXT_X, WIDTH - canvas.measure(name)), y)
            y += 9
        if guest[2] > 0:
            canvas.number(guest[2], canvas.write(words.VISITS, _TEXT_X, y), y)
        else:
            canvas.write(words.KINDS - guest[2], _TEXT_X, y)
        if self.asking:
            self.draw_answers(canvas, _TEXT_X + 4)
        elif self.guest:
            if guest is self.guest:
                canvas.write(words.NEW, _TEXT_X, 28)
            self.draw_place(canvas, WIDTH, 36)
        else:
            if guest is self._first and guest[2] > 1:
                canvas.sprite(icons.HEART, _TEXT_X, 20)
                canvas.write(words.BEST, _TEXT_X + 9, 19)
            widgets.panel(canvas, _TEXT_X, 30, WIDTH - _TEXT_X, 11, True)
            x = (_TEXT_X + WIDTH - canvas.measure(words.INVITE)) // 2
            canvas.write(words.INVITE, x, 31, 0)
        widgets.hints(canvas)


def _neighbours() -> "list[Guest]":
    return [
        (guestbook.card(0, form, -1, hat), name, guests.NEIGHBOUR)
        for name, form, hat in (("Fito", "child", 0), ("Olmo", "owl", 4), ("Lila", "bard", 1))
    ]
