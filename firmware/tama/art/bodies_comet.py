# Written by `tama art` from assets/art/bodies.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("art.bodies_comet"))
COMET = _ALL[0:2]  # 2 pictures, 31x23
COMET_FACE = ((17, 1, 12, 8, 22, 8, 17, 11), (17, 1, 12, 8, 22, 8, 17, 11))
