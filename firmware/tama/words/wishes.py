# Written by `tama art` from assets/words/wishes.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(15677)
TITLES = _ALL[0:8]  # a list of 8, 78x8
HOW = _ALL[8:16]  # a list of 8, 82x8
WHERE = _ALL[16:24]  # a list of 8, 75x8
GRANTED = _ALL[24:26]  # a list of 2, 73x8
COINS = _ALL[26]  # one phrase, 57x8
