# Written by `tama art` from assets/art/bodies.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("art.bodies_chief"))
CHIEF = _ALL[0:2]  # 2 pictures, 31x23
CHIEF_FACE = ((15, 1, 10, 7, 20, 7, 15, 11), (15, 1, 10, 7, 20, 7, 15, 11))
