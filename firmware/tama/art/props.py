# Written by `tama art` from assets/art/props.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("31454"))
WINDOW_DAY = _ALL[0]  # one picture, 19x15
WINDOW_NIGHT = _ALL[1]  # one picture, 19x15
CAKE = _ALL[2]  # one picture, 7x7
CACTUS = _ALL[3]  # one picture, 9x11
APPLE = _ALL[4:7]  # 3 pictures, 13x12
BALL = _ALL[7:9]  # 2 pictures, 11x11
LOVE = _ALL[9]  # one picture, 9x9
NOTE = _ALL[10:12]  # 2 pictures, 9x9
ALARM = _ALL[12]  # one picture, 5x9
QUERY = _ALL[13]  # one picture, 7x9
ANGER = _ALL[14]  # one picture, 9x9
SWEAT = _ALL[15]  # one picture, 7x9
SIGH = _ALL[16]  # one picture, 10x9
SNORE = _ALL[17:19]  # 2 pictures, 15x12
SPARKLE = _ALL[19:21]  # 2 pictures, 12x12
WISH_FOOD = _ALL[21]  # one picture, 17x17
WISH_PLAY = _ALL[22]  # one picture, 17x17
WISH_SLEEP = _ALL[23]  # one picture, 17x17
EGG = _ALL[24:27]  # 3 pictures, 15x17
PUFF = _ALL[27:29]  # 2 pictures, 31x25
GHOST = _ALL[29:31]  # 2 pictures, 15x16
GRAVE = _ALL[31]  # one picture, 19x13
