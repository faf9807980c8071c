# Written by `tama art` from assets/words/office_notes.toml. Edit that file.
# fmt: off
POINTS = 81727488  # one phrase, 23x8
DUE = 81727489  # one phrase, 29x8
TODAY = 81727490  # one phrase, 19x8
DAY_OVER = 81727491  # one phrase, 38x8
ON_TIME = 81727492  # one phrase, 71x8
LATE = 81727493  # one phrase, 76x8
PLAN = 81727494  # one phrase, 28x8
DEVELOPERS = 81727495  # one phrase, 41x8
NEEDED = 81727496  # one phrase, 57x8
BOSS = 81727497  # one phrase, 42x8
RESTART = 81727498  # one phrase, 70x8
RESTART_TEXT = 81727499  # one phrase, 78x16
HABITS = 81727500  # a list of 3, 84x32
LESSON_TITLES = 81727503  # a list of 11, 48x8
LESSONS = 81727514  # a list of 11, 84x32
