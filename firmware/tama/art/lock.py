# Written by `tama art` from assets/art/lock.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("7644"))
PICTURES = _ALL[0:4]  # 4 pictures, 17x20
