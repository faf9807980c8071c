# Written by `tama art` from assets/art/office_party.txt. Edit that file.
# fmt: off
RUNNER = 109920256  # 2 pictures, 7x9
PALM = 109920258  # one picture, 17x19
SUN = 109920259  # 2 pictures, 13x11
BOAT = 109920261  # one picture, 11x7
