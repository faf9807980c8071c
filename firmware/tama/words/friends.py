# Written by `tama art` from assets/words/friends.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(24313)
TITLE = _ALL[0]  # one phrase, 25x8
ECHO = _ALL[1]  # one phrase, 67x8
ROWS = _ALL[2:6]  # a list of 4, 59x8
SHARE = _ALL[6]  # one phrase, 74x16
NOBODY = _ALL[7]  # one phrase, 46x8
NEWER = _ALL[8]  # one phrase, 82x8
OWN = _ALL[9]  # one phrase, 69x8
CHANGE = _ALL[10]  # one phrase, 64x16
WHO = _ALL[11]  # one phrase, 65x8
EMPTY = _ALL[12]  # one phrase, 68x24
FULL = _ALL[13:15]  # a list of 2, 83x8
KINDS = _ALL[15:17]  # a list of 2, 34x8
VISITS = _ALL[17]  # one phrase, 29x8
BEST = _ALL[18]  # one phrase, 29x8
NEW = _ALL[19]  # one phrase, 32x8
INVITE = _ALL[20]  # one phrase, 25x8
