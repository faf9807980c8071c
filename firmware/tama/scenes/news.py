"""The card on which the pet tells things. The pet screen shows it in place of the room.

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
    from collections.abc import Callable

    from tama.gfx.canvas import Canvas
    from tama.pet.life import Life

_CAPTION_MS = const(2500)
_BOB_MS = const(500)
_PARTY_HAT = const(2)
_FLOOR = const(39)


class Card:
    """The pet beside a picture. `lines` are a title, and captions that take turns under them.

    A `count` or a `name` begins the first caption. `done` is called once the card has been read.
    """

    def __init__(
        self,
        figure: mascot.Mascot,
        picture: int,
        lines: "tuple[int, ...]",
        done: "Callable[[], None]",
        count: int = 0,
        sad: bool = False,
        name: bytes = b"",
    ) -> None:
        self._mascot = figure
        self._picture = assets.take(picture)[0]
        self._lines = assets.take_phrases(lines)
        self._lines[1] = name + self._lines[1]
        self._count = count
        self.done = done
        self.sad = sad
        self.length_ms = _CAPTION_MS * (len(lines) - 1)

    def draw(self, canvas: "Canvas", real_ms: int) -> None:
        """`real_ms` is how long the card has been up."""
        figure, picture, beat = self._mascot, self._picture, real_ms // _BOB_MS & 1
        widgets.title(canvas, self._lines[0])
        mood = mascot.TIRED if self.sad else mascot.PLEASED if beat else mascot.HAPPY
        figure.draw(canvas, 24 - figure.width // 2, _FLOOR - figure.height, mood, beat)
        canvas.sprite(picture, 60 - picture.width // 2, _FLOOR - 2 - picture.height - beat)
        text = self._lines[1 + real_ms // _CAPTION_MS]
        if self._count and real_ms < _CAPTION_MS:
            x = 42 - (canvas.measure_number(self._count) + 1 + canvas.measure(text)) // 2
            canvas.write(text, canvas.number(self._count, x, _FLOOR + 1), _FLOOR + 1)
        else:
            canvas.centre(text, _FLOOR + 1)


def card(life: "Life", item: "tuple[str, int]") -> Card:
    """For an item of `Keeps.news`."""

    def done() -> None:
        if item in life.keeps.news:
            life.keeps.news.remove(item)

    kind, number = item
    figure = mascot.of(life, hat=_PARTY_HAT if kind == "birthday" else None)
    if kind == "found":
        lines = words.FOUND, names.NAMES + number, words.FOUND + 1
        return Card(figure, keepsakes.PICTURE + number, lines, done)
    if kind == "seed":
        return Card(figure, art.SEED, (words.SEED, words.SEED + 1, words.SEED + 2), done)
    if kind == "coins":
        lines = words.BACK_PAY, words.COINS, words.BACK_PAY + 1
        return Card(figure, art.PURSE, lines, done, number)
    last = words.SEED + 2 if life.diary.sprout == 3 else words.BIRTHDAY + 1
    return Card(figure, art.CAKE, (words.BIRTHDAY, words.DAYS, last), done, number)
