# Written by `tama art` from assets/words/office.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(4585)
DAYS = _ALL[0:5]  # a list of 5, 13x8
PLACES = _ALL[5:12]  # a list of 7, 46x8
LIKES = _ALL[12:18]  # a list of 6, 27x8
STATS = _ALL[18:22]  # a list of 4, 45x8
OBSTACLES = _ALL[22:28]  # a list of 6, 73x8
UNTIL = _ALL[28]  # one phrase, 7x8
WOULD_FIRE = _ALL[29]  # one phrase, 64x8
WOULD_CALL = _ALL[30]  # one phrase, 61x8
WOULD_BACKFIRE = _ALL[31]  # one phrase, 64x8
EFFECT = _ALL[32]  # one phrase, 23x8
WEAK_SPOT = _ALL[33]  # one phrase, 43x8
OLD_TRICK = _ALL[34]  # one phrase, 51x8
MINUTES_OFF = _ALL[35]  # one phrase, 50x8
TOMORROW = _ALL[36]  # one phrase, 64x8
YOUR_ENERGY = _ALL[37]  # one phrase, 39x8
PRODUCTIVITY = _ALL[38]  # one phrase, 48x8
CONFLICT = _ALL[39]  # one phrase, 32x8
WALK = _ALL[40]  # one phrase, 77x16
LOOK_BUSY = _ALL[41]  # one phrase, 73x16
LIE_LOW = _ALL[42]  # one phrase, 72x16
ACTIONS = _ALL[43:57]  # a list of 14, 61x8
PROMISES = _ALL[57:71]  # a list of 14, 84x16
REPLIES = _ALL[71:99]  # a list of 28, 78x16
NEWS = _ALL[99:107]  # a list of 8, 75x16
