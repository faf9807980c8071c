# Written by `tama art` from assets/words/cells.toml. Edit that file.
# fmt: off
TITLE = 122212352  # one phrase, 34x8
LABELS = 122212353  # a list of 6, 46x8
LINES = 122212359  # a list of 2, 51x8
