# Written by `tama art` from assets/art/talk.txt. Edit that file.
# fmt: off
from tama.gfx import assets
from tama.gfx.shapes import Sprite

_ALL: "tuple[Sprite, ...]" = tuple(assets.read("2742"))
MOON = _ALL[0]  # one picture, 21x18
BULB = _ALL[1]  # one picture, 21x20
NOISE = _ALL[2]  # one picture, 21x16
HAND = _ALL[3]  # one picture, 18x18
BUTTONS = _ALL[4]  # one picture, 23x16
NOTES = _ALL[5]  # one picture, 18x16
DIGITS = _ALL[6]  # one picture, 23x14
BRIEFCASE = _ALL[7]  # one picture, 21x15
STAR = _ALL[8]  # one picture, 21x17
