# Written by `tama art` from assets/words/talk.toml. Edit that file.
# fmt: off
TROUBLES = 32149504  # a list of 3, 74x8
WOKEN = 32149507  # a list of 2, 82x8
SLEEPLESS = 32149509  # a list of 2, 74x8
QUIET = 32149511  # a list of 4, 77x8
DARK = 32149515  # a list of 3, 81x8
TIPS = 32149518  # a list of 12, 80x8
STOCKED = 32149530  # a list of 2, 59x8
