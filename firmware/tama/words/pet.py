# Written by `tama art` from assets/words/pet.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(31965)
KNOCK = _ALL[0]  # one phrase, 51x8
I_AM = _ALL[1]  # one phrase, 14x8
YUM = _ALL[2]  # one phrase, 37x8
WHEE = _ALL[3]  # one phrase, 23x8
MEAL_IN = _ALL[4]  # one phrase, 43x8
PLAY_IN = _ALL[5]  # one phrase, 41x8
DAY_LASTS = _ALL[6]  # one phrase, 41x8
MEAL_EVERY = _ALL[7]  # one phrase, 47x8
MENU_HINT = _ALL[8]  # one phrase, 81x8
RESET_HINT = _ALL[9]  # one phrase, 73x8
RESTART_HINT = _ALL[10]  # one phrase, 74x8
UNDO_HINT = _ALL[11]  # one phrase, 70x8
MISSED_YOU = _ALL[12]  # one phrase, 66x8
PEEKABOO = _ALL[13]  # one phrase, 41x8
COINS = _ALL[14]  # one phrase, 57x8
THANKS = _ALL[15]  # one phrase, 68x8
FRAIL = _ALL[16]  # one phrase, 77x8
GRUMPY = _ALL[17]  # one phrase, 65x8
GREW = _ALL[18]  # one phrase, 53x8
HELP = _ALL[19]  # one phrase, 57x8
FAREWELL = _ALL[20]  # one phrase, 34x8
GONE = _ALL[21]  # one phrase, 56x8
NEW_PET = _ALL[22]  # one phrase, 82x8
FEED_MORE = _ALL[23]  # one phrase, 76x8
PLAY_MORE = _ALL[24]  # one phrase, 70x8
SLEEP_MORE = _ALL[25]  # one phrase, 79x8
HUSH_MORE = _ALL[26]  # one phrase, 74x8
LIVED = _ALL[27]  # one phrase, 17x8
HUNGER = _ALL[28]  # one phrase, 57x8
SAD = _ALL[29]  # one phrase, 61x8
TIRED = _ALL[30]  # one phrase, 53x8
