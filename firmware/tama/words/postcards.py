# Written by `tama art` from assets/words/postcards.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(19913)
FIRST = _ALL[0:11]  # a list of 11, 58x32
LATER = _ALL[11:16]  # a list of 5, 58x32
ANCESTOR = _ALL[16]  # one phrase, 53x24
