# Written by `tama art` from assets/art/bodies.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("art.bodies_child"))
CHILD = _ALL[0:2]  # 2 pictures, 27x21
CHILD_FACE = ((13, 1, 8, 7, 18, 7, 13, 10), (13, 1, 8, 7, 18, 7, 13, 10))
