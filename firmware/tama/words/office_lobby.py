# Written by `tama art` from assets/words/office_lobby.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(18183)
BOSSES = _ALL[0:3]  # a list of 3, 38x8
LOCKED = _ALL[3]  # one phrase, 46x8
RESUME = _ALL[4]  # one phrase, 33x8
NO_LEVELS = _ALL[5]  # one phrase, 84x16
DROP_JOB = _ALL[6]  # one phrase, 74x16
REASONS = _ALL[7:17]  # a list of 10, 75x8
