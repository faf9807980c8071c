"""The grave. It is seldom wanted, so `view` imports it only then."""

from tama import const
from tama.gfx import assets, readouts
from tama.pet import nights
from tama.pet.life import HUNGER, SAD, TIRED
from tama.phrases import pet as words
from tama.pictures import props

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas, Text
    from tama.pet.life import Life

_EPITAPH_X = const(23)

_CAUSES = {HUNGER: words.HUNGER, SAD: words.SAD, TIRED: words.TIRED}
_ADVICE = {HUNGER: words.FEED_MORE, SAD: words.PLAY_MORE, TIRED: words.SLEEP_MORE}


def paint(canvas: "Canvas", life: "Life", x: int, floor: int) -> "Text":
    """`x` is the stone's middle. Returns what would have helped."""
    stone = props.GRAVE
    canvas.sprite(stone, x - assets.width(stone) // 2, floor - assets.height(stone))
    end = canvas.write(life.name, _EPITAPH_X, 10)
    canvas.hline(_EPITAPH_X, 18, end - _EPITAPH_X - 1, 1)
    end = canvas.write(words.LIVED, _EPITAPH_X, 21)
    readouts.age(canvas, life.pet.age_min(), end + 2, 21)
    canvas.write(_CAUSES[life.cause_of_death()], _EPITAPH_X, 29)
    return _advice(life)


def _advice(life: "Life") -> int:
    """The gauges at the end name only the last link, so its last day is asked first."""
    diary = life.diary
    trouble = nights.trouble(diary)
    if nights.lacked(diary, "fed"):
        return words.FEED_MORE
    if trouble == 1:
        return words.SLEEP_MORE
    if trouble == 2 or (trouble == 0 and not nights.lacked(diary, "played")):
        return words.HUSH_MORE
    return _ADVICE[life.cause_of_death()]
