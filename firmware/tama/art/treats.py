# Written by `tama art` from assets/art/treats.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("16340"))
PICTURE = _ALL[0:9]  # 9 pictures, 17x19
