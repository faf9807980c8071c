# Written by `tama art` from assets/words/showcase.toml. Edit that file.
# fmt: off
ANSWERS = 56455168  # a list of 2, 11x8
