"""The pet at half size, for rooms and maps. It is made from the body, so every form has one."""

from tama import const
from tama.gfx.mascot import NO_FACE, NO_SPROUT, Mascot
from tama.gfx.shapes import CLEAR, Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas

# The grid that it is made on leaves room for a light edge, and for looking at neighbours.
_COLUMNS = const(19)
_ROWS = const(14)
_MIDDLE = const(9)
_INK = const(8)  # a cell counts the body's pixels in it, and the dark ones in eights


def _half(offset: int) -> int:
    """Rounded toward the middle, so that both sides match."""
    return (offset + (offset < 0)) // 2


def _shrink(hat: Sprite) -> Sprite:
    """Its shape at half size, all dark: no pattern would show."""
    small = Sprite(11, 5, b"\xaa" * 15)
    for x in range(hat.width):
        for up in range(0, min(hat.height, 10), 2):
            if hat.pixel(x, hat.height - 1 - up) != CLEAR:
                small.pixel(5 + _half(x - hat.width // 2), 4 - up // 2, 1)
    return small


class SmallPet:
    """A Mascot, or one of `diary.FORMS`, within 15 by 16 pixels and a light edge.

    Make it once: it is slow.
    """

    def __init__(self, form: "str | Mascot") -> None:
        mascot = Mascot(form) if isinstance(form, str) else form
        body, spots = mascot._bodies[0], mascot._spots[0]
        middle, foot = body.width // 2, body.height - 1
        # The places of the sprout, the eyes and the mouth, from between the feet.
        self._spots = [
            ~((foot - spots[i]) // 2) if i % 2 else _half(spots[i] - middle) for i in range(8)
        ]
        cells = bytearray(_COLUMNS * (_ROWS + 2))
        pixel, counts = body.pixel, (1, 1 + _INK, 0)
        for x in range(max(0, middle - 15), min(body.width, middle + 16)):
            at = (_ROWS - 1) * _COLUMNS + _MIDDLE + _half(x - middle)
            for up in range(min(body.height, 24)):
                cells[at - (up >> 1) * _COLUMNS] += counts[pixel(x, foot - up)]
        # Its left and right sides rise in turn as it walks.
        self._sides = [Sprite(12, _ROWS, b"\xaa" * 3 * _ROWS) for _ in range(2)]
        solid = bytes(cell % _INK > 1 for cell in cells)
        most = _INK if mascot._own & NO_FACE else 2 * _INK  # its own face has fine lines to keep
        for at in range((_ROWS - 1) * _COLUMNS + _COLUMNS - 1):
            around = solid[at - 1] + solid[at + 1] + solid[at - _COLUMNS] + solid[at + _COLUMNS]
            if solid[at]:  # dark at the edge, and where there is more ink than `most`
                colour = int(around < 4 or cells[at] > most)
            elif around:
                colour = 0
            else:
                colour = CLEAR
            x = at % _COLUMNS
            self._sides[x > _MIDDLE].pixel(x % (_MIDDLE + 1), at // _COLUMNS, colour)
        self._own = mascot._own
        self._hat = mascot._hat and _shrink(mascot._hat)

    def draw(self, canvas: "Canvas", x: int, y: int, step: int = 0, gaze: int = 0) -> None:
        """Stand it on row `y`, with its middle in column `x`. This does not allocate.

        `step` is 0 at rest, and 1 and 2 in turn to walk. `gaze` is -1 for left, 0, or 1.
        """
        canvas.sprite(self._sides[0], x - _MIDDLE, y - _ROWS - (step == 1))
        canvas.sprite(self._sides[1], x + 1, y - _ROWS - (step == 2))
        crown_x, crown_y, left_x, left_y, right_x, right_y, mouth_x, mouth_y = self._spots
        crown_y -= step > 0
        if self._hat:
            canvas.sprite(self._hat, x + crown_x - 5, y + crown_y - 4)
        elif not self._own & NO_SPROUT:
            canvas.vline(x + crown_x, y + crown_y - 2, 2, 1)
            canvas.fill_rect(x + crown_x - 2, y + crown_y - 4 + (step == 2), 2, 2, 1)
            canvas.fill_rect(x + crown_x + 1, y + crown_y - 4 + (step == 1), 2, 2, 1)
        if self._own & NO_FACE:
            return
        x += gaze
        canvas.vline(x + left_x, y + left_y - 1, 2, 1)
        canvas.vline(x + right_x, y + right_y - 1, 2, 1)
        canvas.pixel(x + mouth_x, y + mouth_y, 1)
