# Written by `tama art` from assets/art/friends.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("28214"))
DOOR = _ALL[0:2]  # 2 pictures, 27x34
STAMP = _ALL[2]  # one picture, 18x22
LETTER = _ALL[3]  # one picture, 19x12
