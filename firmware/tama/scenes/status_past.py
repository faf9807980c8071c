"""Two pages of Status that look back: on last night, and on the pet's family."""

from tama import const
from tama.gfx import mascot
from tama.gfx.canvas import LINE, WIDTH, latin1
from tama.gfx.widgets import BODY_TOP
from tama.pet import nights
from tama.pet.life import RETIRED
from tama.phrases import status_past as words
from tama.pictures import props

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.pet.life import Life

_ENOUGH_HOURS = const(4)  # to fill an empty battery
_BASE = const(40)  # of the chart
_TEXT_X = const(35)
_WREATH = const(7)  # of the hats
_FLOWER = const(2)  # of the sprout's stages


def _draw_night(canvas: "Canvas", life: "Life") -> None:
    """The chart has a bar for each hour asleep, and "!" for a noise."""
    log, trouble = life.diary.log, nights.trouble(life.diary)
    hours = nights.hours(log["slept"])
    verdict = 3 + trouble if trouble >= 0 else (hours > 0) + (hours >= _ENOUGH_HOURS)
    canvas.centre(words.VERDICTS + verdict, BODY_TOP + 1)
    x = 42 - (canvas.measure_number(hours) + 1 + canvas.measure(words.SLEPT)) // 2
    canvas.write(words.SLEPT, canvas.number(hours, x, BODY_TOP + LINE + 2), BODY_TOP + LINE + 2)
    canvas.hline(6, _BASE, 71, 1)
    for ago in range(24):
        x = 75 - 3 * ago
        if log["woke"] >> ago & 1:
            canvas.fill_rect(x, _BASE - 10, 2, 6, 1)
            canvas.fill_rect(x, _BASE - 3, 2, 2, 1)
        elif log["slept"] >> ago & 1:
            canvas.fill_rect(x, _BASE - 5, 2, 5, 1)


class Past:
    """The parent's name comes from the memorial, for as long as that remembers it."""

    def __init__(self, life: "Life") -> None:
        form = life.diary.parent
        self._life = life
        self._mascot = mascot.Mascot(form, _WREATH, _FLOWER) if form else None
        names = [entry["name"] for entry in life.memorial if entry["cause"] == RETIRED]
        self._name = latin1(names[0]) if names else b"..."

    def draw(self, canvas: "Canvas", night: bool) -> None:
        """Draw the page of the night, or of the family."""
        if night:
            _draw_night(canvas, self._life)
            return
        figure = self._mascot
        generation = self._life.generation + 1
        x, y = canvas.write(words.GENERATION, _TEXT_X, BODY_TOP) + 1, BODY_TOP
        if x + canvas.measure_number(generation) > WIDTH:
            x, y = _TEXT_X, y + LINE
        canvas.number(generation, x, y)
        canvas.write(words.PARENT if figure else words.NO_PARENT, _TEXT_X, BODY_TOP + 2 * LINE)
        if figure:
            figure.draw(canvas, 16 - figure.width // 2, 41 - figure.height, mascot.PLEASED)
            canvas.write(self._name, _TEXT_X, BODY_TOP + 3 * LINE)
        else:
            canvas.sprite(props.EGG, 9, 17)
