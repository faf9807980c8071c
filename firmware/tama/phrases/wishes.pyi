# Written by `tama art` from assets/words/wishes.toml. Edit that file.
# fmt: off
TITLES = 64212992  # a list of 8, 78x8
HOW = 64213000  # a list of 8, 82x8
WHERE = 64213008  # a list of 8, 75x8
GRANTED = 64213016  # a list of 2, 73x8
COINS = 64213018  # one phrase, 57x8
