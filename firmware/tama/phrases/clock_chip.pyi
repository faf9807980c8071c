# Written by `tama art` from assets/words/clock_chip.toml. Edit that file.
# fmt: off
TITLE = 90656768  # one phrase, 43x8
VERDICTS = 90656769  # a list of 5, 76x32
