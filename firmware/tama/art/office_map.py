# Written by `tama art` from assets/art/office_map.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("21632"))
BUILDING = _ALL[0:9]  # 9 pictures, 11x14
SCENERY = _ALL[9:18]  # 9 pictures, 9x17
HABIT = _ALL[18:21]  # 3 pictures, 7x4
WHITE_FLAG = _ALL[21:23]  # 2 pictures, 7x6
FLAG = _ALL[23:25]  # 2 pictures, 5x5
STAR = _ALL[25]  # one picture, 5x5
NO_STAR = _ALL[26]  # one picture, 5x5
LOCK = _ALL[27]  # one picture, 5x5
BROKEN = _ALL[28]  # one picture, 5x5
