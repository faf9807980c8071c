"""A card that tells one item of `Keeps.news`. The pet screen shows it in place of the room.

It is no screen and takes no buttons, so it never comes between a press and the pet.
"""

from tama import const
from tama.gfx import assets, mascot, widgets
from tama.phrases import keepsakes as names
from tama.phrases import news as words
from tama.pictures import keepsakes
from tama.pictures import news as art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.world import World

_SECOND_LINE_MS = const(2500)
_BOB_MS = const(500)
_PARTY_HAT = const(2)
_FLOOR = const(39)


class Card:
    """A title, the pet beside a picture, and two captions in turn. A number may begin the first."""

    def __init__(self, world: "World", kind: str, number: int) -> None:
        life = world.life
        self._count = number if kind in ("birthday", "coins") else 0
        self._mascot = mascot.of(life, hat=_PARTY_HAT if kind == "birthday" else None)
        if kind == "found":
            picture = keepsakes.PICTURE + number
            self._lines = words.FOUND, names.NAMES + number, words.FOUND + 1
        elif kind == "seed":
            picture, self._lines = art.SEED, (words.SEED, words.SEED + 1, words.SEED + 2)
        elif kind == "coins":
            picture, self._lines = art.PURSE, (words.BACK_PAY, words.COINS, words.BACK_PAY + 1)
        else:
            last = words.SEED + 2 if life.diary.sprout == 3 else words.BIRTHDAY + 1
            picture, self._lines = art.CAKE, (words.BIRTHDAY, words.DAYS, last)
        self._picture = assets.take(picture)[0]

    def draw(self, canvas: "Canvas", real_ms: int) -> None:
        """`real_ms` is how long the card has been up."""
        figure, picture, beat = self._mascot, self._picture, real_ms // _BOB_MS & 1
        widgets.title(canvas, self._lines[0])
        mood = mascot.PLEASED if beat else mascot.HAPPY
        figure.draw(canvas, 24 - figure.width // 2, _FLOOR - figure.height, mood, beat)
        canvas.sprite(picture, 60 - picture.width // 2, _FLOOR - 2 - picture.height - beat)
        text = self._lines[1 if real_ms < _SECOND_LINE_MS else 2]
        if self._count and real_ms < _SECOND_LINE_MS:
            x = 42 - (canvas.measure_number(self._count) + 1 + canvas.measure(text)) // 2
            canvas.write(text, canvas.number(self._count, x, _FLOOR + 1), _FLOOR + 1)
        else:
            canvas.centre(text, _FLOOR + 1)
