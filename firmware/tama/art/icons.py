# Written by `tama art` from assets/art/icons.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("22386"))
BACK = _ALL[0]  # one picture, 7x5
LEFT = _ALL[1]  # one picture, 3x5
CHOOSE = _ALL[2]  # one picture, 5x5
RIGHT = _ALL[3]  # one picture, 3x5
UNFOLDED = _ALL[4]  # one picture, 5x4
TICK = _ALL[5]  # one picture, 7x5
CROSS = _ALL[6]  # one picture, 5x5
HEART = _ALL[7]  # one picture, 7x7
HEART_EMPTY = _ALL[8]  # one picture, 7x7
FACE = _ALL[9]  # one picture, 7x7
FACE_EMPTY = _ALL[10]  # one picture, 7x7
SUN = _ALL[11]  # one picture, 7x7
NOISE = _ALL[12]  # one picture, 7x7
UNSAVED = _ALL[13]  # one picture, 9x7
BATTERY = _ALL[14]  # one picture, 17x7
BOLT = _ALL[15]  # one picture, 7x7
ERASE = _ALL[16]  # one picture, 9x7
HOURGLASS = _ALL[17]  # one picture, 11x11
LAST_HEART = _ALL[18]  # one picture, 10x7
