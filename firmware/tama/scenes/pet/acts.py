"""The acts by their released names, for `Actor.react`. The game itself uses `tama.acts`."""

from array import array

from tama import acts
from tama.scenes.pet.poses import ACTS, BESIDE, FRONT, HEIGHTS, PARTS, STEPS, TABLE, WIDTHS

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

_numbers: "dict[Any, int]" = {}


def _act(number: int) -> "tuple[int, ...]":
    """Its poses, by their numbers. Such acts can be joined with `+` and `*`."""
    end = number
    while STEPS[end] >= 0:
        end += 1
    poses = tuple(STEPS[number:end])
    _numbers[poses] = number
    return poses


def _habit(number: int) -> "tuple[tuple[int, ...], ...]":
    return tuple(_act(member) for member in ACTS[number])


def _part(part: "Any") -> int:
    if part not in PARTS:
        PARTS.append(part)
        WIDTHS.append(getattr(part, "width", 0))
        HEIGHTS.append(getattr(part, "height", 0))
    return PARTS.index(part)


def _place(pose: "Pose | int") -> int:
    """Release 1.0.0 wrote a pose as (ms, mood, lean, lift, gaze, prop, stride)."""
    if isinstance(pose, int):
        return pose
    real_ms, mood, lean, lift, gaze, prop, stride = pose
    sprite, right, up = prop or (None, 0, 0)
    fields = (real_ms // 10, stride, _part(mood), lean, lift, gaze, _part(sprite), right, up)
    for column, value in zip(TABLE, fields + (BESIDE if mood else FRONT, -1, 0, 0)):
        column.append(value)
    return len(TABLE[0]) - 1


def number(act: "Any") -> int:
    """An owner's act is added to the game's at its first use."""
    if act not in _numbers:
        _numbers[act] = len(STEPS)
        STEPS.extend(array("h", [_place(pose) for pose in act] + [-1]))
    return _numbers[act]


WALK_LEFT = _act(acts.WALK_LEFT)
WALK_RIGHT = _act(acts.WALK_RIGHT)
SWELL = _act(acts.SWELL)
REVEAL = _act(acts.REVEAL)
HATCH = _act(acts.HATCH)
GREET = _act(acts.GREET)
EAT = _act(acts.EAT)
PLAY = _act(acts.PLAY)
REFUSE = _act(acts.REFUSE)
PLEAD = _act(acts.PLEAD)
TURN = _act(acts.TURN)
CALL = _act(acts.CALL)
DOZE = _act(acts.DOZE)
WAKE = _act(acts.WAKE)
WAKE_GRUMPY = _act(acts.WAKE_GRUMPY)
DIE = _act(acts.DIE)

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
