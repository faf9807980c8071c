# Written by `tama art` from assets/words/showcase.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(13783)
ANSWERS = _ALL[0:2]  # a list of 2, 11x8
