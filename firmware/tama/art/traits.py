# Written by `tama art` from assets/art/traits.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("30218"))
EYES = _ALL[0:16]  # 16 pictures, 11x7
BADGE = _ALL[16:24]  # 8 pictures, 7x5
SPROUT = _ALL[24:36]  # 12 pictures, 15x7
