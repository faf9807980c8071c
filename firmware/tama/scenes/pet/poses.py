"""What acts are made of. A pose is a row of signed bytes, a third of the size of a tuple.

A row holds its time in tens of ms, stride, mood, lean, lift and gaze; then its prop, with right,
up and anchor; then the furniture that it uses, with right and up.
"""

from array import array

from tama import const, modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tama.gfx.mascot import Mood
    from tama.gfx.shapes import Sprite

    # A sprite, how far right of its anchor it is, and how far up.
    Prop = tuple[Sprite, int, int]

BEAT_MS = const(480)  # the longest pose of a habit: just over two frames a second

# A prop's anchors.
BESIDE = const(0)  # its left edge at the pet's right, and its foot on the floor
FRONT = const(1)  # its middle at the pet's, and its foot on the floor
HEAD = const(2)  # its middle at the pet's, and its top at the pet's

_RARE = const(8)

TABLE = array("b")
# The moods and sprites that rows name by number. After "none" come the places of the rare props.
PARTS: "list[Any]" = [None] * (1 + _RARE)

# A copy of the module that is ours alone, with the rare props swapped for their places.
modules.load_lean("tama.art.props")
props = modules.load_once("tama.art.props")
props.EGG, props.PUFF, props.GHOST, props.GRAVE = (1, 2, 3), (4, 5), (6, 7), _RARE


def pose(
    real_ms: int,
    mood: "Mood | None",
    prop: "Prop | None" = None,
    anchor: int = BESIDE,
    lean: int = 0,
    lift: int = 0,
    gaze: int = 0,
    stride: int = 0,
    uses: "tuple[int, int, int]" = (-1, 0, 0),
) -> bytes:
    """An act of one pose: its place in TABLE, in two bytes. Join acts with `+` and `*`.

    Without a `mood`, the prop stands in the pet's place. Only a `stride` moves it for good.
    `uses` is one of the pictures in art/goods.txt, and how far right and up it is from its place.
    """
    sprite, right, up = prop or (None, 0, 0)
    at = len(TABLE)
    # One by one: garbage left among the acts as they load would break up the heap.
    _add(real_ms // 10, stride, _number(mood))
    _add(lean, lift, gaze)
    _add(_number(sprite), right, up)
    TABLE.append(anchor if mood else FRONT)
    _add(uses[0], uses[1], uses[2])
    return at.to_bytes(2, "big")


def _add(first: int, second: int, last: int) -> None:
    TABLE.append(first)
    TABLE.append(second)
    TABLE.append(last)


def _number(part: "Any") -> int:
    if isinstance(part, int):
        return part
    if part not in PARTS:
        PARTS.append(part)
    return PARTS.index(part)


def rare(number: "Any") -> "Sprite":
    """The egg, the puff, the ghost or the grave. They load together, and stay until `tidy`."""
    if not PARTS[number]:
        art = modules.load_once("tama.art.props")
        PARTS[1 : 1 + _RARE] = list(art.EGG + art.PUFF + art.GHOST + (art.GRAVE,))
    sprite: Sprite = PARTS[number]
    return sprite


def tidy() -> None:
    for number in range(_RARE):
        PARTS[1 + number] = None
