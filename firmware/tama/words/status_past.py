# Written by `tama art` from assets/words/status_past.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(11465)
VERDICTS = _ALL[0:6]  # a list of 6, 71x8
SLEPT = _ALL[6]  # one phrase, 57x8
GENERATION = _ALL[7]  # one phrase, 38x8
PARENT = _ALL[8]  # one phrase, 26x8
NO_PARENT = _ALL[9]  # one phrase, 41x16
