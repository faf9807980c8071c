# Written by `tama art` from assets/words/status_adults.toml. Edit that file.
# fmt: off
NAMES = 3305472  # a list of 5, 25x8
HINTS = 3305477  # a list of 8, 49x8
FAVOURITES = 3305485  # a list of 8, 49x16
