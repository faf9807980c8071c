"""The character: the body of one form, with its face, its sprout and its hat."""

from tama import const, modules
from tama.art import faces
from tama.gfx.shapes import CLEAR
from tama.pet.diary import ADULTS, FORMS, TEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Canvas
    from tama.gfx.shapes import Sprite
    from tama.pet.life import Life

    Pair = tuple[Sprite, Sprite]
    Mood = tuple[Pair, Sprite, Pair, int]

_RESTING = const(0)
_CHEERING = const(1)
_PEEP = const(3)  # how far glad or blinking eyes rise, to show over glasses like eyebrows
# What a body may do without, as bits of its module's OWN.
NO_SPROUT = const(1)
NO_FACE = const(2)

BRIM = const(2)  # a hat's rows from the sprout's mark down
ASIDE = const(9)  # from the mark to the middle of the sprout that peeps from under a hat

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

_latest: "dict[int, Mascot]" = {}  # what `of` last gave, by a number for all that it depends on


def _place(form: str) -> int:
    return ADULTS.index(form) if form in ADULTS else -1


def of(life: "Life", form: str = "", hat: "int | None" = None) -> "Mascot":
    """The present pet as it looks now, or as it would in another `form` or `hat`.

    Until its looks change, this gives the same Mascot and does not allocate.
    """
    diary = life.diary
    form = form or diary.form
    if hat is None:
        hat = life.keeps.hat
    eyes = badge = _place(diary.parent)
    if form == TEEN:
        eyes = _place(diary.adult())
        if badge < 0:
            badge = eyes
    key = (((FORMS.index(form) * 16 + eyes) * 16 + badge) * 16 + hat) * 16 + diary.sprout
    if key not in _latest:
        _latest.clear()
        _latest[key] = Mascot(form, hat, diary.sprout, eyes, badge)
    return _latest[key]


class Mascot:
    """The pet in one of `diary.FORMS`. It fills `width` by `height`, with its feet at the foot.

    `hat` and `sprout` are numbered as in `tama.pet`. `eyes` and `badge` are those of one of
    `diary.ADULTS`, by its place; an adult keeps its own eyes. -1 is none.

    Making one is slow. It drops the modules that it loads, and keeps only the pictures it shows.
    """

    def __init__(
        self, form: str, hat: int = -1, sprout: int = 0, eyes: int = -1, badge: int = -1
    ) -> None:
        art, name = modules.load_once("tama.art.bodies_" + form.lower()), form.upper()
        self._bodies: Pair = getattr(art, name)
        self._spots: tuple[tuple[int, ...], ...] = getattr(art, name + "_FACE")
        self._own: int = getattr(art, "OWN", 0)
        self._eyes, self._perky, self._wilted = faces.OPEN, faces.PERKY, faces.WILTED
        self._hat: Sprite | None = None
        self._glasses = False  # whether its own eyes are behind them
        self.width = self._bodies[_RESTING].width
        self._left = 0
        self._headroom = 0 if self._own & NO_SPROUT else faces.PERKY[0].height
        if form in ADULTS:
            eyes = _place(form)
        if sprout or max(hat, eyes, badge) >= 0:
            modules.load_once("tama.gfx.outfit").dress(self, hat, sprout, eyes, badge)
        crown_y = min(self._spots[_RESTING][1], self._spots[_CHEERING][1])
        self._headroom = max(0, self._headroom - crown_y)  # the part that is above the body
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
        spots = self._spots[pose]  # x and y of the crown, each eye and the mouth
        x += self._left
        y += self._headroom
        crown_x, crown_y = x + spots[0], y + spots[1]
        canvas.blit(self._bodies[pose], x, y, CLEAR)
        hat = self._hat
        if not self._own & NO_SPROUT:
            if sprouts is faces.PERKY:
                sprouts = self._perky
            elif sprouts is faces.WILTED:
                sprouts = self._wilted
            part = sprouts[sway]
            middle = crown_x + ASIDE if hat else crown_x
            canvas.sprite(part, middle - part.width // 2, crown_y - part.height, ink)
        if hat:
            canvas.sprite(hat, crown_x - hat.width // 2, crown_y + BRIM - hat.height, ink)
            if not ink:  # hat and head are both light now, so part them
                canvas.hline(crown_x - 7, crown_y + BRIM, 15, 1)
        if self._own & NO_FACE:
            return
        x += gaze
        if eyes is faces.OPEN:
            eyes = self._eyes
        elif self._glasses and (eyes is faces.GLAD or mood is BLINKING):
            _draw_eyes(canvas, eyes, spots, x, y - _PEEP)
            eyes = self._eyes
        _draw_eyes(canvas, eyes, spots, x, y)
        x += spots[6] - mouth.width // 2
        canvas.blit(mouth, x, y + spots[7] - mouth.height // 2, CLEAR)


def _draw_eyes(canvas: "Canvas", eyes: "Pair", spots: "tuple[int, ...]", x: int, y: int) -> None:
    for side in range(2):
        part, left, top = eyes[side], spots[2 + 2 * side], spots[3 + 2 * side]
        canvas.blit(part, x + left - part.width // 2, y + top - part.height // 2, CLEAR)
