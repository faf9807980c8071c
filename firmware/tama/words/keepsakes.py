# Written by `tama art` from assets/words/keepsakes.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(8381)
NAMES = _ALL[0:24]  # a list of 24, 67x8
