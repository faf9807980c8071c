# Written by `tama art` from assets/art/sitter.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("21068"))
GRANNY = _ALL[0:2]  # 2 pictures, 23x28
SUITCASE = _ALL[2]  # one picture, 17x9
