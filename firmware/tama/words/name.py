# Written by `tama art` from assets/words/name.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(16339)
TITLE = _ALL[0]  # one phrase, 26x8
SPACE = _ALL[1]  # one phrase, 25x8
ERASE = _ALL[2]  # one phrase, 24x8
SAVE = _ALL[3]  # one phrase, 28x8
