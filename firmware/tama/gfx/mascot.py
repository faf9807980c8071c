"""The character: the body of one form, with its face, its sprout and its hat."""

from tama import bundle, const
from tama.gfx import assets
from tama.gfx.shapes import CLEAR
from tama.pet.diary import ADULTS, FORMS, TEEN
from tama.pictures import faces, hats, traits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.gfx.canvas import Canvas
    from tama.gfx.shapes import Sprite
    from tama.pet.life import Life

    Part = int | Sprite  # a number from `faces`, which takes less memory, or any other picture
    Pair = tuple[Part, ...]  # two of them
    Mood = tuple[Pair, Part, Pair, int]

_RESTING = const(0)
_CHEERING = const(1)
_PEEP = const(3)  # how far glad or blinking eyes rise, to show over glasses like eyebrows
_CHEST = const(5)  # from the mouth down to the middle of a badge
_LAPEL = const(3)  # and to the side: right under the mouth, it would look like a second one
_WIDEST_EYE = const(7)  # a wider one is a lens, unless the plain eyes are as wide
# What a body may do without, as bits of the last item in its group.
NO_SPROUT = const(1)
NO_FACE = const(2)

KEPT = const(8)  # added to a Mascot's `eyes`, it keeps them as an adult too
BRIM = const(2)  # a hat's rows from the sprout's mark down
ASIDE = const(9)  # from the mark to the middle of the sprout that peeps from under a hat

_OPEN, _GLAD = (faces.OPEN, faces.OPEN + 1), (faces.GLAD, faces.GLAD + 1)
_PERKY, _WILTED = (faces.PERKY, faces.PERKY + 1), (faces.WILTED, faces.WILTED + 1)
_FACES = assets.group(faces.OPEN)


def _mood(eyes: int, mouth: int, sprout: "Pair" = _PERKY, body: int = _RESTING) -> "Mood":
    return (eyes, eyes + 1), mouth, sprout, body


# Eyes, mouth, sprout, and which picture of the body.
CALM = _mood(faces.OPEN, faces.SMILE)
HAPPY = _mood(faces.GLAD, faces.GRIN, _PERKY, _CHEERING)
SAD = _mood(faces.TEARY, faces.FROWN, _WILTED)
PLEASED = _mood(faces.GLAD, faces.SMILE)
BLINKING = _mood(faces.SHUT, faces.SMILE)
BORED = _mood(faces.FLAT, faces.LINE)
HUNGRY = _mood(faces.PLEADING, faces.WHINE)
TIRED = _mood(faces.HEAVY, faces.DOT, _WILTED)
FAINT = _mood(faces.DIZZY, faces.WOBBLE, _WILTED)
ASLEEP = _mood(faces.SHUT, faces.DOT)
STIRRING = ((ASLEEP[0][0], BORED[0][1]), FAINT[1], _PERKY, _RESTING)
YAWNING = _mood(faces.SHUT, faces.GAPE, _PERKY, _CHEERING)
STARTLED = _mood(faces.WIDE, faces.DOT, _PERKY, _CHEERING)
GRUMPY = _mood(faces.ANGRY, faces.FROWN)
SHOUTING = _mood(faces.ANGRY, faces.GAPE, _PERKY, _CHEERING)
REFUSING = _mood(faces.SQUEEZED, faces.LINE)
BITING = _mood(faces.OPEN, faces.GAPE, _PERKY, _CHEERING)
CHEWING = _mood(faces.GLAD, faces.CHEW)
CRYING = _mood(faces.TEARY, faces.GAPE, _WILTED, _CHEERING)
PASSING = _mood(faces.SHUT, faces.LINE, _WILTED)
FRETTING = _mood(faces.SQUEEZED, faces.WOBBLE, _WILTED)
LAUGHING = _mood(faces.SQUEEZED, faces.GRIN, _PERKY, _CHEERING)
GIDDY = _mood(faces.DIZZY, faces.SMILE)
# Those that a pose may have. Run `tama art` after changing this list.
MOODS = (
    CALM, HAPPY, SAD, PLEASED, BLINKING, BORED, HUNGRY, TIRED, FAINT, ASLEEP, STIRRING, YAWNING,
    STARTLED, GRUMPY, SHOUTING, REFUSING, BITING, CHEWING, CRYING, PASSING, FRETTING, LAUGHING,
    GIDDY,
)  # fmt: skip

_latest: "dict[int, Mascot]" = {}  # what `of` last gave, by a number for all that it depends on


def _place(form: str) -> int:
    return ADULTS.index(form) if form in ADULTS else -1


def of(life: "Life", form: str = "", hat: "int | None" = None) -> "Mascot":
    """The present pet as it looks now, or as it would in another `form` or `hat`.

    Until its appearance changes, this gives the same Mascot and does not allocate.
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
    if diary.eyes in ADULTS:
        eyes = KEPT + _place(diary.eyes)
    key = (((FORMS.index(form) * 32 + eyes) * 16 + badge) * 16 + hat) * 16 + diary.sprout
    if key not in _latest:
        _latest.clear()
        _latest[key] = Mascot(form, hat, diary.sprout, eyes, badge)
    return _latest[key]


def _body(name: str, path: str) -> "list[Any]":
    try:
        archive = bundle.Archive(path)
        with archive.file:
            body = assets.read(name, archive=archive)
        if body:
            return body
    except Exception:  # there is no drawn creature, or its file is damaged
        pass
    return assets.read(name)


class Mascot:
    """The pet in one of `diary.FORMS`. It fills `width` by `height`, with its feet at the foot.

    `hat` and `sprout` are numbered as in `tama.pet`. `eyes` and `badge` are those of one of
    `diary.ADULTS`, by its place; -1 is none. An adult keeps its own eyes, unless KEPT is added.
    `path` is the file of a drawn creature. Without that file, the body is the game's own.

    Making one is slow, as it reads its pictures from the flash.
    """

    def __init__(
        self,
        form: str,
        hat: int = -1,
        sprout: int = 0,
        eyes: int = -1,
        badge: int = -1,
        path: str = bundle.CREATURE,
    ) -> None:
        body = _body("art.bodies_" + form.lower(), path)
        self._bodies: tuple[Sprite, Sprite] = body[0], body[1]
        self._spots: tuple[bytes, bytes] = body[2], body[3]
        self._own: int = body[-1][0]
        self._eyes: Pair = _OPEN
        self._perky: Pair = _PERKY
        self._wilted: Pair = _WILTED
        self._hat: Sprite | None = None
        self._glasses = False  # whether its own eyes are behind them
        self.width = self._bodies[_RESTING].width
        self._left = 0
        self._headroom = 0 if self._own & NO_SPROUT else assets.height(faces.PERKY)
        if form in ADULTS and eyes < KEPT:
            eyes = _place(form)
        if eyes >= 0:
            self._eyes = pair = assets.take(traits.EYES + eyes % KEPT * 2, 2)
            self._glasses = pair[0].width > max(_WIDEST_EYE, assets.width(faces.OPEN))
        if badge >= 0 and not self._own & NO_FACE:
            self._pin(assets.take(traits.BADGE + badge)[0])
        if hat >= 0:
            self._hat = part = assets.take(hats.HAT + hat)[0]
            self._perky = self._wilted = pair = assets.take(hats.SPROUT + 2 * sprout, 2)
            width = max(self.width, part.width, pair[0].width + 2 * ASIDE)
            self._left = (width - self.width) // 2
            self.width = width
            self._headroom = max(self._headroom, part.height - BRIM)
        elif sprout:
            frames = assets.take(traits.SPROUT + 4 * sprout - 4, 4)
            self._perky, self._wilted = frames[:2], frames[2:]
        crown_y = min(self._spots[_RESTING][1], self._spots[_CHEERING][1])
        self._headroom = max(0, self._headroom - crown_y)  # the part that is above the body
        self.height = self._bodies[_RESTING].height + self._headroom

    def _pin(self, badge: "Sprite") -> None:
        """Paint it into both pictures, so that it costs no time. A baby has no room for one."""
        if self._spots[0][7] + _CHEST + badge.height // 2 < self._bodies[0].height - 1:
            for pose in range(2):
                x, y = self._spots[pose][6:]
                self._bodies[pose].blit(
                    badge, x + _LAPEL - badge.width // 2, y + _CHEST - badge.height // 2, CLEAR
                )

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
            if sprouts is _PERKY:
                sprouts = self._perky
            elif sprouts is _WILTED:
                sprouts = self._wilted
            _draw_part(canvas, sprouts[sway], crown_x + ASIDE if hat else crown_x, crown_y, 1, ink)
        if hat:
            canvas.sprite(hat, crown_x - hat.width // 2, crown_y + BRIM - hat.height, ink)
            if not ink:  # hat and head are both light now, so part them
                canvas.hline(crown_x - 7, crown_y + BRIM, 15, 1)
        if self._own & NO_FACE:
            return
        x += gaze
        if eyes == _OPEN:
            eyes = self._eyes
        elif self._glasses and (eyes == _GLAD or mood is BLINKING):
            _draw_part(canvas, eyes[0], x + spots[2], y + spots[3] - _PEEP, 2, 1)
            _draw_part(canvas, eyes[1], x + spots[4], y + spots[5] - _PEEP, 2, 1)
            eyes = self._eyes
        _draw_part(canvas, eyes[0], x + spots[2], y + spots[3], 2, 1)
        _draw_part(canvas, eyes[1], x + spots[4], y + spots[5], 2, 1)
        _draw_part(canvas, mouth, x + spots[6], y + spots[7], 2, 1)


def _draw_part(canvas: "Canvas", part: "Any", x: int, y: int, divisor: int, ink: int) -> None:
    """Centred on column `x`. `divisor` 2 centres it on row `y` too, and 1 stands it there."""
    if type(part) is int:
        part %= assets.GROUP
        x -= _FACES[-1][2 * part] // 2
        y -= _FACES[-1][2 * part + 1] // divisor
        part = _FACES[part]
    else:
        x -= part.width // 2
        y -= part.height // divisor
    if ink:
        canvas.blit(part, x, y, CLEAR)
    else:
        canvas.sprite(part, x, y, ink)
