# Written by `tama art` from assets/art/office.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("32450"))
PET = _ALL[0:3]  # 3 pictures, 15x18
PET_MIRRORED = _ALL[3:6]  # 3 pictures, 15x18
HEAD = _ALL[6:10]  # 4 pictures, 9x9
CONTENT = _ALL[10]  # one picture, 5x4
WEARY = _ALL[11]  # one picture, 5x4
TENSE = _ALL[12]  # one picture, 5x4
CROSS = _ALL[13]  # one picture, 5x4
TYPING = _ALL[14:16]  # 2 pictures, 11x7
RUNNING = _ALL[16:18]  # 2 pictures, 9x7
FAR_RUNNER = _ALL[18:20]  # 2 pictures, 5x5
SLEEPY = _ALL[20]  # one picture, 7x5
SWEAT = _ALL[21]  # one picture, 7x5
FRANTIC = _ALL[22]  # one picture, 7x5
STORM = _ALL[23]  # one picture, 7x5
RESTING = _ALL[24]  # one picture, 7x5
RUSHING = _ALL[25]  # one picture, 7x5
EYE = _ALL[26]  # one picture, 7x5
CHAIR = _ALL[27]  # one picture, 8x14
DESK = _ALL[28]  # one picture, 13x14
DOOR = _ALL[29]  # one picture, 14x20
COFFEE = _ALL[30]  # one picture, 12x20
PLANT = _ALL[31]  # one picture, 13x20
WINDOW = _ALL[32]  # one picture, 22x20
BOARD = _ALL[33]  # one picture, 20x20
BOSS_DESK = _ALL[34]  # one picture, 15x9
LAMP = _ALL[35]  # one picture, 7x3
ENERGY = _ALL[36]  # one picture, 5x7
PRODUCTIVITY = _ALL[37]  # one picture, 7x7
CONFLICT = _ALL[38]  # one picture, 7x7
POINTER = _ALL[39]  # one picture, 5x3
LIKES = _ALL[40]  # one picture, 5x5
TAIL = _ALL[41]  # one picture, 5x4
