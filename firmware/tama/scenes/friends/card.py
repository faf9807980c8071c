"""A guest's postcard. Its words go by the guest's form, and by how often it has come."""

from tama import const
from tama.gfx import widgets
from tama.gfx.canvas import HEIGHT, WIDTH
from tama.pet import guestbook
from tama.pet.diary import FORMS
from tama.phrases import postcards as words
from tama.pictures import friends as art
from tama.pictures import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.pet.guestbook import Guest

_LATER = const(5)  # cards that take turns with the form's own
_SIGNED_Y = const(36)


def draw(canvas: "Canvas", guest: "Guest", name: bytes) -> None:
    """`name` is the guest's, ready to draw."""
    card, _, count = guest
    turn = max(0, count - 1) % (_LATER + 1)
    if count < 0:
        text = words.ANCESTOR
    elif turn:
        text = words.LATER + (turn + (card >> 10)) % _LATER  # so that friends differ
    else:
        text = words.FIRST + FORMS.index(guestbook.looks(card)[1])
    widgets.panel(canvas, 0, 0, WIDTH, HEIGHT)
    canvas.sprite(art.STAMP, 63, 3)
    canvas.write(text, 3, 2)
    x = WIDTH - 4 - canvas.measure(name)
    canvas.write(name, x, _SIGNED_Y)
    canvas.sprite(icons.HEART, x - 9, _SIGNED_Y + 1)
