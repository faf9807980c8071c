# Written by `tama art` from assets/art/coin.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("6522"))
COIN = _ALL[0]  # one picture, 7x7
