# Written by `tama art` from assets/words/treats.toml. Edit that file.
# fmt: off
NAMES = 116387840  # a list of 9, 42x8
LINES = 116387849  # a list of 9, 79x8
TASTING = 116387858  # a list of 4, 75x8
