# Written by `tama art` from assets/words/rescue.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(17819)
RESET_HELD = _ALL[0]  # one phrase, 79x24
ALL_DOWN = _ALL[1]  # one phrase, 69x8
TO_SUPPLY = _ALL[2]  # one phrase, 83x16
TO_GROUND = _ALL[3]  # one phrase, 84x16
MORE_HELP = _ALL[4]  # one phrase, 65x8
CRASHED = _ALL[5]  # one phrase, 47x8
RESTARTING = _ALL[6]  # one phrase, 44x8
STOPPED = _ALL[7]  # one phrase, 60x8
