# Written by `tama art` from assets/words/album.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(14267)
TITLE = _ALL[0]  # one phrase, 21x8
PARTS = _ALL[1:4]  # a list of 3, 36x8
MISSING = _ALL[4]  # one phrase, 56x24
PLANT = _ALL[5]  # one phrase, 64x8
QUESTION = _ALL[6]  # one phrase, 72x8
RETIRES = _ALL[7]  # one phrase, 33x8
FOR_GOOD = _ALL[8]  # one phrase, 81x8
STAGES = _ALL[9:13]  # a list of 4, 49x32
NAMES = _ALL[13:19]  # a list of 6, 29x8
HINTS = _ALL[19:30]  # a list of 11, 49x32
ABOUT = _ALL[30:41]  # a list of 11, 49x24
LINES = _ALL[41:65]  # a list of 24, 57x24
