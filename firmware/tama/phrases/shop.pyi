# Written by `tama art` from assets/words/shop.toml. Edit that file.
# fmt: off
ACTIONS = 46772224  # a list of 3, 29x8
QUESTION = 46772227  # one phrase, 37x8
LACKING = 46772228  # one phrase, 32x8
OWNED = 46772229  # one phrase, 33x8
IN_ROOM = 46772230  # one phrase, 33x16
EARN = 46772231  # one phrase, 70x8
HOW = 46772232  # one phrase, 66x24
NAMES = 46772233  # a list of 14, 54x8
