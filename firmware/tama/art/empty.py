# Written by `tama art` from assets/art/empty.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("1030"))
PICTURES = _ALL[0]  # one picture, 28x32
