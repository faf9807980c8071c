"""The pet eats a treat, alone or with a guest. A screen shows this in place of its own picture."""

from tama import const
from tama.gfx import assets, mascot, widgets
from tama.gfx.canvas import WIDTH
from tama.phrases import treats as words
from tama.pictures import icons, treats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas

BEAT_MS = const(350)  # the picture changes this often
_BITES = const(4)
_FIRST_BITE = const(4)  # in beats; a bite takes two
_EATEN = const(12)
LENGTH_MS = const(20 * 350)
_FLOOR = const(39)
_PLATE = const(33)


class Feast:
    """`figures` are the pet, and its guest if it has one. `loved` is for a favourite treat."""

    def __init__(self, treat: int, figures: "tuple[mascot.Mascot, ...]", loved: bool) -> None:
        self._treat = treat
        self._figures = figures
        self._loved = loved
        self._picture = assets.take(treats.PICTURE + treat)[0]

    def draw(self, canvas: "Canvas", real_ms: int) -> None:
        """`real_ms` is how long it has been on show, up to LENGTH_MS."""
        beat, shared = real_ms // BEAT_MS, len(self._figures) > 1
        sway, middle = beat & 1, 42 if shared else 58
        lean = lift = 0
        if beat < _FIRST_BITE:
            mood, text = mascot.STARTLED, words.TASTING + 3 * shared
        elif beat < _EATEN:
            mood, text = mascot.CHEWING if sway else mascot.BITING, words.TASTING + 1
            lean = 2 * sway
        else:
            mood = mascot.HAPPY if sway else mascot.PLEASED
            text = words.TASTING + 2 if self._loved else words.LINES + self._treat
            lift = 2 * sway
        self._draw_plate(canvas, middle, max(0, beat - _FIRST_BITE + 1) // 2)
        for side in range(len(self._figures)):
            figure = self._figures[side]
            x = middle + 11 - lean if side else middle - 10 - figure.width + lean
            figure.draw(canvas, x, _FLOOR - figure.height - lift, mood, sway, 1 - 2 * side)
        if beat >= _EATEN:
            for heart in range(3 if self._loved else 1):
                x = middle - 3 + (0, -6, 6)[heart]
                canvas.sprite(icons.HEART, x, 24 - (beat + 3 * heart - _EATEN) % 8 * 2)
        widgets.title(canvas, words.NAMES + self._treat)
        canvas.hline(0, _FLOOR, WIDTH, 1)
        canvas.centre(text, _FLOOR + 1)

    def _draw_plate(self, canvas: "Canvas", middle: int, bites: int) -> None:
        picture = self._picture
        if bites < _BITES:
            top = _PLATE - picture.height
            canvas.sprite(picture, middle - picture.width // 2, top)
            for bite in range(bites):  # from each side in turn, and ever lower
                x = middle + (-4, 5, -2)[bite]
                canvas.ellipse(x, top + 1 + bite * bite * picture.height // 8, 7, 5, 0, True)
        else:
            for crumb in (-5, -1, 4):
                canvas.pixel(middle + crumb, _PLATE - 2, 1)
        canvas.hline(middle - 8, _PLATE, 17, 1)
        canvas.fill_rect(middle - 1, _PLATE, 3, _FLOOR - _PLATE, 1)
        canvas.hline(middle - 4, _FLOOR - 1, 9, 1)
