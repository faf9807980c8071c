# Written by `tama art` from assets/art/bodies.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("art.bodies_baby"))
BABY = _ALL[0:2]  # 2 pictures, 21x18
BABY_FACE = ((10, 3, 6, 9, 14, 9, 10, 12), (10, 1, 6, 7, 14, 7, 10, 10))
