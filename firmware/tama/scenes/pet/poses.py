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

BEAT_MS = const(490)  # the longest pose of a habit: just over two frames a second

# A prop's anchors.
BESIDE = const(0)  # its left edge at the pet's right, and its foot on the floor
FRONT = const(1)  # its middle at the pet's, and its foot on the floor
HEAD = const(2)  # its middle at the pet's, and its top at the pet's

_RARE = const(8)

TABLE = array("b")
_ROW = array("b", bytes(13))
# The moods and sprites that rows name by number. After "none" come the places of the rare props.
PARTS: "list[Any]" = [None] * (1 + _RARE)
_numbers: "dict[int, int]" = {}  # by `id`, while the acts load: comparing sprites is slow
_converted: "dict[Any, bytes]" = {}


def private_copy(path: str) -> "Any":
    """A module's constants, to drop some of. Whoever imports it still gets them all."""
    modules.load_lean(path)
    return modules.load_once(path)


props = private_copy("tama.art.props")  # the rare ones are swapped for their places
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
    row = _ROW  # filled in place: garbage left among the acts would break up the heap
    row[0], row[1], row[2] = real_ms // 10, stride, _number(mood)
    row[3], row[4], row[5] = lean, lift, gaze
    sprite, row[7], row[8] = prop or (None, 0, 0)
    row[6], row[9] = _number(sprite), anchor if mood else FRONT
    row[10], row[11], row[12] = uses
    at = len(TABLE)
    TABLE.extend(row)
    return at.to_bytes(2, "big")


def from_tuples(act: "Any") -> bytes:
    """An owner's act as release 1.0.0 wrote them: (ms, mood, lean, lift, gaze, prop, stride)s."""
    if act not in _converted:
        _converted[act] = b"".join(
            pose(p[0], p[1], p[5], BESIDE, p[2], p[3], p[4], p[6]) for p in act
        )
    return _converted[act]


def _number(part: "Any") -> int:
    if not part or type(part) is int:
        return part or 0
    number = _numbers.setdefault(id(part), len(PARTS))
    if number == len(PARTS):
        PARTS.append(part)
    return number


def rare(number: "Any") -> "Sprite":
    """The egg, the puff, the ghost or the grave. They load together, and stay until `tidy`."""
    if not PARTS[number]:
        art = modules.load_once("tama.art.props")
        PARTS[1 : 1 + _RARE] = list(art.EGG + art.PUFF + art.GHOST + (art.GRAVE,))
    sprite: Sprite = PARTS[number]
    return sprite


def tidy() -> None:
    """Give back the memory of the rare props, and what `pose` needed."""
    _numbers.clear()
    for number in range(_RARE):
        PARTS[1 + number] = None
