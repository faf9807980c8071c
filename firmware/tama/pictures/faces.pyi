# Written by `tama art` from assets/art/faces.txt. Edit that file.
# fmt: off
OPEN = 78217216  # 2 pictures, 5x5
SHUT = 78217218  # 2 pictures, 5x5
GLAD = 78217220  # 2 pictures, 7x5
WIDE = 78217222  # 2 pictures, 5x5
FLAT = 78217224  # 2 pictures, 5x5
HEAVY = 78217226  # 2 pictures, 5x5
ANGRY = 78217228  # 2 pictures, 5x5
SQUEEZED = 78217230  # 2 pictures, 5x5
DIZZY = 78217232  # 2 pictures, 5x5
TEARY = 78217234  # 2 pictures, 5x7
PLEADING = 78217236  # 2 pictures, 5x7
SMILE = 78217238  # one picture, 5x5
GRIN = 78217239  # one picture, 5x5
LINE = 78217240  # one picture, 5x5
FROWN = 78217241  # one picture, 5x5
DOT = 78217242  # one picture, 3x5
GAPE = 78217243  # one picture, 5x5
CHEW = 78217244  # one picture, 5x5
WOBBLE = 78217245  # one picture, 7x5
WHINE = 78217246  # one picture, 5x5
PERKY = 78217247  # 2 pictures, 13x7
WILTED = 78217249  # 2 pictures, 15x7
