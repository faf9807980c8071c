# Written by `tama art` from assets/words/cells.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(29837)
TITLE = _ALL[0]  # one phrase, 34x8
LABELS = _ALL[1:7]  # a list of 6, 46x8
LINES = _ALL[7:9]  # a list of 2, 51x8
