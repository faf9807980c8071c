# Written by `tama art` from assets/art/bodies.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("art.bodies_sage"))
SAGE = _ALL[0:2]  # 2 pictures, 29x23
SAGE_FACE = ((14, 1, 9, 8, 19, 8, 14, 12), (14, 1, 9, 8, 19, 8, 14, 12))
