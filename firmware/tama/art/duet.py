# Written by `tama art` from assets/art/duet.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("9128"))
NOTE = _ALL[0]  # one picture, 5x7
BEAT = _ALL[1:3]  # 2 pictures, 5x7
SMALL = _ALL[3:6]  # 3 pictures, 4x7
STAR = _ALL[6]  # one picture, 7x6
