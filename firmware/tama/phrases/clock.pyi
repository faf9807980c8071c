# Written by `tama art` from assets/words/clock.toml. Edit that file.
# fmt: off
TITLES = 8491008  # a list of 7, 54x8
