# Written by `tama art` from assets/art/keepsakes.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("10674"))
PICTURE = _ALL[0:24]  # 24 pictures, 23x21
