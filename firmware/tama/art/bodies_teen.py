# Written by `tama art` from assets/art/bodies.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("art.bodies_teen"))
TEEN = _ALL[0:2]  # 2 pictures, 29x23
TEEN_FACE = ((14, 1, 9, 6, 19, 6, 14, 10), (14, 1, 9, 6, 19, 6, 14, 10))
