# Written by `tama art` from assets/words/wiring_oled.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(9409)
QUESTION = _ALL[0]  # one phrase, 67x16
YES = _ALL[1]  # one phrase, 31x8
NO = _ALL[2]  # one phrase, 74x8
