# Written by `tama art` from assets/words/clock_chip.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(22133)
TITLE = _ALL[0]  # one phrase, 43x8
VERDICTS = _ALL[1:6]  # a list of 5, 76x32
