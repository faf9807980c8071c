# Written by `tama art` from assets/words/lock.toml. Edit that file.
# fmt: off
STEPS = 129773568  # a list of 3, 82x8
