# Written by `tama art` from assets/words/farewell.toml. Edit that file.
# fmt: off
TITLE = 83873792  # one phrase, 36x8
DAYS = 83873793  # one phrase, 51x8
LINES = 83873794  # a list of 7, 80x8
PLANS = 83873801  # a list of 8, 79x8
