# Written by `tama art` from assets/words/numbers.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(27609)
TITLE = _ALL[0]  # one phrase, 30x8
PLAY = _ALL[1]  # one phrase, 19x8
RESUME = _ALL[2]  # one phrase, 33x8
FROM_ZERO = _ALL[3]  # one phrase, 38x8
SURE = _ALL[4]  # one phrase, 32x8
LOST = _ALL[5]  # one phrase, 72x16
RECORDS = _ALL[6]  # one phrase, 28x8
HELP = _ALL[7]  # one phrase, 20x8
BEST_SCORE = _ALL[8]  # one phrase, 38x8
BEST_ROUND = _ALL[9]  # one phrase, 42x8
NO_RECORDS = _ALL[10]  # one phrase, 39x24
MOVE = _ALL[11]  # one phrase, 21x8
PICK = _ALL[12]  # one phrase, 20x8
ROUND = _ALL[13]  # one phrase, 20x8
PICK_THE = _ALL[14]  # one phrase, 41x8
HIGHEST = _ALL[15]  # one phrase, 31x8
LOWEST = _ALL[16]  # one phrase, 27x8
SCORE = _ALL[17]  # one phrase, 24x8
HOLD = _ALL[18]  # one phrase, 75x8
UNTIMED = _ALL[19]  # one phrase, 78x8
RIGHT = _ALL[20]  # one phrase, 35x8
NEW_RECORD = _ALL[21]  # one phrase, 60x8
IT_WAS = _ALL[22]  # one phrase, 35x8
RESTART = _ALL[23]  # one phrase, 71x8
NEXT = _ALL[24]  # one phrase, 32x8
RETRY = _ALL[25]  # one phrase, 38x8
RULES = _ALL[26]  # one phrase, 71x32
