# Written by `tama art` from assets/words/status_adults.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(807)
NAMES = _ALL[0:5]  # a list of 5, 25x8
HINTS = _ALL[5:13]  # a list of 8, 49x8
FAVOURITES = _ALL[13:21]  # a list of 8, 49x16
