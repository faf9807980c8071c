# Written by `tama art` from assets/art/duet.txt. Edit that file.
# fmt: off
NOTE = 37388288  # one picture, 5x7
BEAT = 37388289  # 2 pictures, 5x7
SMALL = 37388291  # 3 pictures, 4x7
STAR = 37388294  # one picture, 7x6
