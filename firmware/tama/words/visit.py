# Written by `tama art` from assets/words/visit.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(22351)
LINES = _ALL[0:36]  # a list of 36, 78x8
IT_IS = _ALL[36]  # one phrase, 15x8
GREETINGS = _ALL[37:42]  # a list of 5, 69x8
OFFER = _ALL[42]  # one phrase, 78x8
NO_TREAT = _ALL[43]  # one phrase, 43x16
AFFORD = _ALL[44:46]  # a list of 2, 47x16
