# Written by `tama art` from assets/words/duet.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(30647)
TITLE = _ALL[0]  # one phrase, 20x8
HELP = _ALL[1]  # one phrase, 47x32
LISTEN = _ALL[2]  # one phrase, 27x8
YOUR_TURN = _ALL[3]  # one phrase, 33x8
RIGHT = _ALL[4]  # one phrase, 24x8
AGAIN = _ALL[5]  # one phrase, 36x8
NEW_DANCE = _ALL[6]  # one phrase, 44x8
DANCES = _ALL[7]  # one phrase, 24x8
STREAK = _ALL[8]  # one phrase, 24x8
NEW_RECORD = _ALL[9]  # one phrase, 46x8
NOISY = _ALL[10]  # one phrase, 43x16
