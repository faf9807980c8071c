# Written by `tama art` from assets/art/office_party.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("26836"))
RUNNER = _ALL[0:2]  # 2 pictures, 7x9
PALM = _ALL[2]  # one picture, 17x19
SUN = _ALL[3:5]  # 2 pictures, 13x11
BOAT = _ALL[5]  # one picture, 11x7
