# Written by `tama art` from assets/words/office_result.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(4099)
ENDINGS = _ALL[0:4]  # a list of 4, 62x8
MORALS = _ALL[4:7]  # a list of 3, 47x24
ONLY = _ALL[7]  # one phrase, 15x8
WIDE_MARGIN = _ALL[8]  # one phrase, 35x8
NO_WARNING = _ALL[9]  # one phrase, 40x8
