# Written by `tama art` from assets/words/wiring_cells.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(20997)
TITLE = _ALL[0]  # one phrase, 34x8
VERDICTS = _ALL[1:6]  # a list of 5, 81x16
