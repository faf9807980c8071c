# Written by `tama art` from assets/words/office_party.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(32041)
FATES = _ALL[0:3]  # a list of 3, 81x16
CLEARED = _ALL[3]  # one phrase, 67x8
NO_BOSSES = _ALL[4]  # one phrase, 77x16
HOLIDAY = _ALL[5]  # one phrase, 79x16
THE_END = _ALL[6]  # one phrase, 28x8
THANKS = _ALL[7]  # one phrase, 70x8
