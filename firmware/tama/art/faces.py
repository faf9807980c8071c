# Written by `tama art` from assets/art/faces.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("19096"))
OPEN = _ALL[0:2]  # 2 pictures, 5x5
SHUT = _ALL[2:4]  # 2 pictures, 5x5
GLAD = _ALL[4:6]  # 2 pictures, 7x5
WIDE = _ALL[6:8]  # 2 pictures, 5x5
FLAT = _ALL[8:10]  # 2 pictures, 5x5
HEAVY = _ALL[10:12]  # 2 pictures, 5x5
ANGRY = _ALL[12:14]  # 2 pictures, 5x5
SQUEEZED = _ALL[14:16]  # 2 pictures, 5x5
DIZZY = _ALL[16:18]  # 2 pictures, 5x5
TEARY = _ALL[18:20]  # 2 pictures, 5x7
PLEADING = _ALL[20:22]  # 2 pictures, 5x7
SMILE = _ALL[22]  # one picture, 5x5
GRIN = _ALL[23]  # one picture, 5x5
LINE = _ALL[24]  # one picture, 5x5
FROWN = _ALL[25]  # one picture, 5x5
DOT = _ALL[26]  # one picture, 3x5
GAPE = _ALL[27]  # one picture, 5x5
CHEW = _ALL[28]  # one picture, 5x5
WOBBLE = _ALL[29]  # one picture, 7x5
WHINE = _ALL[30]  # one picture, 5x5
PERKY = _ALL[31:33]  # 2 pictures, 13x7
WILTED = _ALL[33:35]  # 2 pictures, 15x7
