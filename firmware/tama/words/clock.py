# Written by `tama art` from assets/words/clock.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(2073)
TITLES = _ALL[0:7]  # a list of 7, 54x8
