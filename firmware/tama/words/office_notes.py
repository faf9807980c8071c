# Written by `tama art` from assets/words/office_notes.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(19953)
POINTS = _ALL[0]  # one phrase, 23x8
DUE = _ALL[1]  # one phrase, 29x8
TODAY = _ALL[2]  # one phrase, 19x8
DAY_OVER = _ALL[3]  # one phrase, 38x8
ON_TIME = _ALL[4]  # one phrase, 71x8
LATE = _ALL[5]  # one phrase, 76x8
PLAN = _ALL[6]  # one phrase, 28x8
DEVELOPERS = _ALL[7]  # one phrase, 41x8
NEEDED = _ALL[8]  # one phrase, 57x8
BOSS = _ALL[9]  # one phrase, 42x8
RESTART = _ALL[10]  # one phrase, 70x8
RESTART_TEXT = _ALL[11]  # one phrase, 78x16
HABITS = _ALL[12:15]  # a list of 3, 84x32
LESSON_TITLES = _ALL[15:26]  # a list of 11, 48x8
LESSONS = _ALL[26:37]  # a list of 11, 84x32
