# Written by `tama art` from assets/words/away.toml. Edit that file.
# fmt: off
LINES = 73912320  # a list of 10, 43x24
