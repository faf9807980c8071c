# Written by `tama art` from assets/words/settings.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(24573)
TITLE = _ALL[0]  # one phrase, 30x8
LABELS = _ALL[1:10]  # a list of 9, 51x8
UPSIDE_DOWN = _ALL[10]  # one phrase, 42x8
BRIGHT = _ALL[11]  # one phrase, 53x8
CLOCK = _ALL[12]  # one phrase, 48x8
CELLS = _ALL[13]  # one phrase, 34x8
PINS = _ALL[14]  # one phrase, 60x8
PACE = _ALL[15]  # one phrase, 20x8
RELAXED = _ALL[16]  # one phrase, 29x8
CLASSIC = _ALL[17]  # one phrase, 24x8
RELAXED_PACE = _ALL[18]  # one phrase, 64x8
CLASSIC_PACE = _ALL[19]  # one phrase, 59x8
RELAXED_ASKS = _ALL[20]  # one phrase, 78x24
CLASSIC_ASKS = _ALL[21]  # one phrase, 72x24
HOUSE_ASKS = _ALL[22]  # one phrase, 66x16
LANGUAGE = _ALL[23]  # one phrase, 26x8
ON = _ALL[24]  # one phrase, 7x8
OFF = _ALL[25]  # one phrase, 11x8
AUTO = _ALL[26]  # one phrase, 15x8
HIGH = _ALL[27]  # one phrase, 14x8
LOW = _ALL[28]  # one phrase, 14x8
QUIET = _ALL[29]  # one phrase, 19x8
LOUD = _ALL[30]  # one phrase, 23x8
