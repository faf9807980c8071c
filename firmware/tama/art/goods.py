# Written by `tama art` from assets/art/goods.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("17364"))
GOODS = _ALL[0:9]  # 9 pictures, 43x11
