"""The pet's animations. An act is a sum of poses; a habit is the acts that it picks from at will.

The sprout sways with every pose, so a pose may simply be repeated.
No pose is shorter than 160 ms: the panel takes about 120 ms to turn a pixel.
"""

from tama.art import faces
from tama.gfx import mascot as face
from tama.scenes.pet import poses
from tama.scenes.pet.poses import BEAT_MS, pose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.art import props
    from tama.gfx.mascot import Mood
    from tama.gfx.shapes import Sprite

    Prop = poses.Prop
    Pose = bytes  # an act of one pose
    Act = bytes
    Habit = tuple[Act, ...]
else:
    props = poses.props


def _walk(way: int) -> "Act":
    return (
        pose(240, face.CALM, lift=2, gaze=way, stride=2 * way)
        + pose(BEAT_MS, face.CALM, gaze=way, stride=2 * way)
    ) * 2


def _longing(mood: "Mood", wish: "Sprite", lift: int) -> "Habit":
    still = pose(BEAT_MS, mood, lift=lift) * 6
    wishing = pose(BEAT_MS, mood, (wish, 0, 13), lift=lift, gaze=1) * 6
    return (wishing + still, wishing + pose(BEAT_MS, mood, lift=lift, gaze=-1) * 4)


def _swooning(wish: "Sprite") -> "Habit":
    wishing = pose(BEAT_MS, face.FAINT, (wish, 0, 13), lift=-2, gaze=1) * 5
    return (wishing + _SWEATING * 2,)


_SWEATING = pose(BEAT_MS, face.FAINT, (props.SWEAT, 0, 17), lift=-2) + pose(
    BEAT_MS, face.FAINT, (props.SWEAT, 0, 14), lift=-2, gaze=1
)
_REST = pose(BEAT_MS, face.CALM) * 6
_BLINK = pose(160, face.BLINKING)
_LOOK = pose(BEAT_MS, face.CALM, gaze=-1) * 2 + pose(BEAT_MS, face.CALM, gaze=1) * 2
_HOP = pose(240, face.HAPPY, lift=2) + pose(BEAT_MS, face.PLEASED)
_HUM = pose(BEAT_MS, face.PLEASED, (props.NOTE[0], 1, 18)) * 4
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
    pose(BEAT_MS, face.BORED, (props.WISH_PLAY, 0, 13), gaze=1) * 6
    + pose(BEAT_MS, face.BORED, (props.SIGH, 1, 14), lift=-2) * 6,
)
TIRED = _longing(face.TIRED, props.WISH_SLEEP, -2)
FAINT = _swooning(props.WISH_FOOD)
# Wanting food, play and sleep; and the same on its last heart.
NEEDS = (HUNGRY, BORED, TIRED)
DIRE_NEEDS = (FAINT, _swooning(props.WISH_PLAY), _swooning(props.WISH_SLEEP))
DANCING = (
    pose(BEAT_MS, face.HAPPY, (props.NOTE[0], 1, 18), lift=2)
    + pose(BEAT_MS, face.PLEASED, (props.NOTE[1], 3, 15)),
)
DROWSY = (
    pose(BEAT_MS, face.YAWNING, lift=1) * 2
    + pose(BEAT_MS, face.TIRED) * 3
    + pose(BEAT_MS, face.ASLEEP, lift=-1) * 2
    + pose(BEAT_MS, face.TIRED) * 4,
)
SLEEPING = (
    pose(BEAT_MS, face.ASLEEP, (props.SNORE[0], -1, 16), lift=-2)
    + pose(BEAT_MS, face.ASLEEP, (props.SNORE[1], -1, 16), lift=-2),
)
_FRETTING = (faces.SQUEEZED,) + face.FAINT[1:]
TROUBLED = (
    (
        pose(BEAT_MS, _FRETTING, (props.SWEAT, 0, 17), lean=-1, lift=-2)
        + pose(BEAT_MS, _FRETTING, (props.SWEAT, 0, 14), lean=1, lift=-2)
    )
    * 2
    + pose(BEAT_MS, _FRETTING, (props.WISH_FOOD, 0, 13), lift=-2) * 4,
)
STIRRING = (
    pose(400, face.STIRRING, (props.QUERY, 1, 17), lean=-1, lift=-2)
    + pose(400, face.STIRRING, (props.QUERY, 1, 17), lean=1, lift=-2),
)
# Two acts, so that the new body can take the old one's place between them.
SWELL = (
    pose(400, face.STARTLED, (props.ALARM, 1, 17))
    + pose(160, face.REFUSING, lean=-1)
    + pose(160, face.REFUSING, lean=1)
    + pose(160, face.REFUSING, lean=-1)
    + pose(160, face.REFUSING, lean=1)
    + pose(350, None, (props.PUFF[0], 0, 2))
)
GROWING = (SWELL,)
_SHINE = (
    pose(300, face.HAPPY, (props.SPARKLE[0], 0, 15), lift=2)
    + pose(300, face.PLEASED, (props.SPARKLE[1], 0, 15))
) * 2
REVEAL = pose(200, None, (props.PUFF[1], 0, 2)) + _SHINE
HAUNTING = (
    pose(BEAT_MS, None, (props.GHOST[0], 0, 14)) + pose(BEAT_MS, None, (props.GHOST[1], 0, 14)),
)

HATCH = (
    pose(300, None, (props.EGG[0], 0, 0))
    + pose(160, None, (props.EGG[0], 0, 0), lean=-2)
    + pose(160, None, (props.EGG[0], 0, 0), lean=2)
    + pose(300, None, (props.EGG[1], 0, 0))
    + pose(160, None, (props.EGG[1], 0, 2), lean=-1)
    + pose(300, None, (props.EGG[2], 0, 0))
    + REVEAL
)
GREET = pose(300, face.HAPPY, (props.LOVE, 1, 15), lift=2) + pose(
    400, face.PLEASED, (props.LOVE, 2, 19)
)
EAT = (
    pose(350, face.BITING, (props.APPLE[0], 0, 4), gaze=1)
    + pose(220, face.CHEWING, (props.APPLE[1], -2, 4), lean=2, gaze=1)
    + pose(220, face.PLEASED, (props.APPLE[1], 0, 4))
    + pose(260, face.BITING, (props.APPLE[1], 0, 4), gaze=1)
    + pose(220, face.CHEWING, (props.APPLE[2], -2, 4), lean=2, gaze=1)
    + pose(220, face.PLEASED, (props.APPLE[2], 0, -1))
    + pose(220, face.CHEWING, (props.APPLE[2], 0, -1))
    + GREET
)
PLAY = (
    pose(160, face.CALM, (props.BALL[0], 7, 18), gaze=1)
    + pose(160, face.CALM, (props.BALL[1], 5, 7), gaze=1)
    + pose(160, face.PLEASED, (props.BALL[0], 2, -1), lift=-1, gaze=1)
    + pose(200, face.HAPPY, (props.BALL[1], -2, 10), lean=2, lift=3)
    + pose(160, face.HAPPY, (props.BALL[0], 4, 19), lift=1)
) * 2 + GREET
REFUSE = (
    pose(160, face.REFUSING, lean=-2, gaze=-2) + pose(160, face.REFUSING, lean=2, gaze=2)
) * 2 + pose(400, face.REFUSING)
PLEAD = pose(300, face.SAD, (props.QUERY, 1, 17)) * 7
TURN = (
    pose(200, face.STARTLED, (props.ALARM, 1, 17), lift=2)
    + pose(400, face.CALM, (props.QUERY, 1, 17), lean=1, gaze=2)
    + pose(400, face.CALM, (props.QUERY, 1, 17), lean=1, gaze=2)
)
CALL = (
    pose(250, face.CRYING, (props.WISH_FOOD, 0, 13))
    + pose(250, face.SAD, (props.WISH_FOOD, 0, 13), lift=-1)
) * 3
DOZE = pose(300, face.TIRED, lift=-1) + pose(300, face.ASLEEP, lift=-1)
WAKE = (
    pose(400, face.TIRED, lift=-1)
    + pose(350, face.YAWNING, lift=1)
    + pose(350, face.YAWNING, lift=2)
    + pose(200, face.BLINKING)
    + pose(400, face.PLEASED, (props.SPARKLE[0], 0, 15))
)
WAKE_GRUMPY = (
    pose(300, face.STARTLED, (props.ALARM, 1, 17), lift=3)
    + (
        pose(200, face.SHOUTING, (props.ANGER, 1, 18), lift=2)
        + pose(200, face.GRUMPY, (props.ANGER, 0, 16))
    )
    * 3
    + pose(400, face.GRUMPY, (props.ANGER, 0, 16), gaze=-1) * 2
)
DIE = (
    pose(300, face.FAINT, lean=-1, lift=-2)
    + pose(300, face.FAINT, lean=1, lift=-2)
    + pose(700, face.PASSING, lift=-2)
    + pose(300, None, (props.PUFF[1], 0, 0))
    + pose(300, None, (props.GHOST[0], 0, 1))
    + pose(300, None, (props.GHOST[1], 0, 6), lean=1)
    + pose(300, None, (props.GHOST[0], 0, 11), lean=-1)
    + pose(300, None, (props.GHOST[1], 0, 16), lean=1)
)
