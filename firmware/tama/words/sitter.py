# Written by `tama art` from assets/words/sitter.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(1383)
SIGN = _ALL[0]  # one phrase, 24x16
PAUSED = _ALL[1]  # one phrase, 29x8
HINT = _ALL[2]  # one phrase, 74x8
