# Written by `tama art` from assets/words/notice.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(26729)
ABOUT_SAVE = _ALL[0]  # one phrase, 62x8
RECOVERED = _ALL[1]  # one phrase, 80x24
LOST = _ALL[2]  # one phrase, 80x24
NEWER = _ALL[3]  # one phrase, 79x32
UNREADABLE = _ALL[4]  # one phrase, 79x32
SET_ASIDE = _ALL[5]  # one phrase, 66x8
PLUGIN = _ALL[6]  # one phrase, 57x8
PINS = _ALL[7]  # one phrase, 63x8
FULL = _ALL[8]  # one phrase, 58x8
ERASE = _ALL[9]  # one phrase, 77x24
