# Written by `tama art` from assets/art/coin.txt. Edit that file.
# fmt: off
COIN = 26714112  # one picture, 7x7
