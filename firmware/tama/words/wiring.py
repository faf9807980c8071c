# Written by `tama art` from assets/words/wiring.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(9973)
CONTRAST = _ALL[0]  # one phrase, 35x8
PRESS_WHEN_CLEAR = _ALL[1]  # one phrase, 78x16
ALL_EDGES = _ALL[2]  # one phrase, 57x8
PRESS_EACH = _ALL[3]  # one phrase, 64x8
BUTTONS = _ALL[4:8]  # a list of 4, 35x8
HOLD_TO_SKIP = _ALL[8]  # one phrase, 65x8
ALL_WORK = _ALL[9]  # one phrase, 59x8
STUCK = _ALL[10]  # one phrase, 35x8
MISSING = _ALL[11]  # one phrase, 37x8
TURN_SCREWS = _ALL[12]  # one phrase, 61x8
LIGHT = _ALL[13]  # one phrase, 17x8
SOUND = _ALL[14]  # one phrase, 13x8
STILL = _ALL[15]  # one phrase, 37x8
SWITCHED_OFF = _ALL[16]  # one phrase, 52x8
NOT_FITTED = _ALL[17]  # one phrase, 35x8
TRY_THEM = _ALL[18]  # one phrase, 53x8
LIGHT_SENSOR = _ALL[19]  # one phrase, 47x8
COVER = _ALL[20]  # one phrase, 76x24
LEARNED = _ALL[21]  # one phrase, 71x16
LIT = _ALL[22]  # one phrase, 12x8
DARK = _ALL[23]  # one phrase, 42x8
NO_CHANGE = _ALL[24]  # one phrase, 82x24
