# Written by `tama art` from assets/art/bodies.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("art.bodies_wild"))
WILD = _ALL[0:2]  # 2 pictures, 31x23
WILD_FACE = ((15, 1, 10, 8, 20, 8, 15, 12), (15, 1, 10, 8, 20, 8, 15, 12))
