"""The grave. It is seldom wanted, so `view` loads it for one painting and drops it."""

from tama import const, modules
from tama.gfx import readouts
from tama.pet.life import HUNGER, SAD, TIRED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.gfx.shapes import Sprite
    from tama.pet.life import Life
    from tama.words import pet as words
else:
    words = modules.load_once("tama.words.pet")

_EPITAPH_X = const(23)

_CAUSES = {HUNGER: words.HUNGER, SAD: words.SAD, TIRED: words.TIRED}
_ADVICE = {HUNGER: words.FEED_MORE, SAD: words.PLAY_MORE, TIRED: words.SLEEP_MORE}


def paint(canvas: "Canvas", life: "Life", stone: "Sprite", x: int, floor: int) -> "Text":
    """`x` is the stone's middle. Returns what would have helped."""
    canvas.sprite(stone, x - stone.width // 2, floor - stone.height)
    end = canvas.write(life.name, _EPITAPH_X, 10)
    canvas.hline(_EPITAPH_X, 18, end - _EPITAPH_X - 1, 1)
    end = canvas.write(words.LIVED, _EPITAPH_X, 21)
    readouts.age(canvas, life.pet.age_min(), end + 2, 21)
    canvas.write(_CAUSES[life.cause_of_death()], _EPITAPH_X, 29)
    return _ADVICE[life.cause_of_death()]
