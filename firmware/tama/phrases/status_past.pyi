# Written by `tama art` from assets/words/status_past.toml. Edit that file.
# fmt: off
VERDICTS = 46960640  # a list of 6, 71x8
SLEPT = 46960646  # one phrase, 57x8
GENERATION = 46960647  # one phrase, 38x8
PARENT = 46960648  # one phrase, 26x8
NO_PARENT = 46960649  # one phrase, 41x16
