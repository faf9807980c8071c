# Written by `tama art` from assets/art/sky.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("7732"))
SKY = _ALL[0:5]  # 5 pictures, 15x12
