# Written by `tama art` from assets/words/album.toml. Edit that file.
# fmt: off
TITLE = 58437632  # one phrase, 21x8
PARTS = 58437633  # a list of 3, 36x8
MISSING = 58437636  # one phrase, 56x24
PLANT = 58437637  # one phrase, 64x8
QUESTION = 58437638  # one phrase, 72x8
RETIRES = 58437639  # one phrase, 33x8
FOR_GOOD = 58437640  # one phrase, 81x8
STAGES = 58437641  # a list of 4, 49x32
NAMES = 58437645  # a list of 6, 29x8
HINTS = 58437651  # a list of 11, 49x32
ABOUT = 58437662  # a list of 11, 49x24
LINES = 58437673  # a list of 24, 57x24
