# Written by `tama art` from assets/words/status.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(14293)
ALONE = _ALL[0]  # one phrase, 36x8
CAN_BE_LEFT = _ALL[1]  # one phrase, 59x8
UP_TO = _ALL[2]  # one phrase, 19x8
IF_LIT = _ALL[3]  # one phrase, 69x8
WAITS = _ALL[4]  # one phrase, 71x24
NEVER = _ALL[5]  # one phrase, 19x8
IF_DARK = _ALL[6]  # one phrase, 37x8
HEALTH = _ALL[7]  # one phrase, 23x8
HEART_IN = _ALL[8]  # one phrase, 47x8
DECAY = _ALL[9]  # one phrase, 38x8
HAPPINESS = _ALL[10]  # one phrase, 34x8
ENERGY = _ALL[11]  # one phrase, 26x8
TIMERS = _ALL[12]  # one phrase, 27x8
FEED = _ALL[13]  # one phrase, 21x8
PLAY = _ALL[14]  # one phrase, 19x8
SLEEP = _ALL[15]  # one phrase, 24x8
NOW = _ALL[16]  # one phrase, 15x8
ASLEEP = _ALL[17]  # one phrase, 35x8
TOO_BRIGHT = _ALL[18]  # one phrase, 35x8
TOO_NOISY = _ALL[19]  # one phrase, 31x8
FULL = _ALL[20]  # one phrase, 17x8
EMPTY = _ALL[21]  # one phrase, 27x8
LAST_DAY = _ALL[22]  # one phrase, 43x8
PAST = _ALL[23:25]  # a list of 2, 35x8
AGE = _ALL[25]  # one phrase, 15x8
GROWS_IN = _ALL[26]  # one phrase, 30x8
BABY = _ALL[27]  # one phrase, 16x8
CHILD = _ALL[28]  # one phrase, 16x8
STAR = _ALL[29]  # one phrase, 29x8
OWL = _ALL[30]  # one phrase, 16x8
WILD = _ALL[31]  # one phrase, 28x8
TEEN = _ALL[32]  # one phrase, 19x8
GROWN_UP = _ALL[33]  # one phrase, 46x8
