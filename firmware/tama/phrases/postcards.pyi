# Written by `tama art` from assets/words/postcards.toml. Edit that file.
# fmt: off
FIRST = 81563648  # a list of 11, 58x32
LATER = 81563659  # a list of 5, 58x32
ANCESTOR = 81563664  # one phrase, 53x24
