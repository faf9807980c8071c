# Written by `tama art` from assets/words/lock.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(31683)
STEPS = _ALL[0:3]  # a list of 3, 82x8
