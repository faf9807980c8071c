# Written by `tama art` from assets/words/shop.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(11419)
ACTIONS = _ALL[0:3]  # a list of 3, 29x8
QUESTION = _ALL[3]  # one phrase, 37x8
LACKING = _ALL[4]  # one phrase, 32x8
OWNED = _ALL[5]  # one phrase, 33x8
IN_ROOM = _ALL[6]  # one phrase, 33x16
EARN = _ALL[7]  # one phrase, 70x8
HOW = _ALL[8]  # one phrase, 66x24
NAMES = _ALL[9:23]  # a list of 14, 54x8
