# Written by `tama art` from assets/art/hats.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("2790"))
HAT = _ALL[0:8]  # 8 pictures, 21x9
SPROUT = _ALL[8:16]  # 8 pictures, 9x7
