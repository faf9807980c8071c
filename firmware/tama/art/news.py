# Written by `tama art` from assets/art/news.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("18784"))
CAKE = _ALL[0]  # one picture, 23x19
SEED = _ALL[1]  # one picture, 17x20
PURSE = _ALL[2]  # one picture, 19x17
