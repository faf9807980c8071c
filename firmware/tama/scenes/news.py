"""A card that tells one item of `Keeps.news`. The pet screen shows it in place of the room.

It is no screen and takes no buttons, so it never comes between a press and the pet. It drops the
modules that it loads, and keeps only what it shows.
"""

from tama import const, modules
from tama.gfx import mascot, widgets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.art import keepsakes as keepsake_art
    from tama.art import news as art
    from tama.gfx.canvas import Canvas, Text
    from tama.words import keepsakes as keepsake_words
    from tama.words import news as words
    from tama.world import World

_SECOND_LINE_MS = const(2500)
_BOB_MS = const(500)
_PARTY_HAT = const(2)
_FLOOR = const(39)


class Card:
    """A title, the pet beside a picture, and two captions in turn. A number may begin the first."""

    def __init__(self, world: "World", kind: str, number: int) -> None:
        life = world.life
        phrases = words if TYPE_CHECKING else modules.load_once("tama.words.news")
        self._count = number if kind in ("birthday", "coins") else 0
        self._mascot = mascot.of(life, hat=_PARTY_HAT if kind == "birthday" else None)
        self._lines: tuple[Text, ...]
        if kind == "found":
            pictures = keepsake_art if TYPE_CHECKING else modules.load_once("tama.art.keepsakes")
            names = keepsake_words if TYPE_CHECKING else modules.load_once("tama.words.keepsakes")
            self._picture = pictures.PICTURE[number]
            self._lines = phrases.FOUND[0], names.NAMES[number], phrases.FOUND[1]
            return
        props = art if TYPE_CHECKING else modules.load_once("tama.art.news")
        if kind == "seed":
            self._picture, self._lines = props.SEED, phrases.SEED
        elif kind == "coins":
            self._picture = props.PURSE
            self._lines = phrases.BACK_PAY[0], phrases.COINS, phrases.BACK_PAY[1]
        else:
            self._picture = props.CAKE
            last = phrases.SEED[2] if life.diary.sprout == 3 else phrases.BIRTHDAY[1]
            self._lines = phrases.BIRTHDAY[0], phrases.DAYS, last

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
