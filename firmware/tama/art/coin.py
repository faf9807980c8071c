# Written by `tama art` from assets/art/coin.txt. Edit that file.
# fmt: off
from tama.gfx.shapes import Sprite

COIN = Sprite(7, 7, b'Z)\x06$A\x10A\x10A\x10\x06$Z)')
