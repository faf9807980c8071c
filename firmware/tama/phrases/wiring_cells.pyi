# Written by `tama art` from assets/words/wiring_cells.toml. Edit that file.
# fmt: off
TITLE = 86003712  # one phrase, 34x8
VERDICTS = 86003713  # a list of 5, 81x16
