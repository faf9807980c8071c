# Written by `tama art` from assets/words/menu.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(1785)
TITLE = _ALL[0]  # one phrase, 17x8
STATUS = _ALL[1]  # one phrase, 24x8
ALBUM = _ALL[2]  # one phrase, 21x8
SHOP = _ALL[3]  # one phrase, 21x8
SETTINGS = _ALL[4]  # one phrase, 30x8
GAMES = _ALL[5]  # one phrase, 23x8
NUMBERS = _ALL[6]  # one phrase, 30x8
OFFICE = _ALL[7]  # one phrase, 24x8
DUET = _ALL[8]  # one phrase, 20x8
FRIENDS = _ALL[9]  # one phrase, 25x8
MORE = _ALL[10]  # one phrase, 17x8
SITTER = _ALL[11]  # one phrase, 50x8
LOCK = _ALL[12]  # one phrase, 61x8
NAME = _ALL[13]  # one phrase, 26x8
MEMORIAL = _ALL[14]  # one phrase, 33x8
WIRING = _ALL[15]  # one phrase, 57x8
