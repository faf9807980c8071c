"""The pet's animations. An act is a row of poses; a habit is the acts that it picks from at will.

The sprout sways with every pose, so a pose may simply be repeated.
No pose is shorter than 160 ms: the panel takes about 120 ms to turn a pixel.
"""

from tama import const
from tama.art import faces, props
from tama.gfx import mascot as face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.mascot import Mood
    from tama.gfx.shapes import Sprite

    # A sprite, how far right of the pet it starts, and how far above the floor it ends.
    Prop = tuple[Sprite, int, int]
    Pose = tuple[int, Mood | None, int, int, int, Prop | None, int]
    Act = tuple[Pose, ...]
    Habit = tuple[Act, ...]

_BEAT_MS = const(480)  # the longest pose of a habit: just over two frames a second


def _pose(
    real_ms: int,
    mood: "Mood | None",
    prop: "Prop | None" = None,
    lean: int = 0,
    lift: int = 0,
    gaze: int = 0,
    stride: int = 0,
) -> "Pose":
    """Without a `mood`, the prop stands in the pet's place. Only a `stride` moves it for good."""
    return (real_ms, mood, lean, lift, gaze, prop, stride)


def _walk(way: int) -> "Act":
    return (
        _pose(240, face.CALM, lift=2, gaze=way, stride=2 * way),
        _pose(_BEAT_MS, face.CALM, gaze=way, stride=2 * way),
    ) * 2


def _longing(mood: "Mood", wish: "Sprite", lift: int) -> "Habit":
    still = (_pose(_BEAT_MS, mood, lift=lift),) * 6
    wishing = (_pose(_BEAT_MS, mood, (wish, 0, 15), lift=lift, gaze=1),) * 6
    return (wishing + still, wishing + (_pose(_BEAT_MS, mood, lift=lift, gaze=-1),) * 4)


def _swooning(wish: "Sprite") -> "Habit":
    wishing = (_pose(_BEAT_MS, face.FAINT, (wish, 0, 15), lift=-2, gaze=1),) * 5
    return (wishing + _SWEATING * 2,)


_SWEATING = (
    _pose(_BEAT_MS, face.FAINT, (props.SWEAT, 0, 17), lift=-2),
    _pose(_BEAT_MS, face.FAINT, (props.SWEAT, 0, 14), lift=-2, gaze=1),
)
_REST = (_pose(_BEAT_MS, face.CALM),) * 6
_BLINK = (_pose(160, face.BLINKING),)
_LOOK = (_pose(_BEAT_MS, face.CALM, gaze=-1),) * 2 + (_pose(_BEAT_MS, face.CALM, gaze=1),) * 2
_HOP = (_pose(240, face.HAPPY, lift=2), _pose(_BEAT_MS, face.PLEASED))
_HUM = (_pose(_BEAT_MS, face.PLEASED, (props.NOTE[0], 1, 18)),) * 4
WALK_LEFT = _walk(-1) + _REST
WALK_RIGHT = _walk(1) + _REST

CONTENT = (
    _REST + _BLINK + _REST,
    _REST + _BLINK + _LOOK,
    _REST + _HOP + _REST,
    _REST + _BLINK + _HUM,
    WALK_LEFT,
    WALK_RIGHT,
)
HUNGRY = _longing(face.HUNGRY, props.WISH_FOOD, 0)
BORED = _longing(face.BORED, props.WISH_PLAY, 0) + (
    (_pose(_BEAT_MS, face.BORED, (props.WISH_PLAY, 0, 15), gaze=1),) * 6
    + (_pose(_BEAT_MS, face.BORED, (props.SIGH, 1, 14), lift=-2),) * 6,
)
TIRED = _longing(face.TIRED, props.WISH_SLEEP, -2)
FAINT = _swooning(props.WISH_FOOD)
# Wanting food, play and sleep; and the same on its last heart.
NEEDS = (HUNGRY, BORED, TIRED)
DIRE_NEEDS = (FAINT, _swooning(props.WISH_PLAY), _swooning(props.WISH_SLEEP))
DANCING = (
    (
        _pose(_BEAT_MS, face.HAPPY, (props.NOTE[0], 1, 18), lift=2),
        _pose(_BEAT_MS, face.PLEASED, (props.NOTE[1], 3, 15)),
    ),
)
DROWSY = (
    (_pose(_BEAT_MS, face.YAWNING, lift=1),) * 2
    + (_pose(_BEAT_MS, face.TIRED),) * 3
    + (_pose(_BEAT_MS, face.ASLEEP, lift=-1),) * 2
    + (_pose(_BEAT_MS, face.TIRED),) * 4,
)
SLEEPING = (
    (
        _pose(_BEAT_MS, face.ASLEEP, (props.SNORE[0], 0, 17), lift=-2),
        _pose(_BEAT_MS, face.ASLEEP, (props.SNORE[1], 0, 17), lift=-2),
    ),
)
_FRETTING = (faces.SQUEEZED,) + face.FAINT[1:]
TROUBLED = (
    (
        _pose(_BEAT_MS, _FRETTING, (props.SWEAT, 0, 17), lean=-1, lift=-2),
        _pose(_BEAT_MS, _FRETTING, (props.SWEAT, 0, 14), lean=1, lift=-2),
    )
    * 2
    + (_pose(_BEAT_MS, _FRETTING, (props.WISH_FOOD, 0, 15), lift=-2),) * 4,
)
STIRRING = (
    (
        _pose(400, face.STIRRING, (props.QUERY, 1, 17), lean=-1, lift=-2),
        _pose(400, face.STIRRING, (props.QUERY, 1, 17), lean=1, lift=-2),
    ),
)
# Two acts, so that the new body can take the old one's place between them.
SWELL = (
    _pose(400, face.STARTLED, (props.ALARM, 1, 17)),
    _pose(160, face.REFUSING, lean=-1),
    _pose(160, face.REFUSING, lean=1),
    _pose(160, face.REFUSING, lean=-1),
    _pose(160, face.REFUSING, lean=1),
    _pose(350, None, (props.PUFF[0], 0, 2)),
)
GROWING = (SWELL,)
_SHINE = (
    _pose(300, face.HAPPY, (props.SPARKLE[0], 1, 16), lift=2),
    _pose(300, face.PLEASED, (props.SPARKLE[1], 1, 16)),
) * 2
REVEAL = (_pose(200, None, (props.PUFF[1], 0, 2)),) + _SHINE
HAUNTING = (
    (
        _pose(_BEAT_MS, None, (props.GHOST[0], 0, 14)),
        _pose(_BEAT_MS, None, (props.GHOST[1], 0, 14)),
    ),
)

HATCH = (
    _pose(300, None, (props.EGG[0], 0, 0)),
    _pose(160, None, (props.EGG[0], 0, 0), lean=-2),
    _pose(160, None, (props.EGG[0], 0, 0), lean=2),
    _pose(300, None, (props.EGG[1], 0, 0)),
    _pose(160, None, (props.EGG[1], 0, 2), lean=-1),
    _pose(300, None, (props.EGG[2], 0, 0)),
) + REVEAL
GREET = (
    _pose(300, face.HAPPY, (props.LOVE, 1, 15), lift=2),
    _pose(400, face.PLEASED, (props.LOVE, 2, 19)),
)
EAT = (
    _pose(350, face.BITING, (props.APPLE[0], 0, 4), gaze=1),
    _pose(220, face.CHEWING, (props.APPLE[1], -2, 4), lean=2, gaze=1),
    _pose(220, face.PLEASED, (props.APPLE[1], 0, 4)),
    _pose(260, face.BITING, (props.APPLE[1], 0, 4), gaze=1),
    _pose(220, face.CHEWING, (props.APPLE[2], -2, 4), lean=2, gaze=1),
    _pose(220, face.PLEASED, (props.APPLE[2], 0, -1)),
    _pose(220, face.CHEWING, (props.APPLE[2], 0, -1)),
) + GREET
PLAY = (
    _pose(160, face.CALM, (props.BALL[0], 7, 18), gaze=1),
    _pose(160, face.CALM, (props.BALL[1], 5, 7), gaze=1),
    _pose(160, face.PLEASED, (props.BALL[0], 2, -1), lift=-1, gaze=1),
    _pose(200, face.HAPPY, (props.BALL[1], -2, 10), lean=2, lift=3),
    _pose(160, face.HAPPY, (props.BALL[0], 4, 19), lift=1),
) * 2 + GREET
REFUSE = (
    _pose(160, face.REFUSING, lean=-2, gaze=-2),
    _pose(160, face.REFUSING, lean=2, gaze=2),
) * 2 + (_pose(400, face.REFUSING),)
PLEAD = (_pose(300, face.SAD, (props.QUERY, 1, 17)),) * 7
TURN = (
    _pose(200, face.STARTLED, (props.ALARM, 1, 17), lift=2),
    _pose(400, face.CALM, (props.QUERY, 1, 17), lean=1, gaze=2),
    _pose(400, face.CALM, (props.QUERY, 1, 17), lean=1, gaze=2),
)
CALL = (
    _pose(250, face.CRYING, (props.WISH_FOOD, 0, 15)),
    _pose(250, face.SAD, (props.WISH_FOOD, 0, 15), lift=-1),
) * 3
DOZE = (_pose(300, face.TIRED, lift=-1), _pose(300, face.ASLEEP, lift=-1))
WAKE = (
    _pose(400, face.TIRED, lift=-1),
    _pose(350, face.YAWNING, lift=1),
    _pose(350, face.YAWNING, lift=2),
    _pose(200, face.BLINKING),
    _pose(400, face.PLEASED, (props.SPARKLE[0], 1, 16)),
)
WAKE_GRUMPY = (
    (_pose(300, face.STARTLED, (props.ALARM, 1, 17), lift=3),)
    + (
        _pose(200, face.SHOUTING, (props.ANGER, 1, 18), lift=2),
        _pose(200, face.GRUMPY, (props.ANGER, 0, 16)),
    )
    * 3
    + (_pose(400, face.GRUMPY, (props.ANGER, 0, 16), gaze=-1),) * 2
)
DIE = (
    _pose(300, face.FAINT, lean=-1, lift=-2),
    _pose(300, face.FAINT, lean=1, lift=-2),
    _pose(700, face.PASSING, lift=-2),
    _pose(300, None, (props.PUFF[1], 0, 0)),
    _pose(300, None, (props.GHOST[0], 0, 1)),
    _pose(300, None, (props.GHOST[1], 0, 6), lean=1),
    _pose(300, None, (props.GHOST[0], 0, 11), lean=-1),
    _pose(300, None, (props.GHOST[1], 0, 16), lean=1),
)
