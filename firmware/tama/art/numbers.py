# Written by `tama art` from assets/art/numbers.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("28438"))
OK = _ALL[0]  # one picture, 15x13
WRONG = _ALL[1]  # one picture, 15x13
UP = _ALL[2]  # one picture, 7x6
DOWN = _ALL[3]  # one picture, 7x6
STAR = _ALL[4]  # one picture, 7x7
MORE = _ALL[5]  # one picture, 3x5
MORE_MIRRORED = _ALL[6]  # one picture, 3x5
