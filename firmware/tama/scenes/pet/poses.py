"""The pet's acts, which `tama art` compiles from firmware/assets/acts. `tama.acts` names them.

`TABLE[field][pose]` is a signed byte. The fields are a pose's time in tens of ms, stride, mood,
lean, lift and gaze; then its prop, with right, up and anchor; then the furniture that it uses, with
right and up.
"""

from array import array

from tama import const
from tama.gfx import assets, mascot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FIELDS = const(13)
BEAT_MS = const(490)  # the longest pose of a habit: just over two frames a second

# A prop's anchors.
BESIDE = const(0)  # its left edge at the pet's right, and its foot on the floor
FRONT = const(1)  # its middle at the pet's, and its foot on the floor
HEAD = const(2)  # its middle at the pet's, and its top at the pet's

_items = assets.read("acts")
TABLE = [array("b", _items.pop(field - _FIELDS)) for field in range(_FIELDS)]
_props = array("i", _items.pop())
# An act's number is where it starts in STEPS: the numbers of its poses follow, and then -1.
STEPS = array("h", _items.pop())
# The numbers of each list's members, such as a habit's acts. A list's own number is negative.
ACTS: "list[tuple[int, ...]]" = [tuple(array("h", members)) for members in _items]
del _items
# The moods and props that poses name by number, and the sizes of the props. 0 is none.
PARTS: "list[Any]" = list((None,) + mascot.MOODS)
WIDTHS = bytearray(len(PARTS)) + bytes(map(assets.width, _props))
HEIGHTS = bytearray(len(PARTS)) + bytes(map(assets.height, _props))
PARTS += map(assets.get, _props)
del _props
