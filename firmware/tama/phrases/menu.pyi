# Written by `tama art` from assets/words/menu.toml. Edit that file.
# fmt: off
TITLE = 7311360  # one phrase, 17x8
STATUS = 7311361  # one phrase, 24x8
ALBUM = 7311362  # one phrase, 21x8
SHOP = 7311363  # one phrase, 21x8
SETTINGS = 7311364  # one phrase, 30x8
GAMES = 7311365  # one phrase, 23x8
NUMBERS = 7311366  # one phrase, 30x8
OFFICE = 7311367  # one phrase, 24x8
DUET = 7311368  # one phrase, 20x8
FRIENDS = 7311369  # one phrase, 25x8
MORE = 7311370  # one phrase, 17x8
SITTER = 7311371  # one phrase, 50x8
LOCK = 7311372  # one phrase, 61x8
NAME = 7311373  # one phrase, 26x8
MEMORIAL = 7311374  # one phrase, 33x8
WIRING = 7311375  # one phrase, 57x8
