# Written by `tama art` from assets/words/keepsakes.toml. Edit that file.
# fmt: off
NAMES = 34328576  # a list of 24, 67x8
