"""What the pet does in each state. A habit is a tuple of the acts that it picks from at will.

An act is a sum of poses. The sprout sways with every pose, so a pose may simply be repeated.
No pose is shorter than 160 ms: the panel takes about 120 ms to turn a pixel.
"""

from tama.gfx import mascot as face
from tama.pictures import props
from tama_host.assets.poses import BEAT_MS, Act, pose


def _walk(way: int) -> Act:
    return (
        pose(240, face.CALM, lift=2, gaze=way, stride=2 * way)
        + pose(BEAT_MS, face.CALM, gaze=way, stride=2 * way)
    ) * 2


def _longing(mood: int, wish: int, lift: int) -> tuple[Act, ...]:
    still = pose(BEAT_MS, mood, lift=lift) * 6
    wishing = pose(BEAT_MS, mood, (wish, 0, 13), lift=lift, gaze=1) * 6
    return (wishing + still, wishing + pose(BEAT_MS, mood, lift=lift, gaze=-1) * 4)


def _swooning(wish: int) -> tuple[Act, ...]:
    wishing = pose(BEAT_MS, face.FAINT, (wish, 0, 13), lift=-2, gaze=1) * 5
    return (wishing + _SWEATING * 2,)


_SWEATING = pose(BEAT_MS, face.FAINT, (props.SWEAT, 0, 17), lift=-2) + pose(
    BEAT_MS, face.FAINT, (props.SWEAT, 0, 14), lift=-2, gaze=1
)
_REST = pose(BEAT_MS, face.CALM) * 6
_BLINK = pose(160, face.BLINKING)
_LOOK = pose(BEAT_MS, face.CALM, gaze=-1) * 2 + pose(BEAT_MS, face.CALM, gaze=1) * 2
_HOP = pose(240, face.HAPPY, lift=2) + pose(BEAT_MS, face.PLEASED)
_HUM = pose(BEAT_MS, face.PLEASED, (props.NOTE, 1, 18)) * 4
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
    pose(BEAT_MS, face.HAPPY, (props.NOTE, 1, 18), lift=2)
    + pose(BEAT_MS, face.PLEASED, (props.NOTE + 1, 3, 15)),
)
NOD_OFF = (
    pose(BEAT_MS, face.YAWNING, lift=1) * 2
    + pose(BEAT_MS, face.TIRED) * 3
    + pose(BEAT_MS, face.ASLEEP, lift=-1) * 2
    + pose(BEAT_MS, face.TIRED) * 4
)
DROWSY = (NOD_OFF,)
SLEEPING = (
    pose(BEAT_MS, face.ASLEEP, (props.SNORE, -1, 16), lift=-2)
    + pose(BEAT_MS, face.ASLEEP, (props.SNORE + 1, -1, 16), lift=-2),
)
TROUBLED = (
    (
        pose(BEAT_MS, face.FRETTING, (props.SWEAT, 0, 17), lean=-1, lift=-2)
        + pose(BEAT_MS, face.FRETTING, (props.SWEAT, 0, 14), lean=1, lift=-2)
    )
    * 2
    + pose(BEAT_MS, face.FRETTING, (props.WISH_FOOD, 0, 13), lift=-2) * 4,
)
STIRRING = (
    pose(400, face.STIRRING, (props.QUERY, 1, 17), lean=-1, lift=-2)
    + pose(400, face.STIRRING, (props.QUERY, 1, 17), lean=1, lift=-2),
)
HAUNT = pose(BEAT_MS, None, (props.GHOST, 0, 14)) + pose(BEAT_MS, None, (props.GHOST + 1, 0, 14))
HAUNTING = (HAUNT,)
