# Written by `tama art` from assets/art/bodies.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("art.bodies_star"))
STAR = _ALL[0:2]  # 2 pictures, 31x23
STAR_FACE = ((15, 1, 10, 9, 20, 9, 15, 12), (15, 1, 10, 9, 20, 9, 15, 12))
