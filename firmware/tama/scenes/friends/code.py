"""Shows the pet's own code, takes a friend's on a wheel of signs, and asks for a name."""

from tama import const
from tama.gfx import widgets
from tama.gfx.canvas import WIDTH
from tama.pet import friends, guestbook
from tama.pet.life import NAMES
from tama.phrases import friends as words
from tama.scenes import BACK, CHOOSE, NEVER_MS, RIGHT, Scene, name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.pet.guestbook import Guest
    from tama.scenes.friends import Friends

_LENGTH = const(8)
_SIGNS = const(16)
_CODE_Y = const(12)
_WHEEL_Y = const(29)
_KEY_WIDTH = const(12)
_LETTERS = tuple(sign.encode() for sign in friends.SIGNS)


class Code(Scene):
    """While `asking`, Left and Right turn the wheel, Choose types, and Back takes a sign back.

    A code that fails stays on show. Left and Right then pick the sign to change.
    """

    def __init__(self, screen: "Friends", asking: bool) -> None:
        super().__init__(screen.world)
        self._screen = screen
        self.asking = asking
        own = "" if asking else friends.code(friends.of(self.world.life))
        self.typed = [friends.SIGNS.index(sign) for sign in own]
        self.key = self.place = 0  # on the wheel, and in the code
        self.trouble = 0  # the phrase that says why the code failed

    def press(self, button: int) -> None:
        typed, step = self.typed, 1 if button == RIGHT else -1
        if button == BACK and self.asking and typed and not self.trouble:
            if len(typed) == _LENGTH:
                self.trouble = words.NOBODY
            else:
                self.key, self.place = typed.pop(), len(typed)
        elif button == BACK:
            self._screen.back()
        elif self.trouble and button == CHOOSE:
            self.trouble, self.key = 0, typed[self.place]
        elif self.trouble:
            self.place = (self.place + step) % _LENGTH
        elif button != CHOOSE:
            self.key = (self.key + step) % _SIGNS
        elif self.asking:
            typed[self.place : self.place + 1] = [self.key]
            self.place = (self.place + 1) % _LENGTH
            if len(typed) == _LENGTH:
                self._call()

    def _call(self) -> None:
        card = friends.decode("".join([friends.SIGNS[key] for key in self.typed]))
        if card < 0:
            self.trouble = words.NEWER if card == friends.NEWER else words.NOBODY
        elif guestbook.looks(card)[0] == self.world.life.keeps.owner:
            self.trouble = words.OWN
        else:
            self._screen.call(card, "")

    def draw(self, canvas: "Canvas") -> None:
        widgets.title(canvas, self.trouble or words.ROWS + (not self.asking))
        for place in range(_LENGTH):
            x, chosen = 4 + 9 * place + 5 * (place > 3), self.asking and place == self.place
            if chosen:
                widgets.panel(canvas, x - 1, _CODE_Y - 1, 9, 11, True)
            else:
                canvas.hline(x, _CODE_Y + 9, 7, 1)
            if place < len(self.typed):
                _mark(canvas, self.typed[place], x + 3, _CODE_Y, chosen)
        if self.trouble or not self.asking:
            canvas.centre(words.CHANGE if self.trouble else words.SHARE, 25)
        else:
            widgets.panel(canvas, WIDTH // 2 - 7, _WHEEL_Y - 2, 13, 12, True)
            for place in range(7):
                key = (self.key + place - 3) % _SIGNS
                _mark(canvas, key, place * _KEY_WIDTH + 5, _WHEEL_Y, place == 3)
        widgets.hints(canvas, True, self.asking, self.asking)

    def frame_ms(self) -> int:
        return NEVER_MS


def _mark(canvas: "Canvas", key: int, middle: int, y: int, chosen: bool) -> None:
    canvas.write(_LETTERS[key], middle - canvas.measure(_LETTERS[key]) // 2, y, 1 - chosen)


class Name(name.Name):
    """It offers the name in the book, or else the one that the owner's first pet was given."""

    title = words.WHO

    def __init__(self, screen: "Friends", guest: "Guest") -> None:
        super().__init__(screen.world)
        self._screen = screen
        self.card = guest[0]
        self._typed = guest[1] or NAMES[guestbook.looks(self.card)[0] % len(NAMES)]

    def press(self, button: int) -> None:
        if button == BACK:
            self._screen.back()
        else:
            super().press(button)

    def agree(self, name: str) -> None:
        self._screen.call(self.card, name)
