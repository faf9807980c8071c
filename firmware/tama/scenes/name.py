"""Renames the pet: Left and Right turn a wheel of letters, Choose types, Back changes nothing."""

from tama import const
from tama.gfx import widgets
from tama.gfx.canvas import WIDTH
from tama.phrases import name as words
from tama.pictures import icons
from tama.savefile import NAME_LENGTH
from tama.scenes import CHOOSE, HOME, LEFT, RIGHT, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

# In Latin-1, each of these is 32 above its capital.
_LETTERS = b"abcdefghijklmn\xf1opqrstuvwxyz\xe1\xe9\xed\xf3\xfa\xfc"
_SMALL = tuple(bytes((code,)) for code in _LETTERS)
_CAPITAL = tuple(bytes((code - 32,)) for code in _LETTERS)
# The wheel goes on with these, so Save is one step left of A.
_SPACE = len(_LETTERS)
_ERASE = _SPACE + 1
_SAVE = _SPACE + 2
_KEYS = _SPACE + 3

_NAME_Y = const(11)
_WHEEL_Y = const(24)
_KEY_WIDTH = const(12)


class Name(Scene):
    """The present name starts out selected: the first letter typed replaces it."""

    title = words.TITLE

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.key = 0
        self._typed = world.life.name
        self._selected = True
        self._codes: bytes | None = None  # `_typed`, ready to draw

    def press(self, button: int) -> None:
        if button == LEFT or button == RIGHT:
            self.key = (self.key + (1 if button == RIGHT else -1)) % _KEYS
        elif button == CHOOSE:
            self._choose()
        else:
            super().press(button)

    def _choose(self) -> None:
        """A key that can do nothing turns the wheel to one that can."""
        typed = self._typed
        if self.key == _SAVE and typed.strip():
            self.agree(typed.strip())
        elif self.key == _ERASE and typed:
            self._set(typed[:-1])
        elif self.key > _SPACE or (self.key == _SPACE and self._starts_word()):
            self.key = 0
        else:
            kept = "" if self._selected else typed
            letter = " " if self.key == _SPACE else chr(self._letters()[self.key][0])
            self._set((kept + letter)[:NAME_LENGTH])
            if len(self._typed) == NAME_LENGTH:
                self.key = _SAVE

    def agree(self, name: str) -> None:
        self.world.life.name = name
        self.world.save_soon()
        self.world.open(HOME)

    def _set(self, typed: str) -> None:
        self._typed = typed
        self._selected = False
        self._codes = None

    def _starts_word(self) -> bool:
        return self._selected or not self._typed or self._typed.endswith(" ")

    def _letters(self) -> "tuple[bytes, ...]":
        return _CAPITAL if self._starts_word() else _SMALL

    def draw(self, canvas: "Canvas") -> None:
        widgets.title(canvas, self.title)
        self._draw_name(canvas)
        widgets.panel(canvas, WIDTH // 2 - 7, _WHEEL_Y - 2, 13, 12, True)
        letters = self._letters()
        for place in range(7):
            key = (self.key + place - 3) % _KEYS
            x, ink = place * _KEY_WIDTH + 5, 0 if place == 3 else 1
            if key == _SAVE:
                canvas.sprite(icons.TICK, x - 3, _WHEEL_Y + 2, ink)
            elif key == _ERASE:
                canvas.sprite(icons.ERASE, x - 4, _WHEEL_Y + 1, ink)
            else:
                label = b"_" if key == _SPACE else letters[key]
                canvas.write(label, x - canvas.measure(label) // 2, _WHEEL_Y, ink)
        if self.key >= _SPACE:
            job = self.key
            canvas.centre(
                words.SAVE if job == _SAVE else words.ERASE if job == _ERASE else words.SPACE, 34
            )
        widgets.hints(canvas)

    def _draw_name(self, canvas: "Canvas") -> None:
        if self._codes is None:
            self._codes = canvas.codes(self._typed)
        width = canvas.measure(self._codes)
        x = (WIDTH - width) // 2
        if self._selected:
            canvas.fill_rect(x - 2, _NAME_Y, width + 4, 9, 1)
        x = canvas.write(self._codes, x, _NAME_Y, 0 if self._selected else 1)
        if not self._selected and len(self._codes) < NAME_LENGTH:
            canvas.hline(x, _NAME_Y + 7, 4, 1)


SCENE = Name
