# Written by `tama art` from assets/words/friends.toml. Edit that file.
# fmt: off
TITLE = 99586048  # one phrase, 25x8
ECHO = 99586049  # one phrase, 67x8
ROWS = 99586050  # a list of 4, 59x8
SHARE = 99586054  # one phrase, 74x16
NOBODY = 99586055  # one phrase, 46x8
NEWER = 99586056  # one phrase, 82x8
OWN = 99586057  # one phrase, 69x8
CHANGE = 99586058  # one phrase, 64x16
WHO = 99586059  # one phrase, 65x8
EMPTY = 99586060  # one phrase, 68x24
FULL = 99586061  # a list of 2, 83x8
KINDS = 99586063  # a list of 2, 34x8
VISITS = 99586065  # one phrase, 29x8
BEST = 99586066  # one phrase, 29x8
NEW = 99586067  # one phrase, 32x8
INVITE = 99586068  # one phrase, 25x8
