# Written by `tama art` from assets/art/playthings.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("19404"))
HAND = _ALL[0:2]  # 2 pictures, 16x13
FEATHER = _ALL[2]  # one picture, 15x7
BUBBLE = _ALL[3]  # one picture, 9x9
CUSHION = _ALL[4]  # one picture, 15x11
COIN = _ALL[5]  # one picture, 9x9
BOX = _ALL[6]  # one picture, 37x11
TELESCOPE = _ALL[7]  # one picture, 14x15
LUTE = _ALL[8]  # one picture, 19x8
BOOK = _ALL[9]  # one picture, 19x9
MUG = _ALL[10]  # one picture, 11x12
SHOWER = _ALL[11]  # one picture, 13x13
METEOR = _ALL[12]  # one picture, 15x9
