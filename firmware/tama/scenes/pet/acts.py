"""The acts by their released names, for `Actor.react`. The game itself uses `tama.acts`."""

from array import array

from tama import acts
from tama.scenes.pet.poses import ACTS, BESIDE, FRONT, HEIGHTS, PARTS, TABLE, WIDTHS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.gfx.mascot import Mood
    from tama.gfx.shapes import Sprite

    # A sprite, how far right of the pet it starts, and how far above the floor it ends.
    Prop = tuple[Sprite, int, int]
    Pose = tuple[int, Mood | None, int, int, int, Prop | None, int]
    Act = tuple[Pose, ...]
    Habit = tuple[Act, ...]

_converted: "dict[Any, bytes]" = {}


def _habit(number: int) -> "tuple[bytes, ...]":
    return tuple(ACTS[member] for member in ACTS[number])


def _part(part: "Any") -> int:
    if part not in PARTS:
        PARTS.append(part)
        WIDTHS.append(getattr(part, "width", 0))
        HEIGHTS.append(getattr(part, "height", 0))
    return PARTS.index(part)


def from_tuples(act: "Any") -> bytes:
    """An owner's act as release 1.0.0 wrote them: (ms, mood, lean, lift, gaze, prop, stride)s."""
    if act not in _converted:
        places = b""
        for real_ms, mood, lean, lift, gaze, prop, stride in act:
            sprite, right, up = prop or (None, 0, 0)
            places += len(TABLE).to_bytes(2, "big")
            TABLE.extend(array("b", (real_ms // 10, stride, _part(mood), lean, lift, gaze)))
            TABLE.extend(array("b", (_part(sprite), right, up, BESIDE if mood else FRONT)))
            TABLE.extend(array("b", (-1, 0, 0)))
        _converted[act] = places
    return _converted[act]


WALK_LEFT = ACTS[acts.WALK_LEFT]
WALK_RIGHT = ACTS[acts.WALK_RIGHT]
SWELL = ACTS[acts.SWELL]
REVEAL = ACTS[acts.REVEAL]
HATCH = ACTS[acts.HATCH]
GREET = ACTS[acts.GREET]
EAT = ACTS[acts.EAT]
PLAY = ACTS[acts.PLAY]
REFUSE = ACTS[acts.REFUSE]
PLEAD = ACTS[acts.PLEAD]
TURN = ACTS[acts.TURN]
CALL = ACTS[acts.CALL]
DOZE = ACTS[acts.DOZE]
WAKE = ACTS[acts.WAKE]
WAKE_GRUMPY = ACTS[acts.WAKE_GRUMPY]
DIE = ACTS[acts.DIE]

CONTENT = _habit(acts.CONTENT)
HUNGRY = _habit(acts.HUNGRY)
BORED = _habit(acts.BORED)
TIRED = _habit(acts.TIRED)
FAINT = _habit(acts.FAINT)
DANCING = _habit(acts.DANCING)
DROWSY = _habit(acts.DROWSY)
SLEEPING = _habit(acts.SLEEPING)
STIRRING = _habit(acts.STIRRING)
GROWING = _habit(acts.GROWING)
HAUNTING = _habit(acts.HAUNTING)
