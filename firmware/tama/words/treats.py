# Written by `tama art` from assets/words/treats.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(28415)
NAMES = _ALL[0:9]  # a list of 9, 42x8
LINES = _ALL[9:18]  # a list of 9, 79x8
TASTING = _ALL[18:22]  # a list of 4, 75x8
