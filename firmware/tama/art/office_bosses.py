# Written by `tama art` from assets/art/office_bosses.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("21210"))
BOSS = _ALL[0:3]  # 3 pictures, 15x23
STAR = _ALL[3]  # one picture, 9x8
NO_STAR = _ALL[4]  # one picture, 9x8
LOCK = _ALL[5]  # one picture, 7x7
