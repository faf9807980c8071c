# Written by `tama art` from assets/art/logo.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("26086"))
LOGO = _ALL[0]  # one picture, 60x13
