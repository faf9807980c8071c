"""The pet tells what happened while the power was off. It ends by itself, or at any button.

Feed and Play go on to do their jobs, since the pet may just have asked for them.
"""

from tama import const
from tama.gfx import mascot, readouts, widgets
from tama.gfx.canvas import LINE, WIDTH
from tama.phrases import away as words
from tama.pictures import icons
from tama.scenes import FEED, HOME, PLAY, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.gfx.canvas import Canvas
    from tama.world import World

# What it may say, as places in `words.LINES` and `_MOODS`.
_BACK = const(0)
_SLEPT = const(1)
_FOUND = const(2)
_GREW = const(3)
_BIRTHDAY = const(4)
_SPROUT = const(5)
_LAST_HEART = const(6)
_HUNGRY = const(7)
_BORED = const(8)
_FINE = const(9)
_MOODS = (
    mascot.HAPPY,
    mascot.ASLEEP,
    mascot.PLEASED,
    mascot.STARTLED,
    mascot.HAPPY,
    mascot.PLEASED,
    mascot.CRYING,
    mascot.HUNGRY,
    mascot.BORED,
    mascot.HAPPY,
)
# Of these it tells only the first that happened: the others have their cards at the next visit.
_NEWS = (("grew", _GREW), ("birthday", _BIRTHDAY), ("sprout", _SPROUT))

_LINE_MS = const(2500)
_BOB_MS = const(500)
_FLOOR = const(39)
_PET_X = const(16)  # its middle
_BUBBLE_X = const(35)
_BUBBLE_Y = const(9)  # below the last heart's mark
_HELLO = (1319, 70, 1568, 70, 2093, 140)


def _story(world: "World", away: "dict[str, Any]") -> "list[int]":
    """How long it was, how it slept, one piece of news, and how it is now."""
    pet, events = world.life.pet, away["events"]
    lines = [_BACK]
    if pet.asleep and away["lived_s"]:
        lines.append(_FOUND if "found" in events else _SLEPT)
    lines += [line for event, line in _NEWS if event in events][:1]
    if pet.hearts.shown < 3:
        return lines + [_HUNGRY if pet.hearts.shown == 2 else _LAST_HEART]
    return lines + [_BORED if pet.faces.shown < 3 and away["faces"] else _FINE]


class Away(Scene):
    """The pet keeps the form that it was left in: it grows on its own screen."""

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        away, world.away = world.away, None
        self._lines = _story(world, away) if away else []
        self._minutes = away["away_s"] // 60 if away else 0
        self._mascot = mascot.of(world.life, world.last_seen[1])
        self._story_ms = 0
        self.idle_ms = max(1, len(self._lines) * _LINE_MS)
        world.play_tune(_HELLO)

    def update(self, real_ms: int) -> None:
        self._story_ms += real_ms

    def press(self, button: int) -> None:
        if button == FEED or button == PLAY:
            self.world.memos["press"] = button
        self.world.open(HOME)

    def draw(self, canvas: "Canvas") -> None:
        place, sway = self._story_ms // _LINE_MS, self._story_ms // _BOB_MS & 1
        if place >= len(self._lines):
            return
        line, figure = self._lines[place], self._mascot
        lift = 2 * sway if _MOODS[line] is mascot.HAPPY else 0
        x, y = _PET_X - figure.width // 2, _FLOOR - figure.height - lift
        figure.draw(canvas, x, y, _MOODS[line], sway)
        canvas.hline(0, _FLOOR, WIDTH, 1)
        self._draw_bubble(canvas, line)
        for step in range(3):
            full = step < self.world.life.pet.hearts.shown
            canvas.sprite(icons.HEART if full else icons.HEART_EMPTY, 4 + 8 * step, _FLOOR + 2)
        for step in range(len(self._lines)):  # a dot for each line
            x = 60 - 3 * len(self._lines) + 6 * step
            canvas.fill_rect(x + 1, _FLOOR + 4, 3, 3, 1)
            canvas.pixel(x + 2, _FLOOR + 5, step <= place)

    def _draw_bubble(self, canvas: "Canvas", line: int) -> None:
        widgets.panel(canvas, _BUBBLE_X, _BUBBLE_Y, WIDTH - _BUBBLE_X, 29)
        canvas.vline(_BUBBLE_X, 25, 3, 0)
        canvas.line(_BUBBLE_X, 24, _BUBBLE_X - 3, 28, 1)
        canvas.hline(_BUBBLE_X - 3, 28, 4, 1)
        text = words.LINES + line
        count = 1 + (line == _BACK)
        for code in canvas.codes(text):
            count += code == 10
        y = _BUBBLE_Y + 14 - count * LINE // 2
        canvas.write(text, _BUBBLE_X + 3, y)
        if line == _BACK:
            readouts.age(canvas, self._minutes, _BUBBLE_X + 3, y + (count - 1) * LINE)

    def frame_ms(self) -> int:
        return _BOB_MS - self._story_ms % _BOB_MS


SCENE = Away
