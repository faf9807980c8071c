"""The character: the body of one form, with the face and the sprout that all forms share."""

from tama import modules
from tama.art import faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.gfx.shapes import Sprite

    Pair = tuple[Sprite, Sprite]
    Mood = tuple[Pair, Sprite, Pair, int]
    Body = tuple[Pair, tuple[tuple[int, ...], ...]]  # both pictures, and the face's spots in each

_RESTING = 0
_CHEERING = 1

# Eyes, mouth, sprout, and which picture of the body.
CALM = (faces.OPEN, faces.SMILE, faces.PERKY, _RESTING)
HAPPY = (faces.GLAD, faces.GRIN, faces.PERKY, _CHEERING)
SAD = (faces.TEARY, faces.FROWN, faces.WILTED, _RESTING)
PLEASED = (faces.GLAD, faces.SMILE, faces.PERKY, _RESTING)
BLINKING = (faces.SHUT, faces.SMILE, faces.PERKY, _RESTING)
BORED = (faces.FLAT, faces.LINE, faces.PERKY, _RESTING)
HUNGRY = (faces.PLEADING, faces.WHINE, faces.PERKY, _RESTING)
TIRED = (faces.HEAVY, faces.DOT, faces.WILTED, _RESTING)
FAINT = (faces.DIZZY, faces.WOBBLE, faces.WILTED, _RESTING)
ASLEEP = (faces.SHUT, faces.DOT, faces.PERKY, _RESTING)
STIRRING = ((faces.SHUT[0], faces.FLAT[1]), faces.WOBBLE, faces.PERKY, _RESTING)
YAWNING = (faces.SHUT, faces.GAPE, faces.PERKY, _CHEERING)
STARTLED = (faces.WIDE, faces.DOT, faces.PERKY, _CHEERING)
GRUMPY = (faces.ANGRY, faces.FROWN, faces.PERKY, _RESTING)
SHOUTING = (faces.ANGRY, faces.GAPE, faces.PERKY, _CHEERING)
REFUSING = (faces.SQUEEZED, faces.LINE, faces.PERKY, _RESTING)
BITING = (faces.OPEN, faces.GAPE, faces.PERKY, _CHEERING)
CHEWING = (faces.GLAD, faces.CHEW, faces.PERKY, _RESTING)
CRYING = (faces.TEARY, faces.GAPE, faces.WILTED, _CHEERING)
PASSING = (faces.SHUT, faces.LINE, faces.WILTED, _RESTING)

_latest: "dict[str, Body]" = {}  # the form last asked for, so that its next Mascot is quick to make


def _body(form: str) -> "Body":
    """Loads one form's pictures. Their module is dropped, so they go with their last Mascot."""
    if form not in _latest:
        _latest.clear()
        path, name = "tama.art.bodies_" + form.lower(), form.upper()
        module = modules.load_once(path)
        _latest[form] = getattr(module, name), getattr(module, name + "_FACE")
    return _latest[form]


class Mascot:
    """The pet in one of `diary.FORMS`. It fills `width` by `height`, with its feet at the foot."""

    def __init__(self, form: str) -> None:
        self._bodies, self._spots = _body(form)
        crown_y = min(self._spots[_RESTING][1], self._spots[_CHEERING][1])
        self._headroom = max(0, faces.PERKY[0].height - crown_y)
        self.width = self._bodies[_RESTING].width
        self.height = self._bodies[_RESTING].height + self._headroom

    def draw(
        self,
        canvas: "Canvas",
        x: int,
        y: int,
        mood: "Mood",
        sway: int = 0,
        gaze: int = 0,
        ink: int = 1,
    ) -> None:
        """Draw by the top left corner, without allocating.

        `sway` is 0 or 1, `gaze` moves the face sideways, and `ink` 0 suits a dark background.
        """
        eyes, mouth, sprouts, pose = mood
        crown_x, crown_y, left_x, left_y, right_x, right_y, mouth_x, mouth_y = self._spots[pose]
        y += self._headroom
        canvas.sprite(self._bodies[pose], x, y)
        part = sprouts[sway]
        canvas.sprite(part, x + crown_x - part.width // 2, y + crown_y - part.height, ink)
        x += gaze
        part = eyes[0]
        canvas.sprite(part, x + left_x - part.width // 2, y + left_y - part.height // 2)
        part = eyes[1]
        canvas.sprite(part, x + right_x - part.width // 2, y + right_y - part.height // 2)
        canvas.sprite(mouth, x + mouth_x - mouth.width // 2, y + mouth_y - mouth.height // 2)
