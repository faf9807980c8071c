"""Friends: its list, and the cable. One part is in memory at a time: `code`, `book` or `visit`.

`world.memos["friends"]` may hold a card and a name, which call as soon as the screen opens.
"""

from tama import const
from tama.gfx import widgets
from tama.pet import friends, guestbook
from tama.pet.diary import FORMS
from tama.phrases import friends as words
from tama.scenes import BACK, CHOOSE, NEVER_MS, RIGHT, Scene
from tama.scenes.pages import Paged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.boards.cable import Cable
    from tama.gfx.canvas import Canvas
    from tama.pet.guestbook import Guest
    from tama.world import World

# The list's rows: call a code, the own code, the book, and the neighbours.
_CALL = const(0)
_BOOK = const(2)
_ROWS = const(4)

_FIRST_ADULT = const(3)  # of FORMS
_SEND_MS = const(250)  # between two messages on the cable
_GONE_MS = const(3000)  # of silence, after which the same friend may call again
_PATIENCE_MS = const(180_000)  # to copy a code, or to watch a visit


class Friends(Paged):
    """It sends the pet's message all the while, and answers a friend's unless it is `busy`."""

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.page = self.contents = Contents(self)
        self.busy = False
        self._line = b"\n" + friends.encode(friends.of(world.life), world.life.name) + b"\n"
        self._heard = friends.NOBODY  # the owner at the other end, once it has been answered
        self._due_ms = self._since_ms = 0
        if "friends" in world.memos:
            self.call(*world.memos.pop("friends"))
        self._port: Cable | None
        try:
            self._port = world.parts.cable()
        except OSError:
            self._port = None

    def update(self, real_ms: int) -> None:
        super().update(real_ms)
        if not self._port:
            return
        self._due_ms -= real_ms
        if self._due_ms <= 0:
            self._due_ms = _SEND_MS
            self._port.write(self._line)
        self._since_ms += real_ms
        while (line := self._port.readline()) is not None:
            card, name = friends.unpack(line)
            if card >= 0:
                self._since_ms, owner = 0, guestbook.looks(card)[0]
                if owner == self.world.life.keeps.owner:
                    self.contents.title = words.ECHO
                elif owner != self._heard and not self.busy:
                    self._heard = owner
                    self.call(card, name)
        if self._since_ms >= _GONE_MS:
            self._since_ms, self._heard, self.contents.title = 0, friends.NOBODY, words.TITLE

    def frame_ms(self) -> int:
        return min(super().frame_ms(), self._due_ms if self._port else NEVER_MS)

    def leave(self) -> None:
        if self._port:
            self._port.close()
            self._port = None

    def back(self) -> None:
        self.page, self.busy = self.contents, False

    def choose(self, row: int, guest: "Guest | None" = None) -> None:
        """Open a row of the list. With a `guest`, ask for its name or its place in the book."""

        def make_page() -> Scene:
            if row >= _BOOK:
                from tama.scenes.friends.book import Book

                return Book(self, row == _BOOK, guest)
            from tama.scenes.friends import code

            return code.Name(self, guest) if guest else code.Code(self, row == _CALL)

        self.busy = row == _CALL or bool(guest)
        self.idle_ms = _PATIENCE_MS
        self.load(make_page)

    def call(self, card: int, name: str) -> None:
        """A friend calls. A code brings no name, so a stranger or an heir is named first."""
        if not name:
            book = guestbook.load(self.world.life)
            place = guestbook.find(book, card)
            before, name, _ = book[place] if place < len(book) else (card, "", 0)
            was, now = [FORMS.index(guestbook.looks(each)[1]) for each in (before, card)]
            if not name or now < min(was, _FIRST_ADULT):
                self.choose(_CALL, (card, name, 1))
                return
        self.visit((card, name, 1))

    def visit(self, guest: "Guest") -> None:
        def make_page() -> Scene:
            from tama.scenes.friends.visit import Visit

            return Visit(self, guest)

        self.busy = True
        self.idle_ms += _PATIENCE_MS  # it counts from the last press, and the cable needs none
        self.load(make_page)


class Contents(Scene):
    def __init__(self, screen: Friends) -> None:
        super().__init__(screen.world)
        self._screen = screen
        self.title = words.TITLE
        self.chosen = _CALL

    def press(self, button: int) -> None:
        if button == CHOOSE:
            self._screen.choose(self.chosen)
        elif button == BACK:
            super().press(button)
        else:
            self.chosen = (self.chosen + (1 if button == RIGHT else -1)) % _ROWS

    def draw(self, canvas: "Canvas") -> None:
        widgets.title(canvas, self.title)
        for row in range(_ROWS):
            widgets.list_row(canvas, row, words.ROWS + row, row == self.chosen)
        widgets.hints(canvas)


SCENE = Friends
