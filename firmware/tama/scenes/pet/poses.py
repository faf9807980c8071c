"""The pet's acts, which `tama art` compiles from firmware/assets/acts. `tama.acts` names them.

A pose is a row of signed bytes in TABLE: its time in tens of ms, stride, mood, lean, lift and gaze;
then its prop, with right, up and anchor; then the furniture that it uses, with right and up.
"""

from array import array

from tama import const
from tama.gfx import assets, mascot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BEAT_MS = const(490)  # the longest pose of a habit: just over two frames a second

# A prop's anchors.
BESIDE = const(0)  # its left edge at the pet's right, and its foot on the floor
FRONT = const(1)  # its middle at the pet's, and its foot on the floor
HEAD = const(2)  # its middle at the pet's, and its top at the pet's

# An act is the places of its poses in TABLE, two bytes each. A list, such as a habit, is the
# numbers of its members, one byte each.
ACTS: "list[bytes]" = assets.read("acts")
_props = array("i", ACTS.pop())
TABLE = array("b", ACTS.pop())
# The moods and props that poses name by number, and the sizes of the props. 0 is none.
PARTS: "list[Any]" = list((None,) + mascot.MOODS)
WIDTHS = bytearray(len(PARTS)) + bytes(map(assets.width, _props))
HEIGHTS = bytearray(len(PARTS)) + bytes(map(assets.height, _props))
PARTS += map(assets.get, _props)
