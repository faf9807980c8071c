# Written by `tama art` from assets/words/talk.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(7849)
TROUBLES = _ALL[0:3]  # a list of 3, 74x8
WOKEN = _ALL[3:5]  # a list of 2, 82x8
SLEEPLESS = _ALL[5:7]  # a list of 2, 74x8
QUIET = _ALL[7:11]  # a list of 4, 77x8
DARK = _ALL[11:14]  # a list of 3, 81x8
TIPS = _ALL[14:26]  # a list of 12, 80x8
STOCKED = _ALL[26:28]  # a list of 2, 59x8
