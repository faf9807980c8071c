# Written by `tama art` from assets/words/wiring.toml. Edit that file.
# fmt: off
CONTRAST = 40849408  # one phrase, 35x8
PRESS_WHEN_CLEAR = 40849409  # one phrase, 78x16
ALL_EDGES = 40849410  # one phrase, 57x8
PRESS_EACH = 40849411  # one phrase, 64x8
BUTTONS = 40849412  # a list of 4, 35x8
HOLD_TO_SKIP = 40849416  # one phrase, 65x8
ALL_WORK = 40849417  # one phrase, 59x8
STUCK = 40849418  # one phrase, 35x8
MISSING = 40849419  # one phrase, 37x8
TURN_SCREWS = 40849420  # one phrase, 61x8
LIGHT = 40849421  # one phrase, 17x8
SOUND = 40849422  # one phrase, 13x8
STILL = 40849423  # one phrase, 37x8
SWITCHED_OFF = 40849424  # one phrase, 52x8
NOT_FITTED = 40849425  # one phrase, 35x8
TRY_THEM = 40849426  # one phrase, 53x8
LIGHT_SENSOR = 40849427  # one phrase, 47x8
COVER = 40849428  # one phrase, 76x24
LEARNED = 40849429  # one phrase, 71x16
LIT = 40849430  # one phrase, 12x8
DARK = 40849431  # one phrase, 42x8
NO_CHANGE = 40849432  # one phrase, 82x24
