# Written by `tama art` from assets/art/playthings.txt. Edit that file.
# fmt: off
HAND = 79478784  # 2 pictures, 16x13
FEATHER = 79478786  # one picture, 15x7
BUBBLE = 79478787  # one picture, 9x9
CUSHION = 79478788  # one picture, 15x11
COIN = 79478789  # one picture, 9x9
BOX = 79478790  # one picture, 37x11
TELESCOPE = 79478791  # one picture, 14x15
LUTE = 79478792  # one picture, 19x8
BOOK = 79478793  # one picture, 19x9
MUG = 79478794  # one picture, 11x12
SHOWER = 79478795  # one picture, 13x13
METEOR = 79478796  # one picture, 15x9
