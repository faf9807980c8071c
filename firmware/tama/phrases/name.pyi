# Written by `tama art` from assets/words/name.toml. Edit that file.
# fmt: off
TITLE = 66924544  # one phrase, 26x8
SPACE = 66924545  # one phrase, 25x8
ERASE = 66924546  # one phrase, 24x8
SAVE = 66924547  # one phrase, 28x8
