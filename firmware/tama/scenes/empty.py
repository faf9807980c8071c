"""The picture that stays when empty batteries stop the game. It is no screen: nothing follows."""

from tama.gfx import widgets
from tama.phrases import empty as words
from tama.pictures import empty as art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas


def draw(canvas: "Canvas") -> None:
    canvas.clear()
    widgets.title(canvas, words.TITLE)
    canvas.sprite(art.PICTURES, 1, 13)
    canvas.write(words.ADVICE, 30, 13)
