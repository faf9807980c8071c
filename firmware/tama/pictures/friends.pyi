# Written by `tama art` from assets/art/friends.txt. Edit that file.
# fmt: off
DOOR = 115564544  # 2 pictures, 27x34
STAMP = 115564546  # one picture, 18x22
LETTER = 115564547  # one picture, 19x12
