# Written by `tama art` from assets/art/numbers.txt. Edit that file.
# fmt: off
from tama.gfx.shapes import Sprite

OK = Sprite(15, 13, b'\xaaU\x95*ZUU)VUU%VUU%UU\x05\x15UU\x01\x15\x15T@\x15\x15\x10P\x15U\x00T\x15V\x01U%VEU%ZUU)\xaaU\x95*')
WRONG = Sprite(15, 13, b'\xaaU\x95*ZUU)VUU%VPA%U@@\x15U\x01P\x15U\x05T\x15U\x01P\x15U@@\x15VPA%VUU%ZUU)\xaaU\x95*')
UP = Sprite(7, 6, b'j*Z)V%U\x15Z)Z)')
DOWN = Sprite(7, 6, b'Z)Z)U\x15V%Z)j*')
STAR = Sprite(7, 7, b'j*j*U\x15V%Z)\x96%\xa6&')
MORE = Sprite(3, 5, b'\x1a\x16\x15\x16\x1a')
MORE_MIRRORED = Sprite(3, 5, b')%\x15%)')
