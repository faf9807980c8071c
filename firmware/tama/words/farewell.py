# Written by `tama art` from assets/words/farewell.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(20477)
TITLE = _ALL[0]  # one phrase, 36x8
DAYS = _ALL[1]  # one phrase, 51x8
LINES = _ALL[2:9]  # a list of 7, 80x8
PLANS = _ALL[9:17]  # a list of 8, 79x8
